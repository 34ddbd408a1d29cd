"""One piece of output while it is laid out: its values, and which of them the student sees."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from grader.regression.data import Data
from grader.regression.quantities import QUANTITIES
from grader.rounding import Real, significant
from grader.spec.show import Output, Section

HIDDEN = "?"
COEFFICIENTS = ("intercept", "slope")

_NEGLIGIBLE_P = 1e-20

Style = Callable[[float], str]


@dataclass
class Page:
    output: Output
    lookup: Callable[[str], Real | None]  # None for what the problem leaves unknown
    x: str = "x"
    y: str = "y"
    data: Data | None = None
    verbatim: Mapping[str, str] = field(default_factory=dict)  # an author's own summary
    numbers: dict[str, str] = field(default_factory=dict)  # the cells printed so far

    def __post_init__(self) -> None:
        self.hidden = {re.sub(r"(?<=slope|rcept)(_[tp])$", r"\g<1>0", n) for n in self.output.hide}
        if self.hidden & {"slope_p0", "f_p"}:  # they are one number
            self.hidden |= {"slope_p0", "f_p"}
        self._values: dict[str, float | None] = {}

    def has(self, section: Section) -> bool:
        if self.output.sections is None:
            return section != "anova" or self.output.output != "r"
        return section in self.output.sections

    def value(self, name: str) -> float | None:
        if name not in self._values:
            value = self.lookup(name)
            self._values[name] = None if value is None else float(value)
        return self._values[name]

    def values(self, *names: str) -> list[float]:
        """Those that are known, hidden or not, for a style that several cells share."""
        return [value for name in names if (value := self.value(name)) is not None]

    def shows(self, name: str) -> bool:
        return name not in self.hidden and self.value(name) is not None

    def cell(self, name: str, style: Style = significant) -> str:
        if not self.shows(name):
            return HIDDEN
        (value,) = self.values(name)
        if name in self.verbatim:
            return self.verbatim[name]
        text = style(value)
        number = _number(name, text, value)
        if len(number) > len(self.numbers.get(name, "")):
            self.numbers[name] = number
        return text

    def equation(self, style: Callable[[str], Style]) -> str:
        intercept, slope = (self.cell(name, style(name)) for name in COEFFICIENTS)
        sign = "-" if slope.startswith("-") else "+"
        return f"{self.y} = {intercept} {sign} {slope.removeprefix('-')} {self.x}"

    def anova(self, sources: Sequence[str], style: Callable[[str], Style]) -> list[list[str]]:
        """A row for each source, in the order regression, error, total."""
        rows = (
            ("df_regression", "ssr", "msr", "f", "f_p"),
            ("df_error", "sse", "mse"),
            ("df_total", "sst"),
        )
        return [
            [source, self.cell(df), *(self.cell(name, style(name)) for name in names)]
            for source, (df, *names) in zip(sources, rows, strict=False)
        ]


def _number(name: str, text: str, value: float) -> str:
    """What a cell says. A p-value printed as a bound or as 0.000 stands for its own small size."""
    if QUANTITIES[name].style == "p_value" and (text.startswith("<") or float(text) < 1e-12):
        return significant(value, 3) if value > _NEGLIGIBLE_P else "0"
    return format(Decimal(text.removesuffix("%")).scaleb(-2 * text.endswith("%")), "f")


def table(rows: Sequence[Sequence[str]], gap: str = "  ") -> str:
    """The first column to the left and the rest to the right. Rows may stop short."""
    columns = range(max(map(len, rows)))
    widths = [max(len(row[at]) for row in rows if at < len(row)) for at in columns]
    return "\n".join(
        gap.join(
            [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=False)]
        ).rstrip()
        for row in rows
    )
