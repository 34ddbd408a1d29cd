"""Each named mistake, from a value worked out by its textbook formula."""

import re
from fractions import Fraction
from math import sqrt

import pytest
from scipy.special import ndtri, stdtr, stdtrit

from grader import markup
from grader.regression.mistakes import MISTAKES
from tests.marking.papers import FALLING, Paper, ask, by_hand

v = by_hand(FALLING)
T_STAR = stdtrit(6, 0.975)
FIT = v.b0 + v.b1 * 10
H = 1 / 8 + (10 - v.x) ** 2 / v.sxx
T = (v.b1 + 0.5) / v.se
SLOPE = {"id": "a", "interval": "slope"}
MEAN = {"id": "a", "interval": "mean_response", "at": 10}
NEW = {"id": "a", "interval": "prediction", "at": 10}
RESIDUAL = ask("residual", at=10, observed=9)


def p_value(alternative):
    return ask("slope_p", equals=-0.5, alternative=alternative)


CASES = {
    "x-y-swapped": (ask("slope"), v.sxy / v.syy),
    "slope-inverted": (ask("slope"), v.sxx / v.sxy),
    "sd-ratio-inverted": (ask("slope"), v.r * v.sx / v.sy),
    "uncentred-sums": (
        ask("slope"),
        sum(i * j for i, j in FALLING) / sum(i * i for i, _ in FALLING),
    ),
    "mixed-divisors": (ask("slope"), (v.sxy / 8) / (v.sxx / 7)),
    "coefficients-swapped": (ask("fitted_value", at=10), v.b1 + v.b0 * 10),
    "intercept-sign": (ask("intercept"), v.y + v.b1 * v.x),
    "means-swapped": (ask("intercept"), v.x - v.b1 * v.y),
    "intercept-omitted": (ask("fitted_value", at=10), v.b1 * 10),
    "unit-scale": (ask("fitted_value", at=10), v.b0 + v.b1 * 10_000),
    "residual-reversed": (RESIDUAL, FIT - 9),
    "residual-from-mean": (RESIDUAL, 9 - v.y),
    "sse-ssr-swapped": (ask("sse"), v.ssr),
    "ssr-over-sse": (ask("f"), v.ssr / v.sse),
    "r-for-r-squared": (ask("r_squared"), v.r),
    "r-squared-for-r": (ask("r"), v.r**2),
    "adjusted-r-squared": (ask("r_squared"), 1 - v.s**2 / v.sy**2),
    "r-sign-lost": (ask("r"), -v.r),
    "divisor-n-minus-1": (ask("mse"), v.sse / 7),
    "divisor-n": (ask("residual_se"), sqrt(v.sse / 8)),
    "variance-for-sd": (ask("residual_se"), v.s**2),
    "sxx-not-rooted": (ask("slope_se"), v.s / v.sxx),
    "sx-for-root-sxx": (ask("slope_se"), v.s / v.sx),
    "se-over-root-n": (ask("slope_se"), v.se / sqrt(8)),
    "intercept-row": (ask("slope_se"), v.s * sqrt(1 / 8 + v.x**2 / v.sxx)),
    "df-n-minus-1": (ask("t_star"), stdtrit(7, 0.975)),
    "z-for-t": (SLOPE, v.b1, ndtri(0.975) * v.se),
    "alpha-not-halved": (SLOPE, v.b1, stdtrit(6, 0.95) * v.se),
    "alpha-halved": (ask("critical_value", alternative="greater"), T_STAR),
    "default-level": (SLOPE | {"level": 0.99}, v.b1, T_STAR * v.se),
    "null-value-ignored": (ask("slope_t", equals=-0.5), v.b1 / v.se),
    "difference-reversed": (ask("slope_t", equals=-0.5), -T),
    "wrong-tail": (p_value("less"), 1 - stdtr(6, T)),
    "p-not-doubled": (p_value("two-sided"), stdtr(6, T)),
    "two-sided-p": (p_value("less"), 2 * stdtr(6, T)),
    "t-for-f": (ask("f"), v.b1 / v.se),
    "multiplier-omitted": (SLOPE, v.b1, v.se),
    "observed-t-as-multiplier": (SLOPE, v.b1, abs(v.b1)),
    "ci-for-pi": (NEW, FIT, T_STAR * v.s * sqrt(H)),
    "pi-for-ci": (MEAN, FIT, T_STAR * v.s * sqrt(1 + H)),
    "distance-term-dropped": (MEAN, FIT, T_STAR * v.s * sqrt(1 / 8)),
    "distance-not-squared": (MEAN, FIT, T_STAR * v.s * sqrt(1 / 8 + (10 - v.x) / v.sxx)),
}


