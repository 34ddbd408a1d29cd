"""How a class did: gathered one student at a time, so that no booklet need be kept."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from grader.course import copying
from grader.course.papers import Booklet
from grader.marking.marks import Mark

PartId = tuple[str, str]  # the problem's id and the part's

_FEWEST_FOR_CORRELATION = 5
_NEEDS_A_PERSON = ("review", "unreadable")


class Summary(NamedTuple):
    """All that the class report needs of one student."""

    student: str
    name: str
    total: float | None  # None without a submission
    out_of: float
    # Problem, part, points and points possible. A part with an answer under review is left out.
    parts: tuple[tuple[str, str, float, float], ...]
    mistakes: tuple[tuple[str, str], ...]  # a name, and the answer that it was found in
    waiting: tuple[tuple[str, str], ...]  # "review" or "unreadable", and the answer
    traces: tuple[copying.Trace, ...]


def summarise(
    booklet: Booklet, marks: Sequence[Mark] | None, total: Fraction | float | None = None
) -> Summary:
    """`marks` is None for a student who did not submit. `total` replaces their sum."""
    by_id = {mark.answer: mark for mark in marks or ()}
    points = {answer: float(mark.points) for answer, mark in by_id.items()}
    out_of = {answer: float(mark.out_of) for answer, mark in by_id.items()}
    parts = tuple(
        (
            sheet.problem.id,
            q.part.id,
            sum(points[f.id] for f in q.fields),
            sum(out_of[f.id] for f in q.fields),
        )
        for sheet in (booklet.sheets if marks else ())
        for q in sheet.questions
        if all(by_id[f.id].verdict.status != "review" for f in q.fields)
    )
    verdicts = [(mark.verdict, answer) for answer, mark in by_id.items()]
    return Summary(
        booklet.student.id,
        booklet.student.name,
        None if marks is None else float(sum(points.values()) if total is None else total),
        sum(out_of.values()),
        parts,
        tuple((name, at) for v, at in verdicts if v.status != "review" for name in v.mistakes),
        tuple((v.status, at) for v, at in verdicts if v.status in _NEEDS_A_PERSON),
        tuple(filter(None, (copying.trace(sheet, by_id) for sheet in booklet.sheets))),
    )


@dataclass
class PartTally:
    """Running moments of the share earned on one part, and of that on the rest of the paper."""

    count: int = 0
    mean: float = 0.0  # the part's difficulty
    _rest_mean: float = 0.0
    _squares: float = 0.0
    _rest_squares: float = 0.0
    _products: float = 0.0

    def add(self, share: float, rest: float) -> None:
        self.count += 1
        step, rest_step = share - self.mean, rest - self._rest_mean
        self.mean += step / self.count
        self._rest_mean += rest_step / self.count
        self._squares += step * (share - self.mean)
        self._rest_squares += rest_step * (rest - self._rest_mean)
        self._products += step * (rest - self._rest_mean)

    @property
    def discrimination(self) -> float | None:
        """The correlation of the two. None with too few students, or if either never varies."""
        if self.count < _FEWEST_FOR_CORRELATION or min(self._squares, self._rest_squares) < 1e-12:
            return None
        return self._products / math.sqrt(self._squares * self._rest_squares)


@dataclass
class ClassStatistics:
    """Students are referred to by their place in `students`."""

    students: list[tuple[str, str]] = field(default_factory=list)  # id and name
    absent: list[int] = field(default_factory=list)
    percents: array[float] = field(default_factory=lambda: array("d"))
    parts: dict[PartId, PartTally] = field(default_factory=lambda: defaultdict(PartTally))
    mistakes: Counter[str] = field(default_factory=Counter)  # students who made each
    # For each mistake, how often each answer was the first to show it.
    first_seen: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    waiting: dict[tuple[str, str], list[int]] = field(default_factory=lambda: defaultdict(list))
    matches: list[copying.Match] = field(default_factory=list)

    def add(self, summary: Summary) -> None:
        student = len(self.students)
        self.students.append((summary.student, summary.name))
        if summary.total is None:
            self.absent.append(student)
            return
        self.percents.append(100 * summary.total / summary.out_of if summary.out_of else 0.0)
        earned = sum(points for _, _, points, _ in summary.parts)
        possible = sum(out_of for _, _, _, out_of in summary.parts)
        for problem, part, points, out_of in summary.parts:
            if out_of:
                rest = (earned - points) / (possible - out_of) if possible > out_of else 0.0
                self.parts[problem, part].add(points / out_of, rest)
        for name, answer in dict(reversed(summary.mistakes)).items():
            self.mistakes[name] += 1
            self.first_seen[name][answer] += 1
        for reason in summary.waiting:
            self.waiting[reason].append(student)


def gather(summaries: Iterable[Summary]) -> ClassStatistics:
    statistics, search = ClassStatistics(), copying.Search()
    for summary in summaries:
        statistics.add(summary)
        search.add(summary.traces)
    statistics.matches = search.matches()
    return statistics
