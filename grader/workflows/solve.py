"""The whole analysis of one data file."""

from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from os import PathLike
from typing import Any

from grader.errors import InputError, did_you_mean
from grader.regression.arithmetic import TAILS
from grader.regression.data import RAW_GIVENS, Column, Data
from grader.regression.graph import Graph, Node
from grader.regression.quantities import INTERVALS, PARAMETERS
from grader.regression.solution import Solution, Undefined
from grader.tables import read_columns
lazy from grader.regression.symbolic import in_surds

Given = str | float | Decimal

# Output names, where they differ from the quantity's own.
_RENAMED = {"t": "slope_t", "p_value": "slope_p", "intercept_p_value": "intercept_p"}
_EXACT = (
    *("n", "x_mean", "y_mean", "sxx", "sxy", "syy", "intercept", "slope", "sst", "ssr", "sse"),
    *("mse", "residual_se", "r_squared", "r", "f", "intercept_se", "slope_se", "t", "fitted_value"),
)
_INTERVALS = {
    "intercept_interval": "intercept",
    "slope_interval": "slope",
    "mean_interval": "mean_response",
    "prediction_interval": "prediction",
}
_NO_X = Undefined("no x value was given to predict at")


@dataclass(frozen=True)
class Analysis:
    """`analysis["slope"]` is a Fraction where it is rational, a float, or `Undefined`."""

    x_name: str
    y_name: str
    data: Data
    skipped: tuple[int, ...]  # rows of the file with a missing value
    alternative: str
    solution: Solution

    def _node(self, name: str) -> Node:
        name, graph = _RENAMED.get(name, name), self.solution.graph
        if name not in graph.rank:
            raise KeyError(f"unknown quantity '{name}'{did_you_mean(name, graph.rank)}")
        bindings = {parameter: parameter for parameter in PARAMETERS}
        if name.startswith("intercept"):
            bindings["null_value"] = "null_intercept"
        return graph.node(name, **bindings)

    def __getitem__(self, name: str) -> Any:
        return self.solution[self._node(name)]

    def interval(self, target: str) -> tuple[float, float] | Undefined:
        """For `slope`, `intercept`, `mean_response` or `prediction`."""
        centre, margin = (self[name] for name in INTERVALS[target])
        for value in (centre, margin):
            if isinstance(value, Undefined):
                return value
        return float(centre) - margin, float(centre) + margin

    def fitted_values(self) -> list[Fraction] | Undefined:
        slope, intercept = self["slope"], self["intercept"]
        if isinstance(slope, Undefined):
            return slope
        return [intercept + slope * self.data.x[row] for row in range(len(self.data))]

    def residuals(self) -> list[Fraction] | Undefined:
        fitted = self.fitted_values()
        if isinstance(fitted, Undefined):
            return fitted
        return [self.data.y[row] - value for row, value in enumerate(fitted)]

    def to_json(self) -> dict[str, Any]:
        values = {name: self[name] for name in (*_EXACT, "p_value")}
        values |= {name: self.interval(target) for name, target in _INTERVALS.items()}
        defined = {name: v for name, v in values.items() if not isinstance(v, Undefined)}
        known = {k: v for k, v in self.solution.known.items() if not isinstance(v, Undefined)}
        surds = in_surds(Solution(self.solution.graph, known))
        return {
            **dict.fromkeys(values),
            **{name: list(v) if name in _INTERVALS else float(v) for name, v in defined.items()},
            "n": len(self.data),
            "exact": {
                name: str(surds[self._node(name)]) if name in defined else None for name in _EXACT
            },
        }


def solve(
    data: str | PathLike[str],
    x: str | None = None,
    y: str | None = None,
    *,
    null_slope: Given = 0,
    null_intercept: Given = 0,
    alternative: str = "two-sided",
    level: Given = "0.95",
    at: Given | None = None,
    decimal_mark: str | None = None,
) -> Analysis:
    """Tests are at α = 1 − level. With no column names, the file must have two numeric columns."""
    if alternative not in TAILS:
        raise InputError("the alternative must be two-sided, less or greater")
    share = _number(level, "level")
    if not Fraction(1, 10**6) < share < 1 - Fraction(1, 10**12):
        raise InputError(f"write the level as a share between 0 and 1, such as 0.95, not {level}")
    settings = {
        "null_value": _number(null_slope, "null slope"),
        "null_intercept": _number(null_intercept, "null intercept"),
        "tail": Fraction(TAILS[alternative]),
        "level": share,
        "alpha": 1 - share,
        "x0": _NO_X if at is None else _number(at, "x value"),
        "y0": Undefined("no y value was given"),
    }
    columns = read_columns(data, x, y, decimal_mark)
    table = Data(Column.of(columns.x), Column.of(columns.y))
    solution = Solution(Graph(RAW_GIVENS), table.exact() | settings)
    skipped = tuple(columns.skipped)
    return Analysis(columns.x_name, columns.y_name, table, skipped, alternative, solution)


def _number(given: Given, what: str) -> Fraction:
    try:
        number = Decimal(str(given).replace("−", "-"))
    except InvalidOperation:
        number = Decimal("nan")
    if not number.is_finite() or abs(number.adjusted()) > 50 or len(str(given)) > 100:
        raise InputError(f"the {what} must be a number such as 2.5, not '{given}'")
    return Fraction(number)
