"""Contours of the sum of squared errors over intercept and slope."""

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from grader.plots.axes import Axis, axis_over, number
from grader.plots.drawing import (
    BLUE,
    RED,
    UNITS_PER_PIXEL,
    Array,
    dots,
    polyline,
    shapes,
    text,
    text_width,
    units,
)
from grader.plots.figure import Figure
from grader.plots.frame import Frame, describe_axes, frame

Mark = tuple[str, float, float]
_Box = tuple[float, float, float]  # a label's centre and half its width

_X_LABEL, _Y_LABEL = "Intercept β₀", "Slope β₁"
_LEVEL_SIZE = 13
_RINGS = (0.3, 0.6, 0.9, 1.25, 1.65)  # as shares of the window's reach
_ANGLES = np.linspace(0, 2 * math.pi, 161)


@dataclass(frozen=True)
class _Surface:
    """Q(b0, b1) = sse + n (d0 + x̄ d1)² + Sxx d1², where d is the step from the minimum."""

    n: float
    x_mean: float
    sxx: float
    intercept: float
    slope: float
    sse: float

    def radius(self, b0: float, b1: float) -> float:
        d0, d1 = b0 - self.intercept, b1 - self.slope
        return math.sqrt(self.n * (d0 + self.x_mean * d1) ** 2 + self.sxx * d1**2)

    def ring(self, radius: float) -> tuple[Array, Array]:
        d1 = radius * np.sin(_ANGLES) / math.sqrt(self.sxx)
        d0 = radius * np.cos(_ANGLES) / math.sqrt(self.n) - self.x_mean * d1
        return self.intercept + d0, self.slope + d1


def contour_plot(
    n: int,
    x_mean: float,
    sxx: float,
    intercept: float,
    slope: float,
    sse: float,
    marks: Sequence[Mark] = (),
    alt: str | None = None,
) -> Figure:
    """`marks` are lettered points (label, b0, b1). The minimum is neither marked nor central."""
    surface = _Surface(*map(float, (n, x_mean, sxx, intercept, slope, sse)))
    # Sorted, so that the order in the markup says nothing about which is right.
    points = sorted((label, float(b0), float(b1)) for label, b0, b1 in marks)

    def draw(decimal_mark: str) -> str:
        reach, x_axis, y_axis = _window(surface, points)
        box = frame(x_axis, y_axis, _X_LABEL, _Y_LABEL, decimal_mark)
        lettered, taken = _marks(box, points)
        rings = [
            _contour(box, surface, level, decimal_mark, taken) for level in _levels(surface, reach)
        ]
        lines, labels = map("".join, zip(*rings, strict=True))
        return box.svg + lines + labels + lettered

    def describe(decimal_mark: str) -> str:
        _, x_axis, y_axis = _window(surface, points)
        axes = describe_axes(x_axis, y_axis, _X_LABEL, _Y_LABEL, decimal_mark)
        letters = ", ".join(label for label, _, _ in points)
        marked = f" Marked points: {letters}." if points else ""
        return f"Contour plot of the sum of squared errors. {axes}{marked}"

    return Figure(draw, describe, alt)


def _window(surface: _Surface, marks: list[Mark]) -> tuple[float, Axis, Axis]:
    """The radius that sets the scale, and axes that put the minimum off centre."""
    reach = max((surface.radius(b0, b1) for _, b0, b1 in marks), default=0.0)
    reach = reach or 1.5 * math.sqrt(surface.sse) or 1.0
    bits = zlib.crc32(repr(surface).encode())  # varies between students, and repeats
    axes = []
    for index, values in enumerate(surface.ring(reach)):
        centre, half = (values.max() + values.min()) / 2, (values.max() - values.min()) / 2
        short, long = 0.7 * half, (1.3 + 0.1 * (bits >> (2 + 2 * index) & 3)) * half
        ends = (
            [centre - short, centre + long]
            if bits >> index & 1
            else [centre - long, centre + short]
        )
        ends += [at[index] + side * half / 8 for _, *at in marks for side in (-1, 1)]
        axes.append(axis_over(min(ends), max(ends)))
    return reach, axes[0], axes[1]


