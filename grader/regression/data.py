"""Paired data exactly as printed, held as whole numbers so that sums are exact and quick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import sumprod

import numpy as np
from numpy.typing import NDArray

from grader.rounding import fixed


@dataclass(frozen=True)
class Column:
    steps: tuple[int, ...]  # each value times 10^decimals
    decimals: int

    @classmethod
    def of(cls, values: Iterable[Decimal]) -> Column:
        written = list(values)
        decimals = max([0, *(-int(value.as_tuple().exponent) for value in written)])
        ratios = (value.as_integer_ratio() for value in written)
        return cls(tuple(top * 10**decimals // bottom for top, bottom in ratios), decimals)

    def __getitem__(self, row: int) -> Fraction:
        return Fraction(self.steps[row], 10**self.decimals)

    def take(self, rows: Iterable[int]) -> Column:
        return Column(tuple(self.steps[row] for row in rows), self.decimals)

    @cached_property
    def floats(self) -> NDArray[np.float64]:
        return np.array(self.steps, dtype=np.float64) / 10.0**self.decimals

    @cached_property
    def texts(self) -> Sequence[str]:
        if max(map(abs, self.steps)) < 10**15:  # a float prints these exactly, and far sooner
            pattern = f"%.{self.decimals}f " * len(self.steps)
            return (pattern % tuple(self.floats.tolist())).split()
        return [fixed(self[row], self.decimals) for row in range(len(self.steps))]


@dataclass(frozen=True)
class Data:
    x: Column
    y: Column

    def __len__(self) -> int:
        return len(self.x.steps)

    @cached_property
    def ratios(self) -> dict[str, tuple[int, int]]:
        """The givens of raw data and the centred sums, as numerator and denominator."""
        x, y, n = self.x.steps, self.y.steps, len(self)
        per_x, per_y = 10**self.x.decimals, 10**self.y.decimals
        sum_x, sum_y = sum(x), sum(y)
        xx, xy, yy = int(sumprod(x, x)), int(sumprod(x, y)), int(sumprod(y, y))
        return {
            "n": (n, 1),
            "x_min": (min(x), per_x),
            "x_max": (max(x), per_x),
            "y_min": (min(y), per_y),
            "y_max": (max(y), per_y),
            "sum_x": (sum_x, per_x),
            "sum_y": (sum_y, per_y),
            "sum_xx": (xx, per_x * per_x),
            "sum_xy": (xy, per_x * per_y),
            "sum_yy": (yy, per_y * per_y),
            "sxx": (n * xx - sum_x * sum_x, n * per_x * per_x),
            "sxy": (n * xy - sum_x * sum_y, n * per_x * per_y),
            "syy": (n * yy - sum_y * sum_y, n * per_y * per_y),
        }

    def exact(self) -> dict[str, Fraction]:
        return {name: Fraction(*ratio) for name, ratio in self.ratios.items()}

    def approximate(self) -> dict[str, np.float64]:
        return {name: np.float64(top / bottom) for name, (top, bottom) in self.ratios.items()}


RAW_GIVENS = (
    *("n", "x_min", "x_max", "y_min", "y_max"),
    *("sum_x", "sum_y", "sum_xx", "sum_xy", "sum_yy"),
)
