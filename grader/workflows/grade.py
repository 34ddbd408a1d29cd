"""From submissions to a gradebook. Running it again brings every result up to date."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from grader.course import gradebook
from grader.course.gradebook import Change, Line
from grader.course.recording import Batch, read_batch
from grader.course.records import Notice
from grader.course.release import Release
from grader.course.term import open_term
from grader.errors import InputError, listed
from grader.spec.loading import load
from grader.tables import write_table
from grader.workflows.marking_run import Job, mark_class
from grader.workflows.progress import Progress, silently
from grader.workflows.results_folder import new_results
lazy from grader.workflows.generate import adopt_spec

_SOLUTIONS = ".solutions"


@dataclass(frozen=True)
class Graded:
    release: Release
    lines: Sequence[Line]
    notices: Sequence[Notice]
    changes: Sequence[Change]  # since the last run
    added: int  # submissions that were new
    known: int
    lms_gradebook: Path | None
    with_solutions: bool
    notes: tuple[str, ...]

    @property
    def statuses(self) -> Counter[str]:
        return Counter(line.status for line in self.lines)


def grade(
    release: str | PathLike[str],
    *submissions: str | PathLike[str],
    spec: str | PathLike[str] | None = None,
    solutions: bool | None = None,
    again: bool = False,
    database: str | None = None,
    progress: Progress = silently,
) -> Graded:
    """Record the submissions, mark the class, and replace the release's results.

    `spec` is a corrected spec to mark by. `solutions` puts them in the feedback pages or takes
    them out, from now on. With `again`, these files count even over later corrections.
    """
    with open_term(release, database) as term, term.release.locked():
        opened = term.release
        notes = list(_settle_spec(opened, spec))
        rulings, batch = term.marker().rulings, Batch()
        if submissions:
            batch = read_batch(opened, submissions, term.recorded(), rulings, again)
            term.records.take_in(batch.attempts, batch.notices)
        added, batch.attempts = len(batch.attempts), []
        work, notices = term.work(), term.records.notices()
        term.records.close()  # A connection must not pass into the worker processes.
        with new_results(opened) as folder:
            shown = _shows_solutions(opened, folder, solutions)
            lines = mark_class(Job(opened, rulings, folder, shown), work, notices, progress)
            gradebook.write_gradebook(folder / "gradebook.csv", opened, lines)
            lms = gradebook.write_for_lms(folder, opened, lines)
            changes = gradebook.write_changes(folder / "changes.csv", opened.results, lines)
            write_table(folder / "notices.csv", Notice._fields, notices)
    notes += _batch_notes(batch)
    lms_path = opened.results / lms if lms else None
    return Graded(
        opened, lines, notices, changes, added, batch.known, lms_path, shown, tuple(notes)
    )


def _settle_spec(release: Release, spec: str | PathLike[str] | None) -> Iterator[str]:
    if spec is not None:
        if adopt_spec(release, spec):
            yield "the corrected spec now marks this release"
    elif (path := release.assignment.path).is_file():
        try:
            differs = load(path).texts != release.assignment.texts
        except InputError:
            differs = True
        if differs:
            yield (
                f"{path} has been edited, but these marks follow the release's own copy; "
                "to mark by the edited one, give it with --spec"
            )


def _shows_solutions(release: Release, folder: Path, asked: bool | None) -> bool:
    """The instructor's last word on it, or else the spec's."""
    if asked is None and (earlier := release.results / _SOLUTIONS).exists():
        asked = earlier.read_bytes() == b"True"
    if asked is None:
        return release.assignment.spec.show_solutions
    (folder / _SOLUTIONS).write_bytes(str(asked).encode())
    return asked


def _batch_notes(batch: Batch) -> Iterator[str]:
    if batch.replaced:
        yield f"these files replace the earlier answers of {listed(batch.replaced)}"
    if batch.outdated:
        yield (
            f"a correction recorded since these files were last read still counts for "
            f"{listed(batch.outdated)}; to go back to these files, add --again"
        )
