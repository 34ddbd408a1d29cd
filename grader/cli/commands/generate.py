from typing import Literal

import click

from grader.cli.output import counted, progress_bar
lazy from grader.workflows.generate import generate


@click.command("generate")
@click.argument("spec")
@click.option("--roster", metavar="FILE", help="A class list with an id column, or an LMS export.")
@click.option("--versions", type=int, metavar="N", help="Make N versions of a paper exam instead.")
@click.option("--out", required=True, metavar="RELEASE", help="The folder to write.")
@click.option("--seed", help="Stands in for the course secret, for runs that must repeat.")
@click.option("--format", type=click.Choice(["html", "pdf"]), help="Of handouts.  [default: html]")
def command(
    spec: str,
    roster: str | None,
    versions: int | None,
    out: str,
    seed: str | None,
    format: Literal["html", "pdf"] | None,
) -> None:
    """Make each student's own handout and data, with keys and solutions.

    SPEC is an assignment file, a problem file or a bank id. Run it again to add late enrolments
    or to correct the marking; what has been handed out is never replaced.
    """
    with progress_bar("students") as progress:
        done = generate(
            spec, out, roster=roster, versions=versions, seed=seed, format=format, progress=progress
        )
    for note in done.notes:
        click.echo(f"Note: {note}.")
    kept = f", and kept the {done.kept:,} already made" * bool(done.kept)
    click.echo(f"Made {counted(done.added, 'version' if versions else 'paper')}{kept}.")
    click.echo(f"  To hand out:    {done.release.path / 'students'} (a folder each)")
    click.echo(f"  Keep private:   {done.release.instructor} (keys and solutions)")
    if (exam := done.release.instructor / "exam.pdf").exists():
        click.echo(f"  To print:       {exam}")
