import click

from grader.cli.deciding import confirm
lazy from grader.course.term import open_term


@click.command("drop")
@click.argument("release")
@click.argument("part")
@click.option("--full-marks", is_flag=True, help="Keep its points, and give them to everyone.")
@click.option("--reason", default="", help="Kept in the log.")
def command(release: str, part: str, full_marks: bool, reason: str) -> None:
    """Take a part out of everyone's total.

    PART is such as fit.ci. A whole problem, or one answer of a part, can be dropped too.
    """
    with open_term(release) as term:
        decision = term.drop(part, reason, full_marks)
    confirm(release, decision)
