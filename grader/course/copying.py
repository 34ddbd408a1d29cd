"""Answers that fit another student's data and not their own, where chance cannot explain it.

A suspect has a stray: a wrong number that no named mistake, and none of their own earlier answers,
accounts for. Each of their values that misses their own key and equals a classmate's is priced at
the chance of an innocent match, and the product is set against the number of pairs in the class.
"""

import math
import zlib
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.marking.marks import Mark
from grader.marking.typed import Unreadable, read_interval, read_number
from grader.questions.fields import Field, IntervalField, NumberField
from grader.questions.sheet import Sheet
from grader.regression.solution import Undefined

# The chance that we allow of naming anyone in a class in which nobody copied.
FALSE_ALARM = 1e-3
_FEWEST_ANSWERS = 2
# Every answer about a data set follows from five sums, so a sixth match adds nothing.
_FREE_NUMBERS = 5
_NEIGHBOURS = 10
# Bounds on the work for one student, which keep the whole search linear.
_MOST_CANDIDATES = 2_000
_VALUES_SEARCHED = 24
_SOURCES_WEIGHED = 4
_SAMPLE = 1_000
_LARGEST = 1e100
_INFORMATIVE_STYLES = ("plain", "sum", "proportion", "statistic")

Floats = NDArray[np.float64]
# An answer's id; 0 for a number or an interval's centre and 1 for its half-width; the key; the
# value given, or NaN if it is missing or is the key; its last place value; whether it is a stray.
Value = tuple[str, int, float, float, float, bool]


class Trace(NamedTuple):
    """What one student's work on one problem leaves for the search."""

    problem: str
    numbers_shown: int  # equal for students who were given the same data
    values: tuple[Value, ...]


@dataclass(frozen=True)
class Match:
    student: int  # both in the order added
    source: int
    answers: tuple[str, ...]
    chance: float  # that an innocent student's answers fit one given classmate this well


def trace(sheet: Sheet, marks: Mapping[str, Mark]) -> Trace | None:
    """None where misreading a setting or two could turn one student's problem into another's."""
    variant, decimal_mark = sheet.scene.variant, sheet.scene.blueprint.course.decimal_mark
    if not (variant.data or variant.givens):
        return None
    shown = (variant.data.x.steps, variant.data.y.steps) if variant.data else variant.givens
    values = (v for _, f in sheet.fields() for v in _values(f, marks.get(f.id), decimal_mark))
    return Trace(sheet.problem.id, zlib.crc32(repr(shown).encode()), tuple(values))


def _values(field: Field, mark: Mark | None, decimal_mark: str) -> Iterator[Value]:
    if not isinstance(field, NumberField | IntervalField) or isinstance(field.key, Undefined):
        return
    if isinstance(field, NumberField) and field.style not in _INFORMATIVE_STYLES:
        return
    keys = _centred(*map(float, field.key)) if isinstance(field.key, tuple) else (float(field.key),)
    given, window, stray = keys, 10.0**-field.decimals, False
    if mark and mark.given:
        with suppress(Unreadable, OverflowError):
            given, unit = _read(field, mark.given, decimal_mark)
            window = max(unit, window)
            stray = mark.verdict.status == "wrong" and not mark.verdict.mistakes
    for limb, (key, value) in enumerate(zip(keys, given, strict=True)):
        differs = window < abs(value - key) < _LARGEST
        yield field.id, limb, key, value if differs else math.nan, window, stray and differs


def _read(field: Field, text: str, decimal_mark: str) -> tuple[tuple[float, ...], float]:
    if isinstance(field, IntervalField):
        limits = read_interval(text, decimal_mark)
        return _centred(float(limits.low), float(limits.high)), float(limits.unit)
    number = read_number(text, decimal_mark)
    return (float(number.value),), float(number.unit)


def _centred(low: float, high: float) -> tuple[float, ...]:
    return (low + high) / 2, (high - low) / 2


class _Column:
    """One value across the class."""

    def __init__(self, problem: str, answer: str) -> None:
        self.problem, self.answer = problem, answer
        self._students, self._keys = array("i"), array("d")
        # Only values that miss the key: who gave each, and its value, window, key and strayness.
        self._missers, self._misses = array("i"), array("d")

    def add(self, student: int, key: float, given: float, window: float, stray: bool) -> None:
        self._students.append(student)
        self._keys.append(key)
        if not math.isnan(given):
            self._missers.append(student)
            self._misses.extend((given, window, key, stray))

    @property
    def students(self) -> NDArray[np.intc]:
        return np.frombuffer(self._students, dtype=np.intc)

    def keys_of(self, students: NDArray[np.intc]) -> Floats:
        return np.frombuffer(self._keys)[self.students.searchsorted(students)]

    @cached_property
    def _sources(self) -> tuple[Floats, NDArray[np.intc]]:
        """In order, what could be copied and from whom: keys, and misses that have a reason."""
        given, _, _, stray = np.array(self._misses).reshape(-1, 4).T
        values = np.concatenate([self._keys, given[stray == 0]])
        owners = np.concatenate([self.students, np.array(self._missers, np.intc)[stray == 0]])
        order = np.argsort(values)
        return values[order], owners[order]

    def miss(self, student: int) -> _Miss | None:
        at = bisect_left(self._missers, student)
        if at == len(self._missers) or self._missers[at] != student:
            return None
        given, window, key, stray = self._misses[4 * at : 4 * at + 4]
        values, owners = self._sources
        start, stop = values.searchsorted((given - window, given + window)).tolist()
        first, last = max(0, start - _NEIGHBOURS), min(len(values), stop + _NEIGHBOURS) - 1
        crowding = (last - first) * 2 * window / max(values[last] - values[first], 2 * window)
        # Two of the values inside the window are the student's own and the source's.
        in_class = max(crowding, stop - start - 2) / len(values)
        # Honest slips land near one's own key, however few classmates are there.
        as_slip = window / abs(given - key)
        return _Miss(self, owners[start:stop], min(1.0, max(in_class, as_slip)), bool(stray))


