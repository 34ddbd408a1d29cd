"""The tables that `grade` writes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from grader.course.lms import write_lms_gradebook
from grader.course.release import Release
from grader.course.results import Result, Standing
from grader.course.rulings import TOTAL
from grader.course.specimens import points_on_offer
from grader.markup import to_plain
from grader.rounding import fixed
from grader.tables import write_table

MARKS_HEADER = ("student", "answer", "given", "status", "points", "out_of", "mistake", "message")
_SNAPSHOT = ".marks.json"


def points_text(points: Fraction | None) -> str:
    return "" if points is None else _ratio_text(*points.as_integer_ratio())


@lru_cache(4096)
def _ratio_text(top: int, bottom: int) -> str:
    return fixed(Fraction(top, bottom), 4).rstrip("0").rstrip(".")


class Line(NamedTuple):
    """One student's result as text, which is small enough to keep for a whole class."""

    student: str
    name: str
    problems: Mapping[str, str]
    total: str
    out_of: str
    status: Standing
    points_pending: str
    late_penalty: str
    note: str
    points: str  # each answer's, to tell what has changed

    @classmethod
    def of(cls, result: Result) -> Line:
        notes = [result.lateness.remark] * result.lateness.is_late
        overridden = [id for id, each in result.decided.items() if each.kind == "override"]
        notes += [f"overridden: {', '.join(overridden)}"] * bool(overridden)
        notes += [result.decided[TOTAL].reason] if TOTAL in result.decided else []
        return cls(
            result.student.id,
            result.student.name,
            {problem: points_text(points) for problem, points in result.by_problem.items()},
            points_text(result.total),
            points_text(result.out_of),
            result.status,
            points_text(sum(mark.out_of for mark in result.pending) or None),
            points_text(result.penalty or None),
            "; ".join(notes),
            " ".join(f"{mark.answer}={points_text(mark.points)}" for mark in result.marks),
        )


_plain = lru_cache(4096)(to_plain)


def mark_rows(result: Result) -> Iterator[tuple[str, ...]]:
    for mark in result.marks:
        verdict = mark.verdict
        message = _plain(verdict.message)
        if (decision := result.decided.get(mark.answer)) and decision.reason:
            message = f"{message} Reason: {decision.reason}"
        points = points_text(mark.points), points_text(mark.out_of)
        mistakes = ";".join(verdict.mistakes)
        yield result.student.id, mark.answer, mark.given, verdict.status, *points, mistakes, message


def write_gradebook(path: Path, release: Release, lines: Sequence[Line]) -> None:
    problems = list(release.assignment.problems)
    own = Line._fields[3:-1]
    # A problem may be called `total`.
    columns = [f"problem {id}" if id.lower() in Line._fields else id for id in problems]
    rows = (
        (line.student, line.name, *(line.problems.get(id, "") for id in problems), *line[3:-1])
        for line in lines
    )
    write_table(path, ("student", "name", *columns, *own), rows, bom=False)


def write_for_lms(folder: Path, release: Release, lines: Sequence[Line]) -> str | None:
    """The file's name, if the roster came from an LMS. Only a final mark goes in."""
    source = release.roster.source
    if source["lms"] is None:
        return None
    # The LMS's column keeps its maximum when a part is dropped, so scores are scaled up to it.
    out_of = float(points_on_offer(release))
    scores = {
        line.student: float(line.total) * out_of / (float(line.out_of) or 1)
        for line in lines
        if line.status == "graded"
    }
    name = f"gradebook-{source['lms']}.csv"
    write_lms_gradebook(folder / name, source, release.assignment.title, out_of, scores)
    return name


class Change(NamedTuple):
    student: str
    name: str
    before: str
    after: str
    answers: str


def write_changes(path: Path, earlier: Path, lines: Sequence[Line]) -> list[Change]:
    """List whose marks differ from those in the `earlier` results."""
    now = {line.student: [line.total, line.out_of, line.status, line.points] for line in lines}
    path.with_name(_SNAPSHOT).write_text(json.dumps(now), encoding="ascii")
    try:
        before = json.loads((earlier / _SNAPSHOT).read_bytes())
    except FileNotFoundError, ValueError:
        before = now
    rows = []
    for line in lines:
        old = before.get(line.student, ["", line.out_of, "missing", ""])
        was, new = _in_words(*old[:3]), _in_words(line.total, line.out_of, line.status)
        if (was, old[3]) != (new, line.points):
            rows.append(
                Change(line.student, line.name, was, new, _differences(old[3], line.points))
            )
    write_table(path, Change._fields, rows)
    return rows


def _in_words(total: str, out_of: str, status: str) -> str:
    if not total:
        return status
    return f"{total} of {out_of}" + f", {status}" * (status != "graded")


def _differences(before: str, after: str) -> str:
    old, new = (dict(each.split("=") for each in points.split()) for points in (before, after))
    changed = (id for id in new if id in old and old[id] != new[id])
    return "; ".join(f"{id}: {old[id]} to {new[id]}" for id in changed)
