"""Plots of data: scatter, bands, residuals and normal quantiles."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple
lazy from statistics import NormalDist

import numpy as np

from grader.plots.axes import Axis, axis_over
from grader.plots.drawing import (
    BLUE,
    DASHED,
    GREY,
    PALE_BLUE,
    RED,
    Array,
    dots,
    polygon,
    polyline,
    shapes,
    text,
    units,
)
from grader.plots.figure import Figure
from grader.plots.frame import Frame, describe_axes, frame

Values = Sequence[float] | Array
Line = tuple[float, float]

_BAND_SHARES = np.linspace(0, 1, 17)
_BAND_PATH = np.concatenate([_BAND_SHARES, _BAND_SHARES[::-1], _BAND_SHARES, _BAND_SHARES, [0, 1]])
_BAND_SIDES, _BAND_IS_OUTER = np.repeat(
    [[1.0, -1, 1, -1, 0], [0, 0, 1, 1, 0]], [len(_BAND_SHARES)] * 4 + [2], axis=1
)
_LEGEND_HEIGHT = 20


class _Scene(NamedTuple):
    x: Array
    y: Array
    x_axis: Axis
    y_axis: Axis
    behind: Callable[[Frame], str]  # what is drawn under the points


def scatterplot(
    x: Values,
    y: Values,
    x_label: str,
    y_label: str,
    line: Line | None = None,
    alt: str | None = None,
) -> Figure:
    """`line` is (intercept, slope)."""

    def scene() -> _Scene:
        xs, ys = _array(x), _array(y)
        x_range, y_range = _range(xs), _range(ys)
        if line is None:
            return _Scene(xs, ys, axis_over(*x_range), axis_over(*y_range), lambda _: "")
        ends = [float(line[0]) + float(line[1]) * end for end in x_range]
        y_axis = axis_over(min(*y_range, *ends), max(*y_range, *ends))

        def behind(box: Frame) -> str:
            return shapes(polyline(box.points(_array(x_range), _array(ends)), RED))

        return _Scene(xs, ys, axis_over(*x_range), y_axis, behind)

    kind = f"Scatterplot of {len(x)} points" + ("" if line is None else " with a straight line")
    return _figure(scene, kind, x_label, y_label, alt)


def band_plot(
    x: Values,
    y: Values,
    x_label: str,
    y_label: str,
    line: Line,
    s: float,
    t_star: float,
    alt: str | None = None,
) -> Figure:
    """Pointwise confidence and prediction bands; `s` is the residual standard error."""

    def scene() -> _Scene:
        xs, ys = _array(x), _array(y)
        (low, high), centre = _range(xs), math.fsum(xs.tolist()) / len(xs)
        spread, scale = float((xs - centre) @ (xs - centre)) or 1, float(t_star) * float(s)
        # Round the four curves in turn, and then along the line: one array is far quicker.
        across = low + (high - low) * _BAND_PATH
        leverage = 1 / len(xs) + (across - centre) ** 2 / spread
        margin = scale * _BAND_SIDES * np.sqrt(leverage + _BAND_IS_OUTER)
        up = float(line[0]) + float(line[1]) * across + margin

        def behind(box: Frame) -> str:
            points, curve = box.points(across, up), 2 * len(_BAND_SHARES)
            return _legend() + shapes(
                polygon(points[: 2 * curve], PALE_BLUE),
                polyline(points[2 * curve : 3 * curve], GREY, 12, DASHED),
                polyline(points[3 * curve : 4 * curve], GREY, 12, DASHED),
                polyline(points[4 * curve :], RED),
            )

        y_axis = axis_over(*_range(np.concatenate([ys, up])))
        return _Scene(xs, ys, axis_over(low, high), y_axis, behind)

    kind = f"Scatterplot of {len(x)} points with the fitted line, confidence and prediction bands"
    return _figure(scene, kind, x_label, y_label, alt, _LEGEND_HEIGHT)


def residual_plot(
    x: Values,
    residuals: Values,
    x_label: str,
    y_label: str,
    joined: bool = False,
    alt: str | None = None,
) -> Figure:
    """Residuals against x, fitted values or order; `joined` links them from left to right."""

    def scene() -> _Scene:
        xs, ys = _array(x), _array(residuals)
        reach = max(map(abs, _range(ys)))

        def behind(box: Frame) -> str:
            middle = (box.top + box.bottom) / 2
            zero = polyline(units(box.left, middle, box.right, middle), GREY, 12, DASHED)
            if not joined:
                return shapes(zero)
            order = np.argsort(xs, kind="stable")
            return shapes(zero, polyline(box.points(xs[order], ys[order]), BLUE, 9))

        return _Scene(xs, ys, axis_over(*_range(xs)), axis_over(-reach, reach), behind)

    kind = f"Residual plot of {len(x)} points{', joined in order,' * joined} with a line at zero"
    return _figure(scene, kind, x_label, y_label, alt)


def normal_quantile_plot(residuals: Values, label: str, alt: str | None = None) -> Figure:
    """As R's qqnorm and qqline draw it: the line passes through the quartiles."""

    def scene() -> _Scene:
        ys = np.sort(_array(residuals))
        scores, quartile = _normal_scores(len(ys))
        lower, upper = np.interp([0.25, 0.75], np.linspace(0, 1, len(ys)), ys)
        xs = scores[[0, -1]]
        ends = (lower + upper) / 2 + (upper - lower) / (2 * quartile) * xs
        y_axis = axis_over(min(ys[0], ends[0]), max(ys[-1], ends[1]))

        def behind(box: Frame) -> str:
            return shapes(polyline(box.points(xs, ends), RED, 13))

        return _Scene(scores, ys, axis_over(*_range(xs)), y_axis, behind)

    kind = f"Normal quantile plot of {len(residuals)} points with a reference line"
    return _figure(scene, kind, "Standard normal quantile", label, alt)