def typed(centre, margin=None):
    return f"{centre:.5f}" if margin is None else f"({centre - margin:.4f}, {centre + margin:.4f})"


def test_every_mistake_has_a_case():
    assert CASES.keys() == MISTAKES.keys()
    assert len(CASES) == 42


@pytest.mark.parametrize("name", CASES)
def test_mistake_is_named_and_explained(name):
    part, *values = CASES[name]
    paper = Paper(part, rows=FALLING)
    (verdict,) = paper.verdicts(a=typed(*values))
    assert (verdict.status, verdict.credit) == ("wrong", 0)
    assert name in verdict.mistakes
    assert not re.search(r"\d\.\d", verdict.hint)
    assert paper.keys["a"] in verdict.detail
    assert re.search(r"our numbers.*\d.*The answer is", verdict.detail)
    markup.check(verdict.message)


def test_both_are_named_when_two_fit():
    verdict = Paper(ask("slope_p", equals=-0.5, alternative="less"), rows=FALLING).verdicts(
        a=typed(1 - stdtr(6, T))
    )[0]
    assert set(verdict.mistakes) == {"wrong-tail", "difference-reversed"}


def test_an_unexplained_answer_gets_no_name():
    assert Paper(ask("slope"), rows=FALLING).last(a="-1.37") == "wrong"


def test_a_mistake_made_by_hand_is_named():
    # b1 = -1.034, SE = 0.2567 and z = 1.96, each as written down.
    b1, se = round(v.b1, 3), round(v.se, 4)
    assert Paper(SLOPE, rows=FALLING).last(a=typed(b1, 1.96 * se)) == "wrong z-for-t"


def test_the_observed_t_as_multiplier_is_named_on_printed_output():
    paper = Paper(SLOPE | {"decimals": 6}, rows=FALLING, show=[{"output": "minitab"}])
    assert paper.last(a="(-2.136, 0)") == "wrong observed-t-as-multiplier"


def test_a_mistake_costs_marks_once():
    paper = Paper(SLOPE, MEAN | {"id": "b"}, NEW | {"id": "c"}, rows=FALLING)
    z = ndtri(0.975)
    answers = {
        "a": typed(v.b1, z * v.se),
        "b": typed(FIT, z * v.s * sqrt(H)),
        "c": typed(FIT, z * v.s * sqrt(H)),
    }
    first, again, _ = paper.verdicts(**answers)
    assert (first.credit, again.credit, again.status) == (0, 1, "carried")
    assert again.mistakes == ("z-for-t",)
    assert paper.verdicts(**answers)[2].credit == 0


def test_a_second_mistake_is_named_on_top_of_the_first():
    paper = Paper(ask("slope"), ask("intercept", "b"), rows=FALLING)
    assert paper.last(a="-1.37", b=typed(v.y - 1.37 * v.x)) == "wrong intercept-sign"


def test_credit_by_mistake_comes_from_the_part_and_then_the_course():
    course = {"marking": {"credit": {"z-for-t": 0.5, "multiplier-omitted": 0.25}}}
    paper = Paper(SLOPE | {"credit": {"z-for-t": 0.8}}, rows=FALLING, course=course)
    verdicts = [paper.verdicts(a=typed(v.b1, factor * v.se))[0] for factor in (1.96, 1)]
    assert [(each.status, each.credit) for each in verdicts] == [
        ("partial", Fraction(4, 5)),
        ("partial", Fraction(1, 4)),
    ]


def test_a_near_miss_is_refused_without_a_name():
    (verdict,) = Paper(ask("residual_se"), rows=FALLING).verdicts(a=typed(sqrt(v.sse / 5)))
    assert (verdict.status, verdict.mistakes) == ("wrong", ())
    assert "slightly wrong formula" in verdict.hint
    assert "our numbers" in verdict.detail
