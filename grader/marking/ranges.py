"""The checker's bands as plain ranges, for systems that can only compare a number with limits.

A range knows nothing of a student's other answers, and each limit of an interval has its own.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from grader.marking import bands, feedback
from grader.marking.fair_draws import nodes_of
from grader.marking.spans import Array, Spans
from grader.marking.trail import Trail
from grader.questions.fields import IntervalField, NumberField
from grader.questions.question import Question
from grader.questions.sheet import Sheet
from grader.regression.arithmetic import BULK
from grader.regression.graph import Node
from grader.regression.mistakes import MISTAKES, ROUNDED_EARLY, Slip, named_slips
from grader.regression.replay import Replay
from grader.regression.shortcuts import is_plain
from grader.regression.solution import Solution, Undefined
from grader.rounding import Real, fixed

MAX_MISTAKES = 8  # for one box; an LMS stores each range as a row of its own
EXTRA_PLACES = 2  # of a range's ends, beyond those asked for

# The first workings of the checker's own crowds.
_CAREFUL = replace(bands.CAREFUL, count=128, shape=(-1, 1))
_HASTY = replace(bands.HASTY, count=36, shortcuts=0.0, other_rows=0.0, shape=(-1, 1))
_SCATTER = 2  # further pads about work from raw sums, for the many that a small crowd misses
_LARGEST = 1e15
_FLOAT_SLACK = 1e-4  # of a step in the last place of a range's ends

Range = tuple[float, float]  # ends included


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    credit: Fraction
    hint: str  # Markdown


class Ranges(NamedTuple):
    """For one typed number. The first range that holds it decides, `accepted` ahead of `faults`."""

    key: str  # as printed, and in the first accepted range
    accepted: list[Range]
    faults: list[tuple[float, float, Fault]]


class _Asked(NamedTuple):
    sheet: int
    question: Question
    field: NumberField | IntervalField
    keys: tuple[Real, ...]


def ranges_of(sheets: Sequence[Sheet]) -> list[dict[str, tuple[Ranges, ...]]]:
    """For each sheet, by answer id: one `Ranges` for a number, and two for an interval.

    An answer whose key is undefined has none. Many variants at once cost little more than one.
    """
    found: list[dict[str, tuple[Ranges, ...]]] = [{} for _ in sheets]
    by_problem = defaultdict(list)
    for at, sheet in enumerate(sheets):
        by_problem[sheet.scene.blueprint].append(at)
    with np.errstate(all="ignore"):
        for places in by_problem.values():
            crowd = _Crowd([sheets[at] for at in places])
            for asked in crowd.columns:
                column = _Column(crowd, asked)
                ends = [_Box(column, end).ranges() for end in range(len(asked[0].keys))]
                for each, ranges in zip(asked, zip(*ends, strict=True), strict=True):
                    found[places[each.sheet]][each.field.id] = ranges
    return found


class _Crowd:
    """Careful and hasty workings of one problem's variants, which run along the last axis."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.count = len(sheets)
        self.trail = Trail(sheets[0])
        self.spans = Spans(sheets[0].scene.blueprint, [sheet.scene.variant for sheet in sheets])
        self.careful = Replay(self.spans.exact, _CAREFUL, self.trail.table)
        self.hasty = Replay(self.spans.exact, _HASTY, self.trail.table)
        columns = defaultdict(list)
        for at, sheet in enumerate(sheets):
            for question, field in sheet.fields():
                if isinstance(field, NumberField | IntervalField) and not isinstance(
                    field.key, Undefined
                ):
                    keys = field.key if isinstance(field.key, tuple) else (field.key,)
                    columns[field.id, nodes_of(field)].append(_Asked(at, question, field, keys))
        self.columns = list(columns.values())

    @cached_property
    def _coarse(self) -> dict[Node, Array]:
        """Right answers as typed, where fewer digits were asked for than careful work keeps."""
        typed: dict[Node, Array] = {}
        for column in self.columns:
            if isinstance(field := column[0].field, NumberField) and field.node:
                key = self.spans.key(field.node)
                scale = np.full(self.count, np.nan)
                scale[[a.sheet for a in column]] = [10.0**a.field.decimals for a in column]
                rounded = np.rint(key * scale) / scale
                coarse = abs(rounded - key) > 1.001 * abs(_CAREFUL.keep(key, 4) - key)
                if (coarse := coarse & (rounded != 0)).any():
                    typed[field.node] = np.where(coarse, rounded, key)
        return typed

    def reusing(self, nodes: tuple[Node, ...]) -> list[Solution]:
        """Exact work that carries on from those answers: from each alone, and from all."""
        exact = self.spans.exact
        above = {each for node in nodes for each in exact.graph.upstream(node)} - set(nodes[-1:])
        usable = {node: typed for node, typed in self._coarse.items() if node in above}
        choices = [{node: typed} for node, typed in usable.items()] + [usable] * (len(usable) > 1)
        return [Solution(exact.graph, {**exact.known, **choice}, BULK) for choice in choices]


