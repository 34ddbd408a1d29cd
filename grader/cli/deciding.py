"""What the commands that record a decision share."""

import click

from grader.cli.output import progress_bar
from grader.errors import InputError
lazy from grader.course.records import Decision
lazy from grader.course.release import Release
lazy from grader.course.rulings import describe
lazy from grader.workflows.grade import grade

_SHOWN = 10


def confirm(release: str, decision: Decision) -> None:
    click.echo(f"Decision {decision.number}: {describe(decision)}.")
    regrade(release)


def regrade(release: str) -> None:
    """Results that were written before a decision would be wrong, and might be uploaded."""
    if not Release(release).results.exists():
        return
    try:
        with progress_bar("students") as progress:
            done = grade(release, progress=progress)
    except (InputError, OSError) as error:
        message = f"the decision is recorded, but the results are out of date: {error}"
        raise InputError(f"{message}. Run `grader grade {release}`") from None
    for change in done.changes[:_SHOWN]:
        click.echo(f"  {change.student}: was {change.before}; now {change.after}")
    if len(done.changes) > _SHOWN:
        click.echo(f"  All {len(done.changes):,} changes: {done.release.results / 'changes.csv'}")
    click.echo(f"The results in {done.release.results} are up to date.")
