"""Answers judged by a property: weights of a linear estimator, a least absolute deviation line."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from grader.algebra.equivalence import rounding_in
from grader.algebra.tree import Number, Tree
from grader.questions.fields import ExpressionField, Values
from grader.questions.lines import line_spellings, line_text
from grader.questions.question import Question, Working
from grader.questions.setup import Setup
from grader.regression.data import Data
from grader.regression.least_absolute import absolute_sum, has_best_line, lad_fit
from grader.rounding import decimals_for, place_value, significant
from grader.spec.base import SpecFault
from grader.spec.parts.construct import Construct

MAX_WEIGHTS = 20
# Rounding excuses no more than this share of the slope, however coarse the weights.
_MOST_BIAS = Fraction(1, 20)

_EXPECTATION = r"$E(\sum k_i Y_i) = \beta_0 \sum k_i + \beta_1 \sum k_i x_i$"


def build(part: Construct, setup: Setup) -> Question:
    data = setup.variant.data
    if data is None or not setup.blueprint.gives_raw_data or len(set(data.x.steps)) < 2:
        raise SpecFault("the student needs raw data with two different x values", "construct")
    if part.target == "lad_line":
        return _lad_line(data, setup)
    if not 3 <= len(data) <= MAX_WEIGHTS:
        raise SpecFault(f"weights need data with 3 to {MAX_WEIGHTS} rows", "construct")
    return _estimator(data, part.target == "biased_estimator", setup)


def _numbers(trees: Sequence[Tree]) -> list[Number]:
    return [tree for tree in trees if isinstance(tree, Number)]


def _rounding(number: Number) -> Fraction:
    """Two decimal places mark a number as rounded, even with few significant digits."""
    decimals = number.text.partition(".")[2]
    return place_value(len(decimals)) / 2 if decimals[1:].isdecimal() else rounding_in(number)


def _lad_line(data: Data, setup: Setup) -> Question:
    best = lad_fit(data)
    furthest = max(abs(setup.value("x_min")), abs(setup.value("x_max")))

    def objection(trees: tuple[Tree, ...], _: Values) -> str:
        b0, b1 = _numbers(trees)
        d0, d1 = (min(_rounding(b), abs(b.value) / 50) for b in (b0, b1))
        # The intercept may have been worked out from a slope kept to four digits.
        d0 += min(d1, place_value(decimals_for(b1.value, 4)) / 2) * furthest
        if has_best_line(data, (b0.value - d0, b0.value + d0), (b1.value - d1, b1.value + d1)):
            return ""
        own = significant(absolute_sum(data, b0.value, b1.value), 5)
        return f"This line's absolute residuals add up to {own}, and another line does better."

    text = line_text(significant(best.intercept), significant(best.slope))
    field = ExpressionField(
        id=setup.field_id(),
        label=r"$\hat{y} =$",
        key=text,
        symbols=("x",),
        spellings=line_spellings(setup.problem),
        form="line",
        one_of_many=True,
        objection=objection,
    )

    def working() -> Working:
        points = " and ".join(
            f"$({data.x.texts[r]}, {data.y.texts[r]})$" for r in sorted(best.rows)
        )
        return Working(
            conclusion="Some best line always passes through two of the points, so it is enough to "
            rf"compare those lines. The one through {points}, $\hat{{y}} = {text}$, has the least "
            f"sum of absolute residuals, {significant(best.sum)}. Any line with that sum is right."
        )

    prompt = (
        r"Give a line that makes the sum of absolute residuals, $\sum |y_i - \hat{y}_i|$, least."
    )
    return setup.question(prompt, [field], working)


def _is_unbiased(weights: Sequence[Number], deviations: Sequence[Fraction]) -> bool:
    """Σk = 0 and Σkx = 1, as nearly as the weights' rounding allows."""
    values, slack = [k.value for k in weights], [_rounding(k) for k in weights]
    ones, sizes = [Fraction(1)] * len(values), [abs(each) for each in deviations]
    level = min(_dot(slack, ones), _MOST_BIAS * _dot([abs(each) for each in values], ones))
    tilt = min(_dot(slack, sizes), _MOST_BIAS)
    return abs(_dot(values, ones)) <= level and abs(_dot(values, deviations) - 1) <= tilt


def _dot(first: Sequence[Fraction], second: Sequence[Fraction]) -> Fraction:
    return sum(map(mul, first, second, strict=True), Fraction(0))


def _estimator(data: Data, biased: bool, setup: Setup) -> Question:
    rows = range(len(data))
    deviations = [data.x[row] - setup.value("x_mean") for row in rows]
    least_squares = [deviation / setup.value("sxx") for deviation in deviations]

    def objection(trees: tuple[Tree, ...], _: Values) -> str:
        weights = _numbers(trees)
        if _is_unbiased(weights, deviations) == biased:
            state = "unbiased, apart from any rounding" if biased else "biased"
            return f"These weights give an estimator that is {state}. Look at {_EXPECTATION}."
        pairs = zip(weights, least_squares, strict=True)
        if not biased and all(abs(k.value - a) <= _rounding(k) for k, a in pairs):
            return "These are the least-squares weights. Find another unbiased estimator."
        return ""

    example, reason = _example(data, biased, least_squares)
    field = ExpressionField(
        id=setup.field_id(),
        label=rf"$k_1, \ldots, k_{{{len(data)}}}$",
        key="; ".join(map(str, example)),
        symbols=(),
        form="numbers",
        count=len(data),
        one_of_many=True,
        objection=objection,
    )
    wanted = "biased" if biased else "unbiased, but is not the least-squares estimator"
    prompt = (
        r"Give one weight $k_i$ for each row, so that the estimator $\sum k_i Y_i$ of $\beta_1$ "
        f"is {wanted}."
    )
    conclusion = (
        f"Since {_EXPECTATION}, the estimator is unbiased exactly when "
        rf"$\sum k_i = 0$ and $\sum k_i x_i = 1$. Many answers are right. {reason}"
    )
    return setup.question(prompt, [field], lambda: Working(conclusion=conclusion))


def _example(data: Data, biased: bool, usual: list[Fraction]) -> tuple[list[Fraction], str]:
    rows = range(len(data))
    if biased:
        return [Fraction(1, len(data)) for _ in rows], r"For $\bar{Y}$, the weights add up to 1."
    by_x = sorted(rows, key=data.x.__getitem__)
    pairs = ((i, j) for i in by_x for j in reversed(by_x) if data.x[i] < data.x[j])
    through = (
        [((row == j) - (row == i)) / (data.x[j] - data.x[i]) for row in rows] for i, j in pairs
    )
    example = next(weights for weights in through if weights != usual)
    return example, "The slope of the line through two of the points meets both conditions."