class _Column:
    """One answer, in each variant that asks for it. Arrays have a column for each variant."""

    def __init__(self, crowd: _Crowd, asked: list[_Asked]) -> None:
        self.crowd, self.asked = crowd, asked
        self.field = field = asked[0].field
        self.nodes = nodes_of(field)
        self.style = field.style if isinstance(field, NumberField) else "plain"
        self.which = np.array([each.sheet for each in asked])
        self.unit = np.array([10.0**-each.field.decimals for each in asked])
        self.steps = np.array([10.0 ** (each.field.decimals + EXTRA_PLACES) for each in asked])
        self.half = self.unit / 2 * (self.style != "count")
        self.banded = bool(self.nodes) and not field.tolerance and self.style != "count"
        self.pad = np.zeros(len(asked))
        for node in self.nodes if self.banded else ():
            pad = bands.pad_around(crowd.careful, node, crowd.spans.key(node))
            self.pad = np.fmax(self.pad, self._rows(pad)[0])

    def _rows(self, values: Any) -> Array:
        rows: Array = np.atleast_2d(values)
        if rows.shape[1] == len(self.which):
            return rows
        return np.broadcast_to(rows, (len(rows), self.crowd.count))[:, self.which]

    def values(self, end: int, result: Callable[[Node], Any]) -> Array:
        """Rows of a number, or of one limit from an interval's centre and half-width."""
        if len(self.nodes) == 1:
            return self._rows(result(self.nodes[0]))
        return self._rows(result(self.nodes[0]) + (2 * end - 1) * result(self.nodes[1]))

    def inward(self, low: Array, high: Array) -> tuple[Array, Array]:
        low = np.ceil(low * self.steps - _FLOAT_SLACK) / self.steps
        high = np.floor(high * self.steps + _FLOAT_SLACK) / self.steps
        return low + 0.0, high + 0.0  # never -0

    def fault(self, name: str, hint: str) -> Fault:
        return Fault(name, self.crowd.trail.credit_for(self.asked[0].question, (name,)), hint)

    @cached_property
    def slips(self) -> list[tuple[Slip, Fault]]:
        """Those that earn marks first, then those made in the latest steps."""
        graph = self.crowd.trail.graph
        slips = dict.fromkeys(s for node in self.nodes for s in named_slips(graph, node))
        above = {name for node in self.nodes for name in graph.upstream_names(node)}
        named = [(s, self.fault(s.mistake, MISTAKES[s.mistake].lesson)) for s in slips]

        def lateness(slip: Slip) -> int:
            return max((graph.rank[name] for name in slip.changes if name in above), default=0)

        return sorted(named, key=lambda pair: (-pair[1].credit, -lateness(pair[0])))