def _figure(
    build: Callable[[], _Scene],
    kind: str,
    x_label: str,
    y_label: str,
    alt: str | None,
    headroom: int = 0,
) -> Figure:
    built: list[_Scene] = []  # functools.cache takes longer to set up than this saves

    def scene() -> _Scene:
        if not built:
            built.append(build())
        return built[0]

    def draw(decimal_mark: str) -> str:
        x, y, x_axis, y_axis, behind = scene()
        box = frame(x_axis, y_axis, x_label, y_label, decimal_mark, headroom)
        return box.svg + behind(box) + shapes(dots(box.points(x, y)))

    def describe(decimal_mark: str) -> str:
        axes = describe_axes(scene().x_axis, scene().y_axis, x_label, y_label, decimal_mark)
        return f"{kind}. {axes}"

    return Figure(draw, describe, alt)


def _array(values: Values) -> Array:
    return np.asarray(values, dtype=np.float64)


def _range(values: Array) -> tuple[float, float]:
    # On short arrays these are several times quicker than min and max.
    return values.item(values.argmin()), values.item(values.argmax())


@lru_cache(1)
def _legend() -> str:
    keys = shapes(
        polyline(units(40, 14, 62, 14), RED),
        polygon(units(142, 8, 164, 8, 164, 20, 142, 20), PALE_BLUE),
        polyline(units(288, 14, 314, 14), GREY, 12, DASHED),
    )
    names = ((67, "Fitted line"), (169, "Confidence band"), (319, "Prediction band"))
    return keys + "".join(
        text(x, 18, name, ' font-size="14" text-anchor="start"') for x, name in names
    )


@lru_cache(64)
def _normal_scores(count: int) -> tuple[Array, float]:
    """The scores of R's ppoints, and the upper quartile."""
    quantile = NormalDist().inv_cdf
    offset = 3 / 8 if count <= 10 else 1 / 2
    shares = [(rank - offset) / (count + 1 - 2 * offset) for rank in range(1, count + 1)]
    return _array([quantile(share) for share in shares]), quantile(0.75)
