"""Giving each setting its value for one draw."""

import math
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from numpy.random import Generator

from grader.regression.arithmetic import EXACT
from grader.rounding import Real, decimals_for, fixed, significant
from grader.spec.base import MAX_MAGNITUDE, SpecFault
from grader.spec.setting import Draw, Setting
from grader.variants.own_formulas import own_formula


class Rejected(Exception):
    """This draw cannot be used, but another might do."""

    def __init__(self, reason: str, *place: str | int) -> None:
        self.reason = reason
        self.place = place


def formulas_in(setting: Setting) -> list[str]:
    if isinstance(setting, Draw):
        bounds = setting.uniform or setting.integers or setting.normal or ()
        return [bound for bound in bounds if isinstance(bound, str)]
    return [setting] if isinstance(setting, str) else []


class Settler:
    def __init__(self, rng: Generator, lookup: Callable[[str], Any]) -> None:
        self.rng = rng
        self.lookup = lookup
        self.rows = 0  # drawn so far, as a measure of the work done

    def number(self, setting: Setting) -> float:
        """For a value that is never printed, such as the true slope."""
        if isinstance(setting, Decimal):
            return float(setting)
        if isinstance(setting, str):
            return float(self._work_out(setting))
        if setting.choice:
            return self.number(setting.choice[self.rng.integers(len(setting.choice))])
        if setting.integers or setting.decimals is not None:
            return float(self.text(setting))
        return self._continuous(setting)[0]

    def text(self, setting: Setting) -> str:
        """The value as it is printed, which is the value that the key uses."""
        if isinstance(setting, Decimal):
            return format(setting, "f")
        if isinstance(setting, str):
            return significant(self._work_out(setting), 12)
        if setting.choice:
            chosen = setting.choice[self.rng.integers(len(setting.choice))]
            return chosen if isinstance(chosen, str) else self.text(chosen)
        if setting.integers:
            low, high = map(self.number, setting.integers)
            if math.ceil(low) > high:
                raise Rejected("no whole number lies in the range")
            return str(self.rng.integers(math.ceil(low), math.floor(high), endpoint=True))
        value, spread = self._continuous(setting)
        default = max(0, decimals_for(spread, 2))
        return fixed(value, default if setting.decimals is None else setting.decimals)

    def _continuous(self, draw: Draw) -> tuple[float, float]:
        first, second = map(self.number, draw.uniform or draw.normal or ())
        if draw.uniform:
            return first + (second - first) * self.rng.random(), second - first
        return first + second * self.rng.standard_normal(), 4 * second

    def _work_out(self, text: str) -> Real:
        route = own_formula(text)
        try:
            value: Real = route.evaluate(self.lookup, EXACT)
        except SpecFault:
            raise
        except ArithmeticError, ValueError:
            raise Rejected(f"'{text}' has no value") from None
        if not -MAX_MAGNITUDE <= value <= MAX_MAGNITUDE:
            raise Rejected(f"'{text}' is too large")
        return value
