import click

from grader.cli.deciding import confirm
lazy from grader.course.term import open_term


@click.command("withdraw")
@click.argument("release")
@click.argument("file")
@click.option("--reason", default="", help="Kept in the log.")
def command(release: str, file: str, reason: str) -> None:
    """Stop counting submissions that were given to `grade` by mistake.

    FILE is the file, folder or zip, written as it was then. Answers that it replaced count again.
    """
    with open_term(release) as term:
        decision = term.withdraw(file, reason)
    confirm(release, decision)
