"""The named mistakes. Each is the graph with a formula replaced.

A replacement is written in the true values. Where a mistake cannot arise, such as a lost sign on a
positive slope, its formula gives the true value, and a mistake that changes nothing is never named.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from grader.regression.formula import Formula, formula
from grader.regression.graph import Graph, Node

ROUNDED_EARLY = "rounded-early"

# Settings that every problem has: 1000 for a variable measured in thousands, and so on.
UNIT_FACTORS = ("x_factor", "y_factor")


@dataclass(frozen=True, eq=False)
class Slip:
    """One form of a mistake."""

    mistake: str
    changes: Mapping[str, Formula]
    is_named: bool = True


@dataclass(frozen=True)
class Mistake:
    name: str
    lesson: str  # Markdown with no numbers, so that it can be shown while the answer is withheld
    slips: tuple[Slip, ...]


def _mistake(name: str, lesson: str, *forms: dict[str, str]) -> Mistake:
    slips = (Slip(name, {key: formula(text) for key, text in form.items()}) for form in forms)
    return Mistake(name, lesson, tuple(slips))


def _wrong_slope(text: str, **more: str) -> list[dict[str, str]]:
    """SSR may be worked out from the wrong slope, or by a route that does without it."""
    return [{"slope": text, **more}, {"slope": text, **more, "ssr": "ssr"}]


def _each_coefficient(quantity: str, text: str) -> dict[str, str]:
    return {quantity.format(name): text.format(name) for name in ("slope", "intercept")}


_LINE = [
    _mistake(
        "x-y-swapped",
        "This is the slope for predicting $x$ from $y$. The response is $y$, so divide $S_{xy}$ "
        "by $S_{xx}$, the spread of the predictor.",
        *_wrong_slope("sxy/syy"),
        {"slope": "sxy/syy", "intercept": "x_mean - sxy/syy*y_mean"},
    ),
    _mistake(
        "slope-inverted",
        "The fraction is upside down. A slope is change in $y$ over change in $x$: "
        "$b_1 = S_{xy}/S_{xx}$.",
        *_wrong_slope("sxx/sxy"),
    ),
    _mistake(
        "sd-ratio-inverted",
        "The standard deviations are the wrong way up. The slope is in units of $y$ per unit of "
        r"$x$, so $b_1 = r\,s_y/s_x$.",
        *_wrong_slope("r*sx/sy"),
    ),
    _mistake(
        "uncentred-sums",
        "These are raw sums, which force the line through the origin. Subtract the means first: "
        r"$S_{xy} = \sum xy - \sum x \sum y / n$, and likewise $S_{xx}$.",
        *_wrong_slope("sum_xy/sum_xx"),
    ),
    _mistake(
        "mixed-divisors",
        "The covariance was divided by $n$ but the variance by $n - 1$. Use one divisor for both; "
        "it cancels, leaving $S_{xy}/S_{xx}$.",
        *_wrong_slope("(sxy/n)/(sxx/(n - 1))"),
    ),
    _mistake(
        "coefficients-swapped",
        "The intercept and the slope have changed places. The slope multiplies $x$; the intercept "
        "stands alone, and software usually prints it first.",
        *_wrong_slope("intercept", intercept="slope"),
        {"fitted_value": "slope + intercept*x0"},
    ),
    _mistake(
        "intercept-sign",
        r"The product was added. The line passes through $(\bar{x}, \bar{y})$, so "
        r"$b_0 = \bar{y} - b_1 \bar{x}$.",
        {"intercept": "y_mean + slope*x_mean"},
    ),
    _mistake(
        "means-swapped",
        r"The two means have changed places. The intercept is a value of $y$: "
        r"$b_0 = \bar{y} - b_1 \bar{x}$.",
        {"intercept": "x_mean - slope*y_mean"},
    ),
    _mistake(
        "intercept-omitted",
        r"The intercept is missing. A prediction uses the whole line: $\hat{y} = b_0 + b_1 x$.",
        {"fitted_value": "slope*x0"},
    ),
    _mistake(
        "unit-scale",
        "The units are off by a power of ten. Put $x$ into the line in the units of the data, and "
        "answer in the units asked for.",
        *({"slope": f"slope{sign}{factor}"} for sign in "*/" for factor in UNIT_FACTORS),
        *({"fitted_value": f"fitted_value{sign}y_factor"} for sign in "*/"),
        *({"fitted_value": f"intercept + slope*(x0{sign}x_factor)"} for sign in "*/"),
    ),
    _mistake(
        "residual-reversed",
        "The subtraction is backwards. A residual is observed minus fitted, so a point above the "
        "line has a positive one.",
        {"residual": "fitted_value - y0"},
    ),
    _mistake(
        "residual-from-mean",
        r"This is the distance from $\bar{y}$. A residual is the distance from the line: "
        r"$y - \hat{y}$.",
        {"residual": "y0 - y_mean"},
    ),
]

_VARIATION = [
    _mistake(
        "sse-ssr-swapped",
        "The two sums of squares have changed places. SSR is the variation that the line explains; "
        "SSE is what is left in the residuals.",
        {"sse": "ssr", "ssr": "sse"},
        {"r_squared": "1 - r_squared"},
    ),
    _mistake(
        "ssr-over-sse",
        r"This is SSR over SSE. $R^2$ divides SSR by the total, SST; $F$ divides the two mean "
        "squares.",
        {"r_squared": "ssr/sse"},
        {"f": "ssr/sse"},
    ),
    _mistake(
        "r-for-r-squared",
        "This is the correlation $r$. Square it to get the share of variation explained.",
        {"r_squared": "r"},
        {"r_squared": "abs(r)"},
    ),
    _mistake(
        "r-squared-for-r",
        "This is $R^2$. The correlation is its square root, with the sign of the slope.",
        {"r": "r_squared"},
        {"r": "sign(r)*r_squared"},
    ),
    _mistake(
        "adjusted-r-squared",
        "This is the adjusted $R^2$, which software prints nearby. Use the plain one, SSR/SST.",
        {"r_squared": "adjusted_r_squared"},
    ),
    _mistake(
        "r-sign-lost",
        "A square root has lost the sign. The correlation has the same sign as the slope.",
        {"r": "abs(r)"},
    ),
    _mistake(
        "divisor-n-minus-1",
        "SSE was divided by $n - 1$. The line uses up two degrees of freedom, so divide by "
        "$n - 2$.",
        {"mse": "sse/(n - 1)"},
    ),
    _mistake(
        "divisor-n",
        "SSE was divided by $n$. The line uses up two degrees of freedom, so divide by $n - 2$.",
        {"mse": "sse/n"},
    ),
    _mistake(
        "variance-for-sd",
        r"A variance stands where a standard deviation belongs. Take the root: "
        r"$s = \sqrt{\text{MSE}}$.",
        {"residual_se": "mse"},
        {"slope_se": "mse/sxx"},
    ),
    _mistake(
        "sxx-not-rooted",
        r"$S_{xx}$ needs its square root too: $\text{SE}(b_1) = s/\sqrt{S_{xx}}$.",
        {"slope_se": "residual_se/sxx"},
    ),
    _mistake(
        "sx-for-root-sxx",
        r"This divides by $s_x$. The divisor is $\sqrt{S_{xx}} = s_x \sqrt{n - 1}$, which grows "
        "with the sample.",
        {"slope_se": "residual_se/sx"},
    ),
    _mistake(
        "se-over-root-n",
        r"A standard error already allows for the sample size. Do not divide it by $\sqrt{n}$.",
        _each_coefficient("{}_se", "{}_se/sqrt(n)"),
    ),
    _mistake(
        "intercept-row",
        "This comes from the intercept's row of the output. Read the predictor's row.",
        {"slope_se": "intercept_se"},
        {"slope_t": "intercept_t0", "slope_t0": "intercept_t0"},
        {"slope_t": "(intercept - null_value)/intercept_se"},
        {"slope_p": "intercept_p0"},
    ),
]

_TESTS = [
    _mistake(
        "df-n-minus-1",
        "This uses $n - 1$ degrees of freedom. A line has two estimated coefficients, which leaves "
        "$n - 2$.",
        {"df": "n - 1"},
        {"df_error": "n - 1", "mse": "mse"},
    ),
    _mistake(
        "z-for-t",
        r"This uses the normal distribution. Since $\sigma$ is estimated, use $t$ with $n - 2$ "
        "degrees of freedom.",
        {
            "t_star": "z_quantile((1 + level)/2)",
            "critical_value": "z_cutoff(alpha, tail)",
            **_each_coefficient("{}_p", "z_tail({}_t, tail)"),
            **_each_coefficient("{}_p0", "z_tail({}_t0, 0)"),
        },
    ),
    _mistake(
        "alpha-not-halved",
        r"All of $\alpha$ went into one tail. With two tails, each gets $\alpha/2$.",
        {
            "t_star": "t_quantile(level, df)",
            "critical_value": "t_cutoff(alpha, df, when(tail == 0, 1, tail))",
        },
    ),
    _mistake(
        "alpha-halved",
        r"This is the two-sided cutoff. A one-sided test puts all of $\alpha$ in one tail.",
        {"critical_value": "when(tail < 0, -1, 1)*t_quantile(1 - alpha/2, df)"},
    ),
    _mistake(
        "default-level",
        "This is a 95% interval, which software gives unless told otherwise. Use the level that "
        "the question asks for.",
        {"t_star": "t_quantile(0.975, df)"},
    ),
    _mistake(
        "null-value-ignored",
        "This tests against 0, as software does. Subtract the value in $H_0$ from the estimate "
        "before dividing by the standard error.",
        _each_coefficient("{}_t", "{0}/{0}_se"),
        _each_coefficient("{}_t", "when(null_value == 0, {0}_t, {0}_t0)"),
    ),
    _mistake(
        "difference-reversed",
        "The subtraction is backwards. Take the estimate minus the value in $H_0$.",
        _each_coefficient("{}_t", "(null_value - {0})/{0}_se"),
    ),
    _mistake(
        "wrong-tail",
        "This is the area on the other side. Take the tail that $H_a$ points to, whatever the sign "
        "of the statistic.",
        _each_coefficient("{}_p", "t_tail({}_t, df, -tail)"),
    ),
    _mistake(
        "p-not-doubled",
        "This is one tail. A two-sided test counts both, so double it.",
        _each_coefficient("{}_p", "{}_p/(2 - abs(tail))") | _each_coefficient("{}_p0", "{}_p0/2"),
    ),
    _mistake(
        "two-sided-p",
        "This is the two-sided p-value, as software prints it. A one-sided test counts only the "
        "tail that $H_a$ points to.",
        _each_coefficient("{}_p", "t_tail({}_t, df, 0)"),
    ),
    _mistake(
        "t-for-f",
        "This is the slope's $t$ statistic. With one predictor, $F = t^2$.",
        {"f": "slope_t0"},
        {"f": "abs(slope_t0)"},
    ),
]

_INTERVALS = [
    _mistake(
        "multiplier-omitted",
        "This goes one standard error each way. Multiply the standard error by $t^*$.",
        {f"{name}_margin": f"{name}_se" for name in ("slope", "intercept", "mean", "prediction")},
    ),
    _mistake(
        "observed-t-as-multiplier",
        "The multiplier here is the test statistic. An interval uses $t^*$, which depends only on "
        "the level and the degrees of freedom.",
        _each_coefficient("{}_margin", "abs({0}_t0)*{0}_se"),
        _each_coefficient("{}_margin", "abs({})"),
        {"slope_margin": "abs(slope - tested_slope)"},
    ),
    _mistake(
        "ci-for-pi",
        "This is for the mean response. One new case also scatters about that mean, so add 1 "
        "under the square root.",
        {"prediction_se": "mean_se"},
    ),
    _mistake(
        "pi-for-ci",
        "This is for one new case. The mean response has no scatter of its own, so leave out the "
        "1 under the square root.",
        {"mean_se": "prediction_se"},
    ),
    _mistake(
        "distance-term-dropped",
        r"The term $(x_0 - \bar{x})^2/S_{xx}$ is missing. The line is less certain away from "
        r"$\bar{x}$.",
        {"leverage": "1/n"},
    ),
    _mistake(
        "distance-not-squared",
        r"The distance from $\bar{x}$ must be squared: $(x_0 - \bar{x})^2/S_{xx}$.",
        {"leverage": "1/n + (x0 - x_mean)/sxx"},
    ),
]

# Rarer wrong methods that come close to the key when n is large, or R² near 0 or 1. They get no
# name, and are known only so that they do not pass for rounding.
_NEAR_MISSES = {
    "slope": ("sign(r)*sy/sx", "abs(r)*slope", "slope*n/(n - 1)"),
    "mse": ("sse/(n - 3)", "sst/(n - 2)", "sst/(n - 1)"),
    "slope_se": ("slope_se*sqrt((n - 1)/n)", "residual_se/sqrt(sum_xx)"),
    "df": ("n", "n - 3"),
    "t_star": ("t_quantile((3 + level)/4, df)",),
    "leverage": ("leverage - 1/n", "1/n + x0^2/sxx"),
    "prediction_se": ("residual_se",),
}

MISTAKES = {each.name: each for each in (*_LINE, *_VARIATION, *_TESTS, *_INTERVALS)}
SLIPS = (
    *(slip for mistake in MISTAKES.values() for slip in mistake.slips),
    *(
        Slip(f"{name} = {text}", {name: formula(text)}, is_named=False)
        for name, texts in _NEAR_MISSES.items()
        for text in texts
    ),
)


@lru_cache(20_000)
def is_possible(graph: Graph, slip: Slip) -> bool:
    """Whether the givens hold all that the slip's formulas use."""
    changes = (change for name, change in slip.changes.items() if name in graph.rank)
    return all(name in graph.rank for change in changes for name in change.names)


@lru_cache(4096)
def slips_affecting(graph: Graph, node: Node) -> list[Slip]:
    """The slips that can be made with these givens, and that change this node."""
    above = [(each, graph.quantity(each)) for each in graph.upstream(node)]
    nodes = {quantity.name: each for each, quantity in above if quantity}
    return [
        slip
        for slip in SLIPS
        if (touched := slip.changes.keys() & nodes.keys()) and is_possible(graph, slip)
        if all(graph.can_use(nodes[name], slip.changes[name]) for name in touched)
    ]


def named_slips(graph: Graph, node: Node) -> list[Slip]:
    return [slip for slip in slips_affecting(graph, node) if slip.is_named]