def _levels(surface: _Surface, reach: float) -> Iterator[tuple[float, int]]:
    """Round values of the sum of squares, each with its number of decimals."""
    for share in _RINGS:
        excess = (share * reach) ** 2
        decimals = -math.floor(math.log10(excess / 3))
        yield round(surface.sse + excess, decimals), max(decimals, 0)


def _marks(box: Frame, marks: list[Mark]) -> tuple[str, list[_Box]]:
    xs, ys = box.pixels(np.array([m[1] for m in marks]), np.array([m[2] for m in marks]))
    taken: list[_Box] = [(x, y, 4.0) for x, y in zip(xs, ys, strict=True)]
    drawn = []
    for (label, _, _), x, y in zip(marks, xs, ys, strict=True):
        half = text_width(label) / 2
        across, up = np.array([1, -1, 1, -1]) * (half + 5) + x, np.array([-9, 9, 9, -9]) + y
        best = int(_clearance(across, up, half, taken).clip(max=6).argmax())
        taken.append((across[best], up[best], half))
        drawn.append(shapes(dots(units(x, y), RED)))
        drawn.append(text(across[best], up[best] + 5, label, f' fill="{RED}" font-weight="bold"'))
    return "".join(drawn), taken


def _clearance(x: Array, y: Array, half: float, taken: list[_Box]) -> Array:
    """How far a label at each place would be from the nearest other one."""
    gaps = [
        np.maximum(abs(x - at_x) - half - wide, abs(y - at_y) - 13) for at_x, at_y, wide in taken
    ]
    return np.asarray(np.min([np.full(len(x), 30.0), *gaps], axis=0))


def _contour(
    box: Frame, surface: _Surface, level: tuple[float, int], decimal_mark: str, taken: list[_Box]
) -> tuple[str, str]:
    """One ring and its label, whose place is added to `taken`."""
    b0, b1 = surface.ring(math.sqrt(max(level[0] - surface.sse, 0)))
    x, y = box.pixels(b0, b1)
    label = number(*level, decimal_mark)
    half = text_width(label, _LEVEL_SIZE) / 2 + 1
    fits = (
        (x > box.left + half + 6)
        & (x < box.right - half - 6)
        & (y > box.top + 9)
        & (y < box.bottom - 9)
    )
    # Near its tips a ring is furthest from its neighbours.
    distance = np.hypot(x - x.mean(), y - y.mean())
    score = np.where(fits, _clearance(x, y, half, taken).clip(max=4) * 1000 + distance, -1)
    best = int(score.argmax())
    lines = shapes(*(polyline(run, BLUE, 11) for run in _clipped(box, x, y)))
    if score[best] < 0:
        return lines, ""
    taken.append((x[best], y[best], half))
    corner = f'x="{x[best] - half:.1f}" y="{y[best] - 6:.1f}"'
    patch = f'<rect {corner} width="{2 * half:.1f}" height="12" fill="#fff"/>'
    return lines, patch + text(x[best], y[best] + 4, label, f' font-size="{_LEVEL_SIZE}"')


def _clipped(box: Frame, x: Array, y: Array) -> Iterator[list[int]]:
    """The stretches of a curve inside the frame. A clip path would need an id."""
    inside = (x >= box.left) & (x <= box.right) & (y >= box.top) & (y <= box.bottom)
    edges = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    for start, stop in edges.reshape(-1, 2):
        run = np.column_stack([x, y])[max(start - 1, 0) : stop + 1]
        for end, inner in ((0, 1), (-1, -2)):
            step = run[end] - run[inner]
            allowed = run[end].clip((box.left, box.top), (box.right, box.bottom)) - run[inner]
            run[end] = (
                run[inner] + step * np.divide(allowed, step, out=np.ones(2), where=step != 0).min()
            )
        yield (run * UNITS_PER_PIXEL).round().astype(int).ravel().tolist()
