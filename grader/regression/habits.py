"""How each working in a crowd goes about a problem: what it rounds, and which routes it takes."""

# There are only a few Habits, and they last as long as the program, so their methods may be cached.
# ruff: noqa: B019

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

ALL_DIGITS = 15
TWO_DECIMALS = 2  # among `digits`: two decimal places, and never fewer than two digits

_MIDDLE = 300
_POWERS = 10.0 ** np.arange(-_MIDDLE, _MIDDLE + 1)
_SIDEWAYS_SHARE = 0.35


@dataclass(frozen=True, eq=False)
class Habits:
    """Each method gives one value for each working. Shares are out of all the workings."""

    count: int
    digits: tuple[int, ...]  # each working keeps one of these numbers of significant digits
    shortcuts: float = 0.0  # round inside the formulas for the centred sums
    lines: float = 0.0  # write down the pieces of a formula too
    tables: float = 0.7  # read t* from a three-decimal table
    other_rows: float = 0.0  # read it from a neighbouring row
    shape: tuple[int, ...] = (-1,)

    def dice(self, topic: str) -> Any:
        """A number in [0, 1). Hashed, so that marks never depend on NumPy's version."""
        noise = hashlib.shake_128(topic.encode()).digest(2 * self.count)
        return (np.frombuffer(noise, "<u2") / 65536).reshape(self.shape)

    @cache
    def does(self, topic: str, share: float) -> Any:
        return self.dice(topic) < share

    @cache
    def wobble(self, topic: str, share: float = 1.0) -> Any:
        """A number from -1 to 1 for this share of the workings, and 0 for the rest."""
        return (2 * self.dice("wobble " + topic) - 1) * self.does("wobbles " + topic, share)

    @cache
    def takes(self, topic: str, usual: int, sideways: int = 0) -> Sequence[Any]:
        """For each route but the first, which workings take it."""
        picks = (self.dice("route " + topic) * usual).astype(int)
        if sideways:
            other = usual + (self.dice("route " + topic) * sideways).astype(int)
            picks = np.where(self.does("sideways " + topic, _SIDEWAYS_SHARE), other, picks)
        return [picks == route for route in range(1, usual + sideways)]

    @cache
    def own_digits(self) -> Any:
        return np.array(self.digits, np.int16)[(self.dice("digits") * len(self.digits)).astype(int)]

    @cache
    def kept(self, topic: str) -> Any:
        """The digits kept of one result. Half of the workings write every result down."""
        writes = self.does("writes all", 0.5) | self.does("writes " + topic, 0.55)
        return np.where(writes, self.own_digits(), ALL_DIGITS)

    @cache
    def kept_in_line(self, line: str) -> Any:
        """The digits kept of one piece of a formula."""
        writes = self.does("lines", self.lines) & self.does("writes " + line, 0.7)
        return np.where(writes, self.own_digits(), ALL_DIGITS)

    @cache
    def reuses(self, topic: str, right: bool) -> Any:
        """Who carries on from their own answer. One that is wrong is nearly always carried."""
        if not right:
            return self.does("carries all", 0.6) | self.does("carries " + topic, 0.5)
        sometimes = self.does("reuses", 0.55) & self.does("reuses " + topic, 0.5)
        return self.does("reuses", 0.35) | sometimes

    @cache
    def _tie_break(self) -> Any:
        return 1 + np.sign(self.dice("ties") - 0.25) * 1e-13

    def keep(self, value: Any, digits: Any) -> Any:
        """The value to so many significant digits."""
        size = np.floor(np.log10(abs(value))).astype(np.int32)
        places = digits + (_MIDDLE - 1) - size
        if TWO_DECIMALS in self.digits:
            places = np.where(digits == TWO_DECIMALS, np.maximum(places, _MIDDLE + 2), places)
        # The size of 0 or NaN is arbitrary, and any finite scale leaves those as they are.
        scale = _POWERS.take(places, mode="clip")
        return np.rint(value * scale * self._tie_break()) / scale
