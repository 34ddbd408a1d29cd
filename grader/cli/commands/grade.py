from collections import Counter
from collections.abc import Iterator

import click

from grader.cli.output import counted, progress_bar
lazy from grader.course.specimens import points_on_offer
lazy from grader.workflows.grade import Graded, grade

_SHOWN = 8
# A count says enough of these.
_ROUTINE = ("missing", "late", "no-time")


@click.command("grade")
@click.argument("release")
@click.argument("submissions", nargs=-1)
@click.option("--spec", metavar="FILE", help="Mark by this corrected spec from now on.")
@click.option(
    "--solutions/--no-solutions", default=None, help="Show them in feedback pages, from now on."
)
@click.option("--again", is_flag=True, help="Let these files count over later corrections.")
@click.option(
    "--database", metavar="URL", help="Move the records to PostgreSQL, and keep them there."
)
def command(
    release: str,
    submissions: tuple[str, ...],
    spec: str | None,
    solutions: bool | None,
    again: bool,
    database: str | None,
) -> None:
    """Mark submissions, and write the gradebook, feedback and class report.

    SUBMISSIONS are tables, answer files, folders or an LMS's zip. They are recorded once, so give
    only new ones, or none to regrade.
    """
    with progress_bar("students") as progress:
        done = grade(
            release,
            *submissions,
            spec=spec,
            solutions=solutions,
            again=again,
            database=database,
            progress=progress,
        )
    click.echo("\n".join(summary(done)))


def summary(done: Graded) -> Iterator[str]:
    results = done.release.results
    if done.added or done.known:
        known = f"; {done.known:,} had been recorded before" * bool(done.known)
        yield f"Recorded {counted(done.added, 'new submission')}{known}."
    yield from (f"Note: {note}." for note in done.notes)
    statuses = ", ".join(f"{number:,} {status}" for status, number in done.statuses.items())
    yield f"{counted(len(done.lines), 'student')}: {statuses or 'nothing has been handed in'}."
    if done.notices:
        kinds = Counter(notice.kind for notice in done.notices)
        listed = ", ".join(f"{number:,} {kind}" for kind, number in kinds.items())
        yield f"To look at ({listed}): {results / 'notices.csv'}"
        unusual = [notice for notice in done.notices if notice.kind not in _ROUTINE]
        for notice in unusual[:_SHOWN]:
            who = f" ({notice.student})" * bool(notice.student)
            line = f"  {notice.source}{who}: {notice.message}"
            yield "".join(each if each.isprintable() else " " for each in line)
    if done.changes:
        yield f"Marks changed for {len(done.changes):,}: {results / 'changes.csv'}"
    if done.statuses["awaiting review"]:
        left = ", and they have no score in the LMS file" * bool(done.lms_gradebook)
        yield f"Totals that await review are not final{left}."
        yield f"  To review:      grader review {done.release.path}"
    yield f"  Gradebook:      {results / 'gradebook.csv'}"
    if done.lms_gradebook:
        maximum = f"{float(points_on_offer(done.release)):g}"
        yield f"  For your LMS:   {done.lms_gradebook} (its column there must be out of {maximum})"
    yield f"  Every answer:   {results / 'marks.csv'}"
    shown = "with" if done.with_solutions else "without"
    yield f"  Feedback:       {results / 'feedback'} (a page each, {shown} solutions)"
    yield f"  Class report:   {results / 'report.html'}"
