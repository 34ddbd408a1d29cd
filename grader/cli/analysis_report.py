"""The readable form of `grader solve`."""

from collections.abc import Iterator, Sequence
from typing import Any

from grader.regression.solution import Undefined
from grader.rounding import significant
from grader.workflows.solve import Analysis

_SIGNS = {"less": "<", "two-sided": "≠", "greater": ">"}
_ROWS_SHOWN = 50


class _Writer:
    """Formats values, and collects the reasons for those that are undefined."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.reasons: dict[str, None] = {}

    def text(self, value: Any) -> str:
        if isinstance(value, Undefined):
            self.reasons[value.reason] = None
            return "undefined"
        if isinstance(value, tuple):
            return f"({', '.join(map(self.text, value))})"
        return f"{float(value):.4g}" if 0 < abs(value) < 1e-6 else significant(value)

    def __call__(self, name: str) -> str:
        return self.text(self.analysis[name])

    def interval(self, target: str) -> str:
        return self.text(self.analysis.interval(target))


def report(analysis: Analysis) -> str:
    v = _Writer(analysis)
    level = f"{significant(analysis['level'] * 100)}%"
    sections = [
        _line(analysis, v),
        _table(
            ("", "Estimate", "Std. error", f"{level} interval"),
            *((c.title(), v(c), v(f"{c}_se"), v.interval(c)) for c in ("intercept", "slope")),
        ),
        [
            f"Mean of x = {v('x_mean')}   Mean of y = {v('y_mean')}",
            f"Sxx = {v('sxx')}   Sxy = {v('sxy')}   Syy = {v('syy')}",
            f"r = {v('r')}   R² = {v('r_squared')}   s = {v('residual_se')}",
        ],
        _table(
            ("Source", "df", "Sum of squares", "Mean square", "F", "p"),
            ("Regression", "1", v("ssr"), v("msr"), v("f"), v("f_p")),
            ("Error", str(max(0, len(analysis.data) - 2)), v("sse"), v("mse"), "", ""),
            ("Total", v("df_total"), v("sst"), "", "", ""),
        ),
        _table(
            ("Covariance", "Intercept", "Slope"),
            ("Intercept", v("intercept_variance"), v("covariance")),
            ("Slope", v("covariance"), v("slope_variance")),
        ),
        _tests(analysis, v),
        _prediction(analysis, v, level),
        _residuals(analysis, v),
    ]
    sections.append([f"Undefined because {reason}." for reason in v.reasons])
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _table(*rows: Sequence[str]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "   ".join([r[0].ljust(first), *map(str.rjust, r[1:], widths, strict=True)]).rstrip()
        for r in rows
    ]


def _line(analysis: Analysis, v: _Writer) -> list[str]:
    lines = [f"Regression of {analysis.y_name} (y) on {analysis.x_name} (x), n = {v('n')}"]
    if skipped := analysis.skipped:
        rows = ", ".join(map(str, skipped[:10])) + ", …" * (len(skipped) > 10)
        lines.append(f"Rows left out for a missing value: {rows}")
    if not isinstance(analysis["slope"], Undefined):
        slope = f"{'-' if analysis['slope'] < 0 else '+'} {v('slope').lstrip('-')}"
        lines.append(f"Predicted {analysis.y_name} = {v('intercept')} {slope} × {analysis.x_name}")
    return lines


def _tests(analysis: Analysis, v: _Writer) -> list[str]:
    cutoff = v("critical_value")
    both = "±" * (analysis.alternative == "two-sided" and cutoff != "undefined")
    lines = [f"Tests at α = {v('alpha')}; critical value {both}{cutoff}"]
    for name, symbol, null in (
        ("slope", "β1", "null_value"),
        ("intercept", "β0", "null_intercept"),
    ):
        c, rejects = v.text(analysis.solution[null]), analysis[f"{name}_rejects"]
        decision = {True: ": reject H0", False: ": fail to reject H0"}.get(rejects, "")
        hypotheses = f"H0: {symbol} = {c} against {symbol} {_SIGNS[analysis.alternative]} {c}"
        lines.append(f"{hypotheses}   t = {v(f'{name}_t')}, p = {v(f'{name}_p')}{decision}")
    return lines


def _prediction(analysis: Analysis, v: _Writer, level: str) -> Iterator[str]:
    at = analysis["x0"]
    if isinstance(at, Undefined):
        return
    outside = "" if analysis["x_min"] <= at <= analysis["x_max"] else " (outside the data's range)"
    yield f"At {analysis.x_name} = {v('x0')}{outside}: fitted value {v('fitted_value')}"
    yield f"{level} interval for the mean response    {v.interval('mean_response')}"
    yield f"{level} interval for a new observation    {v.interval('prediction')}"


def _residuals(analysis: Analysis, v: _Writer) -> list[str]:
    if len(analysis.data) > _ROWS_SHOWN:
        return []
    fitted, residuals = analysis.fitted_values(), analysis.residuals()
    if isinstance(fitted, Undefined) or isinstance(residuals, Undefined):
        return []
    data = analysis.data
    rows = zip(data.x.texts, data.y.texts, map(v.text, fitted), map(v.text, residuals), strict=True)
    return _table((analysis.x_name, analysis.y_name, "Fitted", "Residual"), *rows)
