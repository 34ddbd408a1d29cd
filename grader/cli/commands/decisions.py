import click

lazy from grader.course.rulings import describe
lazy from grader.course.term import open_term


@click.command("decisions")
@click.argument("release")
@click.argument("student", required=False)
def command(release: str, student: str | None) -> None:
    """List the overrides, reviews, extensions, drops and other decisions."""
    with open_term(release) as term:
        rulings = term.marker().rulings
        wanted = ("", term.student(student)) if student else None
    listed = [each for each in rulings.log if wanted is None or each.student in wanted]
    for each in listed:
        undone = " (undone)" * (each.number in rulings.undone)
        reason = f": {each.reason}" * bool(each.reason)
        click.echo(
            f"{each.number:>4}  {each.time:%Y-%m-%d %H:%M %Z}  {describe(each)}{undone}{reason}"
        )
    if not listed:
        click.echo("No decisions have been recorded.")
