"""Bands, tolerances and follow-through for numbers and intervals."""

from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import InputError
from tests.marking.papers import FALLING, Paper, ask, by_hand


def rows_of(name):
    lines = (Path(__file__).parents[1] / f"data/{name}.csv").read_text("utf-8").split()
    return [[float(cell) for cell in line.split(",")] for line in lines[1:]]


FIRE = rows_of("fire")
SLOPE_INTERVAL = {"id": "a", "interval": "slope"}
TEST = {"id": "t", "test": "slope"}
LINE = (ask("slope", "b1"), ask("intercept", "b0"), ask("fitted_value", "fit", at=4))
WHOLE = Paper(*LINE, ask("r_squared"), TEST, SLOPE_INTERVAL | {"id": "ci"}, rows=FALLING)


def four_digits(value):
    return float(f"{value:.4g}")


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("(-0.3000, 1.5000)", "correct"),  # t* = 3.182
        ("(-0,30; 1,50)", "correct"),
        ("0.6 ± 0.9", "correct"),
        ("(0.046, 1.154)", "wrong z-for-t"),
        ("(-0.2, 1.6)", "wrong"),
        ("(-100, 100)", "wrong"),
        ("1,2,3", "unreadable"),
        ("", "blank"),
    ],
)
def test_slope_interval(text, outcome):
    assert Paper(SLOPE_INTERVAL).last(a=text) == outcome


def test_reusing_an_answer_as_asked_is_not_rounding_early():
    test = TEST | {"decimals": 2}
    asked = Paper(ask("slope_se", decimals=2), test)
    assert asked.last(a="0.28", t__statistic="2.14") == "correct"
    (early,) = Paper(test).verdicts(t__statistic="2.14")
    assert (early.status, early.mistakes) == ("partial", ("rounded-early",))
    assert early.credit == Fraction(3, 4)


def test_a_tie_goes_either_way():
    paper = Paper(ask("slope", decimals=2), rows=[[0, 0], [1, 3], [2, 5.35]])
    assert paper.keys["a"] == "2.68"
    passes = [text for text in ("2.66", "2.67", "2.68", "2.69") if paper.last(a=text) == "correct"]
    assert passes == ["2.67", "2.68"]


@pytest.mark.parametrize("text", ["0.282843", "0.28", "0,28", "SE = 2.8e-1", np.float64(0.2828)])
def test_more_digits_and_other_spellings(text):
    assert Paper(ask("slope_se", decimals=2)).last(a=text) == "correct"


def test_too_few_digits_earn_part_credit():
    paper = Paper(ask("slope_se", decimals=4))
    assert [paper.last(a="0.28"), paper.last(a="0.3")] == ["partial rounded-early", "wrong"]


def test_a_key_that_equals_a_mistake_is_right():
    # On these data R² and the slope are both 0.6, and x0 is the mean of x.
    paper = Paper(ask("r_squared"), {"id": "b", "interval": "mean_response", "at": 3})
    assert paper.verdicts(a="0.6", b="(2.727, 5.273)")[1].mistakes == ()
    assert paper.statuses(a="0.6", b="(2.727, 5.273)") == ["correct", "correct"]


def test_raw_sums_with_rounded_means_pass_though_far_from_the_key():
    rows = [[x + 200.33, y] for x, y in FALLING[:7]]
    v = by_hand(rows)
    x, y = four_digits(v.x), four_digits(v.y)
    sxy = four_digits(sum(i * j for i, j in rows) - 7 * x * y)
    slope = sxy / four_digits(sum(i * i for i, _ in rows) - 7 * x * x)
    assert abs(slope / v.b1 - 1) > 0.05
    assert Paper(ask("slope"), rows=rows).last(a=f"{slope:.4f}") == "correct"


def test_each_piece_of_a_formula_may_be_written_down():
    rows = [[x + 108, round(y + 8, 1)] for x, y in FALLING]
    v = by_hand(rows)
    slope = four_digits(v.b1)
    intercept = four_digits(four_digits(v.y) - four_digits(slope * four_digits(v.x)))
    fitted = intercept + four_digits(slope * 111)
    paper = Paper(ask("fitted_value", at=111, decimals=3), rows=rows)
    assert (paper.keys["a"], f"{fitted:.3f}") == ("23.758", "23.800")
    assert paper.last(a="23.800") == "correct"