class _Box:
    """A column's number, or one limit of its interval."""

    def __init__(self, column: _Column, end: int) -> None:
        self.column, self.end = column, end
        keys = [each.keys[end] for each in column.asked]
        self.texts = [fixed(each.keys[end], each.field.decimals) for each in column.asked]
        self.key, self.printed = (np.array(list(map(float, x))) for x in (keys, self.texts))
        self.reach = column.half + column.pad
        if tolerance := column.field.tolerance:
            self.reach = np.array([float(tolerance.allowance(key)) for key in keys])
        mistaken = column.crowd.spans.mistaken
        rows = [column.values(end, partial(mistaken, slip=slip)) for slip, _ in column.slips]
        self.mistakes = np.reshape(rows, (len(rows), len(keys)))  # a row for each slip

    def ranges(self) -> list[Ranges]:
        pieces = [self._printed_key(), *self._honest()]
        low, high = self.column.inward(*(np.vstack(ends) for ends in zip(*pieces, strict=True)))
        low[0], high[0] = np.fmin(low[0], self.printed), np.fmax(high[0], self.printed)
        if self.column.style == "p_value":
            low = np.maximum(low, 0.0)
        real = low <= high
        at, low, high = _merged(np.where(real, low, low[0]), np.where(real, high, high[0]))
        order = np.lexsort(((self.printed[at] < low) | (high < self.printed[at]), at))
        accepted = self._by_variant(at, low[order], high[order])
        faults = self._by_variant(*self._faults(at, low, high))
        return list(map(Ranges, self.texts, accepted, faults, strict=True))

    def _by_variant(self, at: Any, *columns: Any) -> list[list[Any]]:
        """The columns' rows, as a list for each variant. `at` has each row's variant, in order."""
        rows = list(zip(*(column.tolist() for column in columns), strict=True))
        cuts = np.searchsorted(at, range(len(self.key) + 1)).tolist()
        return [rows[start:stop] for start, stop in pairwise(cuts)]

    def _printed_key(self) -> tuple[Array, Array]:
        """With all that rounds to it, unless a tolerance says otherwise."""
        column = self.column
        near = 0.98 * column.half * (not column.field.tolerance)
        tiny = (self.key < column.unit) & (column.style == "p_value")
        high = self.printed + near
        return np.where(tiny, 0, self.printed - near), np.where(
            tiny, np.fmax(high, column.unit), high
        )

    def _honest(self) -> Iterator[tuple[Array, Array]]:
        """A range about each honest result. They overlap freely."""
        column, crowd = self.column, self.column.crowd
        yield self.key - self.reach, self.key + self.reach
        reach = column.half + column.pad  # a tolerance is about the key alone
        for solution in crowd.reusing(column.nodes) if column.style != "count" else ():
            result = column.values(self.end, solution.__getitem__)
            yield result - reach, result + reach
        if not column.banded:
            return
        plain = is_plain(_CAREFUL)[:, 0]
        for way in (crowd.careful.__getitem__, crowd.careful.written):
            results = np.broadcast_to(column.values(self.end, way), (len(plain), len(reach)))
            yield results[plain] - reach, results[plain] + reach
        yield self._clear_of_mistakes(results[~plain], reach + _SCATTER * column.pad)

    def _clear_of_mistakes(self, results: Array, reach: Array) -> tuple[Array, Array]:
        """Work from raw sums scatters widely. Like the checker, prefer a mistake that fits."""
        low, high = results - reach, results + reach
        least, most = np.fmin.reduce(low), np.fmax.reduce(high)
        room = 1.1 * self.column.half
        near = (least - room < self.mistakes) & (self.mistakes < most + room)
        for value in self.mistakes[near.any(axis=1)]:
            high = np.where(results <= value, np.minimum(high, value - room), high)
            low = np.where(results > value, np.maximum(low, value + room), low)
        return low, high

    def _faults(self, at: Any, low: Array, high: Array) -> tuple[Any, Array, Array, Any]:
        """Each one's variant, start, stop and `Fault`. The arguments are the accepted ranges."""
        column, values = self.column, self.mistakes
        firsts = np.searchsorted(at, range(len(self.key)))

        def in_some_range(holds: Any) -> Any:
            return np.logical_or.reduceat(holds, firsts, axis=-1)

        def is_clear(start: Array, stop: Array) -> Any:
            return (start <= stop) & ~in_some_range((start[:, at] <= high) & (low <= stop[:, at]))

        reach = np.fmax(self.reach, column.half)
        own = np.where(is_clear(*column.inward(values - reach, values + reach)), reach, column.half)
        start, stop = column.inward(values - own, values + own)
        first, last = self._rounded_early()
        named = self._worth_naming(
            is_clear(start, stop) & (abs(values) < _LARGEST), (first <= stop) & (start <= last)
        )
        early = (first <= last) & ~in_some_range((low <= first[at]) & (last[at] <= high))
        faults = [*(f for _, f in column.slips), column.fault(ROUNDED_EARLY, feedback.EARLY)]
        variant, row = np.nonzero(np.vstack([named, early]).T)
        start, stop = np.vstack([start, first]), np.vstack([stop, last])
        return variant, start[row, variant], stop[row, variant], np.array(faults)[row]

    def _worth_naming(self, possible: Any, looks_early: Any) -> Any:
        """Of mistakes with one result, the first; past the limit, those that change the mark."""
        named, count = np.zeros_like(possible), np.zeros(len(self.key), int)
        for row in np.flatnonzero(possible.any(axis=1)):
            same = abs(self.mistakes[:row] - self.mistakes[row]) <= self.column.half
            changes_mark = looks_early[row] | bool(self.column.slips[row][1].credit)
            is_new = possible[row] & ~(same & named[:row]).any(axis=0)
            named[row] = is_new & (changes_mark | (count < MAX_MISTAKES))
            count += named[row]
        return named

    def _rounded_early(self) -> tuple[Array, Array]:
        """One range, which leaves out the wildest hasty results."""
        column = self.column
        if not column.banded:
            return self.key + np.inf, self.key - np.inf
        results = np.sort(column.values(self.end, column.crowd.hasty.written), axis=0)
        wildest = len(results) // 12
        return column.inward(results[wildest] - self.reach, results[-1 - wildest] + self.reach)


def _merged(low: Array, high: Array) -> tuple[Any, Array, Array]:
    """The union of each column's ranges: the column, the start and the stop of every piece."""
    low, high = np.sort(low.T), np.sort(high.T)
    gap = low[:, 1:] > high[:, :-1]
    edge = np.ones((len(low), 1), bool)
    starts = np.hstack([edge, gap])
    return np.nonzero(starts)[0], low[starts], high[np.hstack([gap, edge])]