class _Miss(NamedTuple):
    column: _Column
    owners: NDArray[np.intc]  # of the values that it equals
    chance: float
    stray: bool


class Search:
    """Add every student, with or without a submission, and then ask for the matches."""

    def __init__(self) -> None:
        self._columns: dict[tuple[str, int], _Column] = {}
        self._shown: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._strays = array("i")  # how many each student has

    def add(self, traces: Sequence[Trace]) -> None:
        student, strays = len(self._strays), 0
        for problem, numbers_shown, values in traces:
            shown = self._shown[problem]
            shown.extend([*[-1] * (student - len(shown)), numbers_shown])
            for answer, limb, key, given, window, stray in values:
                if (answer, limb) not in self._columns:
                    self._columns[answer, limb] = _Column(problem, answer)
                self._columns[answer, limb].add(student, key, given, window, stray)
                strays += stray
        self._strays.append(strays)

    def matches(self) -> list[Match]:
        """The strongest evidence first."""
        suspects = np.flatnonzero(self._strays).tolist()
        limit = FALSE_ALARM / max(1, len(suspects) * len(self._strays))
        found = (self._best_match(student, limit) for student in suspects)
        return sorted(filter(None, found), key=lambda match: match.chance)

    @cached_property
    def _sharers(self) -> Mapping[str, Counter[int]]:
        return {problem: Counter(shown) for problem, shown in self._shown.items()}

    def _best_match(self, student: int, limit: float) -> Match | None:
        misses = [miss for column in self._columns.values() if (miss := column.miss(student))]
        rare = (miss.owners for miss in misses if 0 < len(miss.owners) <= _MOST_CANDIDATES)
        telling = sorted(rare, key=len)[:_VALUES_SEARCHED]
        if not telling or math.prod(miss.chance for miss in misses) > limit:
            return None
        owners, hits = np.unique(np.concatenate(telling), return_counts=True)
        owners, hits = owners[hits >= _FEWEST_ANSWERS], hits[hits >= _FEWEST_ANSWERS]
        likeliest = owners[np.argsort(-hits, kind="stable")[:_SOURCES_WEIGHED]].tolist()
        # The source is whoever's own data explain the answers best, not a fellow copier.
        sources = (each for each in likeliest if self._strays[each] < self._strays[student])
        ranked = sorted(sources, key=self._strays.__getitem__)
        return next(filter(None, (self._weigh(student, s, misses, limit) for s in ranked)), None)

    def _weigh(
        self, student: int, source: int, misses: Sequence[_Miss], limit: float
    ) -> Match | None:
        fitting = [
            miss
            for miss in misses
            if source in miss.owners and self._is_sole_owner(source, miss.column.problem)
        ]
        answers = tuple(dict.fromkeys(miss.column.answer for miss in fitting))
        if len(answers) < _FEWEST_ANSWERS or not any(miss.stray for miss in fitting):
            return None
        if math.prod(miss.chance for miss in fitting) > limit:  # weighing can only raise it
            return None
        chance = 1.0
        for problem in {miss.column.problem for miss in fitting}:
            own = [miss for miss in fitting if miss.column.problem == problem]
            # Any other choice of as many misses would have looked as striking.
            choices = math.comb(sum(m.column.problem == problem for m in misses), len(own))
            chance *= min(1.0, choices * _joint_chance(own))
        return Match(student, source, answers, chance) if chance <= limit else None

    def _is_sole_owner(self, student: int, problem: str) -> bool:
        """Data that two students share, as on a paper version, point to nobody."""
        return self._sharers[problem][self._shown[problem][student]] == 1


def _joint_chance(misses: Sequence[_Miss]) -> float:
    """A value that follows from others, as t does from a slope and its error, adds nothing."""
    common = reduce(np.intersect1d, (miss.column.students[:_SAMPLE] for miss in misses))
    if len(common) < 3:
        return 1.0
    keys = np.array([miss.column.keys_of(common) for miss in misses]).T
    keys -= np.median(keys, axis=0)
    keys /= np.median(abs(keys), axis=0) + 1e-300
    keys = np.clip(keys, -1e6, 1e6)
    alone, counted, chance = np.array([miss.chance for miss in misses]), list[int](), 1.0
    for _ in range(min(_FREE_NUMBERS, len(misses))):
        chances = alone / np.clip(_spread_left(keys, counted), alone, 1)
        counted.append(int(chances.argmin()))
        chance *= float(chances.min())
    return chance


def _spread_left(keys: Floats, known: Sequence[int]) -> Floats:
    """In each column, after a polynomial in the known ones, of as high a degree as rows allow."""
    terms = [np.ones(len(keys))]
    for degree in (1, 2, 3):
        products = list(combinations_with_replacement(known, degree))
        if degree == 1 or 4 * (len(terms) + len(products)) <= len(keys):
            terms += [keys[:, list(columns)].prod(axis=1) for columns in products]
    design = np.array(terms).T
    left: Floats = np.median(abs(keys - design @ np.linalg.lstsq(design, keys)[0]), axis=0)
    return left
