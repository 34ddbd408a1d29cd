import click

from grader.cli.deciding import regrade
lazy from grader.workflows.reissue import reissue


@click.command("reissue")
@click.argument("release")
@click.argument("student")
@click.option("--reason", default="", help="Kept in the log.")
def command(release: str, student: str, reason: str) -> None:
    """Give one student new data. Nobody else's files change.

    Their answers to the earlier paper stay on record, but no longer count. This cannot be undone.
    """
    click.echo(f"The new paper to hand out is in {reissue(release, student, reason)}")
    regrade(release)
