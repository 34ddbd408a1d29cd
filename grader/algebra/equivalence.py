"""Whether a typed formula is the same as another, by working both out at the same points."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from statistics import median

from grader.algebra.evaluate import EXACT, Arithmetic, compile_tree, power
from grader.algebra.tree import Apply, Number, Tree
from grader.rounding import Real

Point = Mapping[str, Real]

MAX_TYPED_BITS = 3000  # of a power in an answer; a long product of them must stay quick
_SLACK = 1e-10  # for square roots, and for constants stored to twelve digits
# However many rounded numbers a formula holds, it must come this close.
_MOST_ROUNDING = 0.01

_TYPED = Arithmetic(Fraction, {**EXACT.operations, "^": partial(power, max_bits=MAX_TYPED_BITS)})


def values_at(tree: Tree, points: Sequence[Point]) -> list[Real | None]:
    """None where the formula has no value. Raises OverflowError where it runs away."""
    compiled = compile_tree(tree, _TYPED)
    values: list[Real | None] = []
    for point in points:
        try:
            value = compiled(point.__getitem__)
        except ZeroDivisionError, ValueError:
            value = None
        if value is not None and not math.isfinite(value):
            raise OverflowError("the value is too large")
        values.append(value)
    return values


def rounding_in(number: Number) -> Fraction:
    """Half a unit in the last place, if the number has digits enough to be a rounded one."""
    mantissa, _, exponent = number.text.lower().lstrip("-").partition("e")
    whole, _, decimals = mantissa.partition(".")
    if "/" in mantissa or len((whole + decimals).lstrip("0")) < (3 if decimals else 4):
        return Fraction(0)
    return Fraction(10) ** (int(exponent or 0) - len(decimals)) / 2


def agrees(tree: Tree, expected: Sequence[Real | None], points: Sequence[Point]) -> bool:
    """Exactly, or as nearly as the rounded numbers in the formula allow: 0.556 will do for 5/9."""
    wanted = [value for value in expected if value is not None]
    usable = [point for point, value in zip(points, expected, strict=True) if value is not None]
    found = [value for value in values_at(tree, usable) if value is not None]
    if not wanted or len(found) < len(wanted):
        return False
    sizes = [abs(float(value)) for value in wanted]
    typical, misses = median(sizes), list(map(_miss, found, wanted, strict=True))
    if any(m > _MOST_ROUNDING * max(s, typical) for m, s in zip(misses, sizes, strict=True)):
        return False
    if not any(misses):
        return True
    allowed = _rounding_effect(tree, found, usable)
    return all(miss <= limit for miss, limit in zip(misses, allowed, strict=True))


def _miss(found: Real, wanted: Real) -> float:
    difference = abs(float(found - wanted))
    return difference if difference > _SLACK * abs(float(wanted)) else 0.0


def _rounding_effect(tree: Tree, found: list[Real], points: Sequence[Point]) -> list[float]:
    effects = [0.0] * len(points)
    for nudged in _nudged(tree):
        for at, value in enumerate(values_at(nudged, points)):
            # A little over the first-order effect, since the rounding may have gone either way.
            effects[at] += 0.0 if value is None else 1.02 * _miss(value, found[at])
    return effects


def _nudged(tree: Tree) -> Iterator[Tree]:
    """The formula with each rounded number in turn moved by half a unit."""
    if isinstance(tree, Number) and (step := rounding_in(tree)):
        yield Number(tree.value + step, tree.text)
    elif isinstance(tree, Apply):
        parts = tree.arguments
        for at, part in enumerate(parts):
            for other in _nudged(part):
                yield Apply(tree.operator, (*parts[:at], other, *parts[at + 1 :]))
