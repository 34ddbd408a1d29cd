"""Marking a whole class in chunks, and writing what is too large to keep in memory."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from grader.course import gradebook
from grader.course.gradebook import Line
from grader.course.papers import Booklet
from grader.course.records import Notice
from grader.course.release import Release, feedback_page
from grader.course.results import Marker, Result
from grader.course.rulings import Rulings
from grader.course.statistics import Summary, summarise
from grader.course.term import Work
from grader.documents.press import Press
from grader.documents.report import class_report
from grader.errors import InputError
from grader.tables.writing import csv_text
from grader.workflows.outcomes import KEPT, Earlier, Outcome, bases
from grader.workflows.parallel import in_chunks
from grader.workflows.progress import Progress


@dataclass
class Job:
    release: Release
    rulings: Rulings
    folder: Path
    solutions: bool

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.release, self.rulings)

    @cached_property
    def press(self) -> Press:
        return Press(self.release.assignment)

    def __call__(self, work: Sequence[Work]) -> list[Outcome]:
        return [self._outcome(self.marker.result(*each)) for each in work]

    def _outcome(self, result: Result) -> Outcome:
        notices, summary = list(result.notices), None
        try:
            if result.booklet:
                summary = summarise(result.booklet, result.marks or None, result.total)
                self._write_feedback(result.booklet, result)
        except InputError, OSError:
            raise  # A course's faulty template, or a full disk, would spoil every page.
        except Exception as error:  # The marks matter more than the pages.
            message = f"no feedback or statistics ({type(error).__name__}: {error})"
            notices.append(Notice("feedback-failed", result.student.id, "", message))
        return Outcome(Line.of(result), csv_text(gradebook.mark_rows(result)), notices, summary)

    def _write_feedback(self, booklet: Booklet, result: Result) -> None:
        if result.marks:
            page = self.press.feedback(
                booklet,
                result.marks,
                with_solution=self.solutions,
                total=result.total,
                notes=result.remarks,
            )
            feedback_page(self.folder, result.student.id).write_bytes(page)


def _outcomes(job: Job, work: Sequence[Work], progress: Progress) -> Iterator[Outcome]:
    """In order. A student is marked again only if something that bears on them has changed."""
    earlier = Earlier(job.release.results)
    based = list(zip(bases(job.release, job.rulings, job.solutions, work), work, strict=True))
    changed = [each for basis, each in based if basis not in earlier]
    chunks = in_chunks(job, changed, progress)
    marked = chain.from_iterable(chunks)
    with closing(chunks), (job.folder / KEPT).open("wb") as kept:
        for basis, each in based:
            outcome = earlier.carry_over(basis, job.folder) if basis in earlier else next(marked)
            outcome = outcome or job([each])[0]
            kept.write(outcome.packed(basis))
            yield outcome


def mark_class(
    job: Job, work: Sequence[Work], notices: list[Notice], progress: Progress
) -> list[Line]:
    """Write marks.csv, the feedback pages and the report, and add to `notices`."""
    lines: list[Line] = []

    def summaries() -> Iterator[Summary]:
        with (job.folder / "marks.csv").open("wb") as marks:
            marks.write(csv_text([gradebook.MARKS_HEADER]).encode())
            for outcome in _outcomes(job, work, progress):
                lines.append(outcome.line)
                notices.extend(outcome.notices)
                marks.write(outcome.marks.encode(errors="replace"))
                if outcome.summary:
                    yield outcome.summary

    (job.folder / "feedback").mkdir()
    (job.folder / "report.html").write_bytes(class_report(job.release.assignment, summaries()))
    mentioned = {notice.student for notice in notices}
    for at, line in enumerate(lines):
        if line.status == "missing" and line.student in mentioned:
            lines[at] = line._replace(status="not counted")
        elif line.status == "missing":
            notices.append(Notice("missing", line.student, "", "nothing was handed in"))
    return lines
