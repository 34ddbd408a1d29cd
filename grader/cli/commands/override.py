import click

from grader.cli.deciding import confirm
lazy from grader.course.term import open_term


@click.command("override")
@click.argument("release")
@click.argument("student")
@click.argument("answer")
@click.argument("points")
@click.option("--reason", required=True, help="Kept in the log. The student does not see it.")
def command(release: str, student: str, answer: str, points: str, reason: str) -> None:
    """Set a student's points for one answer, or their total.

    ANSWER is an id such as fit.b1, or `total`. POINTS is such as 1.5 or 75%. The override survives
    regrading, and lapses if the student hands in another answer. `grader undo` takes it back.
    """
    with open_term(release) as term:
        decision = term.override(student, answer, points, reason)
    confirm(release, decision)
