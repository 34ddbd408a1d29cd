import click

from grader.cli.deciding import regrade
lazy from grader.course.rulings import describe
lazy from grader.course.term import open_term


@click.command("undo")
@click.argument("release")
@click.argument("number", type=int)
@click.option("--reason", default="", help="Kept in the log.")
def command(release: str, number: int, reason: str) -> None:
    """Take back an override, review, extension, drop or withdrawal.

    `grader decisions` lists them by NUMBER.
    """
    with open_term(release) as term:
        click.echo(f"Undone: {describe(term.undo(number, reason))}.")
    regrade(release)
