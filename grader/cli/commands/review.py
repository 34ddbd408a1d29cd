import click

from grader.cli.deciding import regrade
from grader.cli.output import counted, progress_bar
from grader.errors import listed
lazy from grader.workflows.review import review


@click.command("review")
@click.argument("release")
@click.argument("table", required=False)
def command(release: str, table: str | None) -> None:
    """Settle the answers that await you, through a table.

    It writes the queue as a table. Fill in the decision column, save, and run it again. Name the
    TABLE if you saved it elsewhere, or as XLSX.
    """
    with progress_bar("students") as progress:
        done = review(release, table, progress)
    if done.stale:
        students = listed(each.student for each in done.stale)
        click.echo(
            f"Left out {counted(len(done.stale), 'decision')} on answers that were settled or "
            f"changed after the table was written ({students})."
        )
    if done.settled:
        click.echo(f"Settled {counted(done.settled, 'answer')}.")
        regrade(release)
    if not done.groups:
        click.echo("No answer awaits review.")
        return
    answers = counted(sum(len(group.items) for group in done.groups), "answer")
    click.echo(
        f"To review: {answers} in {counted(len(done.groups), 'group')}, in {done.table}\n"
        "In the decision column, type ok to accept the suggestion, or type the points.\n"
        "A group's first row decides for all of it; an answer's own row can differ, or say skip.\n"
        "Then save the table and run this command again."
    )
