from typing import Literal

import click

from grader.cli.output import counted
lazy from grader.spec import bank


@click.command("bank")
@click.argument("word", default="")
@click.option("--topic", help="Only problems with this tag, such as intervals.")
@click.option("--level", type=click.Choice(["intro", "mathematical"]), help="Only this course.")
@click.option("--show", metavar="ID", help="Print one spec, to copy and change.")
def command(
    word: str, topic: str | None, level: Literal["intro", "mathematical"] | None, show: str | None
) -> None:
    """List the ready-made problems and assignments, or those that mention WORD."""
    if show:
        click.echo(bank.text_of(show), nl=False)
        return
    problems = bank.search(word, topic, level)
    width = max((len(problem.id) for problem in problems), default=0)
    for problem in sorted(problems, key=lambda problem: (problem.level, problem.topics[:1])):
        tags = ", ".join((problem.level, *problem.topics))
        click.echo(f"{problem.id:{width}}  {problem.title} ({tags})")
    click.echo(f"\n{counted(len(problems), 'problem')}. See one with `grader preview ID`.")
    if not (topic or level) and (ready := [name for name in bank.assignments() if word in name]):
        click.echo(f"Ready assignments: {', '.join(ready)}")
