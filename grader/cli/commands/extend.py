import click

from grader.cli.deciding import confirm
lazy from grader.course.term import open_term


@click.command("extend")
@click.argument("release")
@click.argument("student")
@click.argument("until", nargs=-1, metavar="[UNTIL]")
@click.option("--attempts", type=int, metavar="N", help="Allow N more attempts instead.")
@click.option("--reason", default="", help="Kept in the log.")
def command(
    release: str, student: str, until: tuple[str, ...], attempts: int | None, reason: str
) -> None:
    """Give one student a later deadline, or more attempts.

    UNTIL is such as 2026-03-12 17:00, on the assignment's clock. A date alone means 23:59.
    """
    if bool(until) == (attempts is not None):
        raise click.UsageError("give either a new deadline or --attempts")
    with open_term(release) as term:
        if attempts is None:
            decision = term.extend(student, " ".join(until), reason)
        else:
            decision = term.allow_attempts(student, attempts, reason)
    confirm(release, decision)