def test_a_rare_mix_of_routes_passes():
    # Rounded raw sums, a slope kept in the calculator, and SSE as Σy² − b0·Σy − b1·Σxy.
    rows = [[x + 31, round(y + 31, 1)] for x, y in FALLING]
    x, y = np.transpose(rows)
    sxx = four_digits(x @ x) - four_digits(x.sum() ** 2 / 8)
    slope = (four_digits(x @ y) - four_digits(x.sum() * y.sum() / 8)) / sxx
    intercept = four_digits(y.mean() - slope * four_digits(x.mean()))
    sse = four_digits(y @ y - intercept * y.sum() - slope * (x @ y))
    paper = Paper(ask("residual_se"), rows=rows)
    assert (paper.keys["a"], f"{four_digits(sse / 6) ** 0.5:.3f}") == ("2.856", "2.815")
    assert paper.last(a="2.815") == "correct"


def test_a_round_guess_does_not_pass_as_cancellation():
    # At four digits the raw sums of Forbes's data give 300/600. The slope is 0.5229.
    assert Paper(ask("slope"), rows=rows_of("forbes")).last(a="0.5") == "wrong"


def test_an_interval_of_no_width_does_not_pass_as_cancellation():
    # At four digits SST and SSR are both 104,000 here, which leaves SSE = 0.
    rows = [[1, 102.1], [2, 203.9], [3, 306.2], [4, 407.8], [5, 510.1]]
    paper = Paper({"id": "a", "interval": "mean_response", "at": 3, "decimals": 2}, rows=rows)
    assert paper.keys["a"] == "(305.75, 306.29)"
    assert paper.last(a="(306.02, 306.03)") == "wrong"


def test_a_lower_row_is_a_second_value_and_not_a_wider_band():
    paper = Paper(ask("t_star"), rows=FIRE)
    outcomes = [paper.last(a=text) for text in ("2.024", "2.042", "2.036", "1.960")]
    assert outcomes == ["correct", "correct", "wrong", "wrong z-for-t"]


def test_the_course_table_decides_the_rows():
    paper = Paper(ask("t_star"), rows=FIRE, course={"marking": {"z_above_df": 30}})
    assert paper.last(a="1.96") == "correct"
    paper = Paper(ask("t_star"), rows=FIRE, course={"marking": {"t_table_rows": [35, 40]}})
    assert [paper.last(a="2.030"), paper.last(a="2.042")] == ["correct", "wrong"]


@pytest.mark.parametrize(
    ("tolerance", "inside", "outside"),
    [
        ({"absolute": 0.1}, ("2.1", "2.3"), ("2.0999999", "2.3000001")),
        ({"relative": 0.01}, ("2.178", "2.222"), ("2.1779999", "2.2220001")),
        ({"decimals": 2}, ("2.195", "2.205"), ("2.1949999", "2.2050001")),
        ({"significant": 2}, ("2.15", "2.25"), ("2.1499999", "2.2500001")),
    ],
)
def test_tolerances_include_their_ends_and_nothing_more(tolerance, inside, outside):
    by_part = Paper(ask("intercept", tolerance=tolerance))
    by_course = Paper(ask("intercept"), course={"marking": {"tolerance": tolerance}})
    for paper in (by_part, by_course):
        assert [paper.last(a=text) for text in inside + outside] == ["correct"] * 2 + ["wrong"] * 2


def test_a_right_earlier_answer_does_not_widen_a_tolerance():
    v = by_hand(FALLING)
    fit = ask("fitted_value", at=10, tolerance={"absolute": 0.05})
    paper = Paper(ask("slope", "b1", decimals=2), fit, rows=FALLING)
    slope = round(v.b1, 2)
    for side in (-1, 1):
        assert paper.last(b1=str(slope), a=f"{v.b0 + 10 * v.b1 + side * 0.052:.4f}") == "wrong"


def test_tolerances_keep_follow_through_and_names():
    parts = [part | {"tolerance": {"absolute": 0.01}} for part in LINE]
    assert Paper(*parts).statuses(b1="0.8", b0="1.605") == ["wrong", "carried"]
    assert Paper(*parts).last(b0="5.8") == "wrong intercept-sign"


def test_a_tolerance_that_its_own_key_could_fail_is_refused():
    with pytest.raises(InputError, match="could fail this tolerance"):
        Paper(ask("slope", decimals=2, tolerance={"absolute": 0.0005}))


def test_follow_through_is_earned_and_never_free():
    paper = Paper(*LINE)
    assert paper.statuses(b1="0.8", b0="1.6", fit="4.8") == ["wrong", "carried", "carried"]
    assert paper.statuses(b1="0", b0="0", fit="0") == ["wrong"] * 3
    assert paper.statuses(b1="0", b0="4", fit="4") == ["wrong"] * 3
    assert paper.statuses(b1="0.8", b0="2.2", fit="4.6") == ["wrong", "correct", "correct"]


def test_an_intercept_asked_first_still_follows_the_slope():
    assert Paper(LINE[1], LINE[0]).statuses(b0="1.6", b1="0.8") == ["carried", "wrong"]


@pytest.mark.parametrize(
    ("first", "then", "wrong", "follows"),
    [("sse", "mse", "-6", "-2"), ("r", "r_squared", "1.5", "2.25"), ("sse", "mse", "0", "0")],
)
def test_nothing_follows_from_an_impossible_answer(first, then, wrong, follows):
    assert Paper(ask(first), ask(then, "b")).statuses(a=wrong, b=follows) == ["wrong", "wrong"]


def test_an_error_in_a_step_never_asked_for_costs_marks_once():
    # s was taken as 1.1 for 0.8944, so SE = 0.34785.
    paper = Paper(TEST, SLOPE_INTERVAL)
    assert paper.statuses(t__statistic="1.725", a="(-0.507, 1.707)") == ["wrong", "carried"]
    assert paper.statuses(t__statistic="1.725", a="(-0.607, 1.807)") == ["wrong", "wrong"]


def test_repeating_a_wrong_interval_costs_nothing_more():
    paper = Paper(SLOPE_INTERVAL, SLOPE_INTERVAL | {"id": "b"})
    assert paper.statuses(a="(-0.4, 1.61)", b="(-0.4, 1.61)") == ["wrong", "carried"]


def test_defined_quantities_have_bands_mistakes_and_follow_through():
    v = by_hand(FALLING)
    parts = ask("slope", "b1", decimals=2), ask("gain", decimals=1)
    paper = Paper(*parts, rows=FALLING, define={"gain": "2500*slope"})
    assert paper.last(a=f"{2500 * four_digits(v.b1):.1f}") == "correct"
    assert paper.last(b1=f"{v.b1:.2f}", a=f"{2500 * round(v.b1, 2):.1f}") == "correct"
    assert paper.last(b1="-1.40", a="-3500") == "carried"
    assert paper.last(a=f"{2500 * v.b1 * 7 / 8:.1f}") == "wrong mixed-divisors"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("5.115", "correct"),
        ("$5,115", "correct"),
        ("5115 dollars per km", "correct"),
        ("5.115 thousand", "correct"),
        ("5115", "wrong unit-scale"),
        ("5.115 million", "wrong unit-scale"),
    ],
)
def test_units(text, outcome):
    x, y = {"name": "distance", "unit": "km"}, {"name": "damage", "unit": "thousand dollars"}
    assert Paper(ask("slope"), rows=FIRE, x=x, y=y).last(a=text) == outcome


def test_percentages():
    paper = Paper(ask("r_squared"))
    outcomes = [paper.last(a=text) for text in ("60%", "60", "0.6", "0.6%")]
    assert outcomes == ["correct", "correct", "correct", "wrong"]


def test_the_locale_reads_an_ambiguous_comma():
    points = Paper(ask("slope"), rows=FIRE)
    commas = Paper(ask("slope"), rows=FIRE, course={"decimal_mark": ","})
    assert points.statuses(a="5,115") == ["wrong"]
    assert commas.statuses(a="5,115") == commas.statuses(a="5.115") == ["correct"]


def test_undefined():
    paper = Paper(ask("residual_se"), ask("slope", "b"), rows=[[1, 2], [2, 5]])
    assert paper.statuses(a="undefined", b="undefined") == ["correct", "wrong"]
    assert paper.statuses(a="0", b="3") == ["wrong", "correct"]


def test_the_printed_key_passes():
    assert set(WHOLE.statuses(**WHOLE.keys)) == {"correct"}


JUNK = ["1e400", "-1e400", "1e-400", "9" * 900, "0", "-0", "1/0", "nan", "inf", "9^9^9", "%", "()"]
JUNK += [
    "(1e400, -1e400)",
    "(0, 0)",
    "(-1e99, 1e99)",
    "1e99 ± 1e-99",
    "< 1",
    "> 0",
    "< 1e400",
    "0e400",
    "1e99%",
]


@given(st.fixed_dictionaries(dict.fromkeys(WHOLE.keys, st.sampled_from(JUNK))))
def test_junk_never_crashes_or_earns_credit(answers):
    assert [verdict for verdict in WHOLE.verdicts(**answers) if verdict.credit] == []


@given(st.fixed_dictionaries(dict.fromkeys(("b1", "b0", "fit", "a", "t__statistic"), st.floats())))
def test_any_numbers_can_be_marked(answers):
    assert WHOLE.verdicts(**answers, ci=WHOLE.keys["ci"])[-1].status == "correct"
