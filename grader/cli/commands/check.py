import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from grader.cli.output import counted
from grader.cli.practising import progress_option
from grader.errors import InputError
lazy from grader.course.submissions import Submission, read_answer_file
lazy from grader.marking.marks import Mark
lazy from grader.markup import to_plain
lazy from grader.questions.plain import sheet_text
lazy from grader.questions.sheet import Sheet
lazy from grader.workflows.check import faults, is_practice, mark_practice
lazy from grader.workflows.own_working import Task, check_working
lazy from grader.workflows.practice import hint_for, is_right, outcome

_USUAL = {
    "slope": "Your slope.",
    "intercept": "Your intercept.",
    "r": "Your correlation.",
    "r-squared": "Your R².",
    "residual-se": "Your residual standard error, s.",
    "slope-se": "Your standard error of the slope.",
    "t": "Your t statistic for the slope.",
    "p-value": "Your p-value for the slope.",
    "decision": "'reject' or 'fail to reject'.",
    "slope-interval": "Your interval for the slope, such as '4.5, 5.7'.",
    "intercept-interval": "Your interval for the intercept.",
    "fitted-value": "Your prediction at --at.",
    "mean-interval": "Your interval for the mean response at --at.",
    "prediction-interval": "Your prediction interval at --at.",
}
_SHARE = click.FloatRange(0, 1, min_open=True, max_open=True)


def _usual_answers(function: Callable[..., None]) -> Callable[..., None]:
    for name, description in reversed(_USUAL.items()):
        function = click.option(f"--{name}", metavar="ANSWER", help=description)(function)
    return function


@click.command("check")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--solution", is_flag=True, help="Also show the answers and the working.")
@click.option("--problem", metavar="SPEC", help="A practice problem's file, if not in the bank.")
@progress_option
@click.option("--x", metavar="COL", help="The data file's predictor.")
@click.option("--y", metavar="COL", help="The data file's response.")
@_usual_answers
@click.option(
    "--answer",
    "others",
    metavar="NAME=ANSWER",
    multiple=True,
    help="Any other quantity, such as sxx=10, sse=2.4, f=4.5 or t_star=3.182.",
)
@click.option("--answers", metavar="FILE", help="Your answers as YAML lines such as 'slope: 5.1'.")
@click.option("--null-slope", type=float, help="The slope under H0.  [default: 0]")
@click.option("--alternative", type=click.Choice(["two-sided", "less", "greater"]))
@click.option("--alpha", type=_SHARE, help="The significance level.  [default: 0.05]")
@click.option("--level", type=_SHARE, help="The confidence level.  [default: 0.95]")
@click.option("--at", type=float, help="The x value for a prediction or a residual.")
@click.option("--observed", type=float, help="The observed y value, for a residual.")
def command(
    file: Path,
    solution: bool,
    problem: str | None,
    log_file: Path,
    x: str | None,
    y: str | None,
    others: tuple[str, ...],
    answers: str | None,
    **options: Any,
) -> None:
    """Check an answer file, or your own working on a data file.

    \b
    grader check answers.json
        From a graded handout: is every answer there, and readable?
        From a practice problem: is each one right and, if not, why?
    grader check DATA --x COL --y COL --slope 5.1 --slope-interval "4.5, 5.7"
        Your own working, with named mistakes and follow-through.
    """
    usual = {name: options.pop(name.replace("-", "_")) for name in _USUAL}
    given = {name: text for name, text in usual.items() if text is not None}
    given |= read_answer_file(answers).answers if answers else {}
    given |= {name: text for name, _, text in (each.partition("=") for each in others)}
    if given or x or y or file.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        checked = check_working(file, x, y, given, Task(**options))
        problem_used = checked.sheet.problem
        left_out = f" ({counted(len(checked.skipped), 'row')} left out)" * bool(checked.skipped)
        click.echo(f"Predicting {problem_used.y.name} from {problem_used.x.name}{left_out}.\n")
        _show_marks(checked.sheet, dict(checked.marks), solution)
    else:
        _check_file(read_answer_file(file), log_file, problem, solution)


def _check_file(saved: Submission, log_file: Path, spec: str | None, solution: bool) -> None:
    if is_practice(saved):
        done = mark_practice(saved, log_file, spec, solution)
        _show_marks(done.booklet.sheets[0], {mark.answer: mark for mark in done.marks}, solution)
        return
    found = faults(saved)
    if not found:
        raise InputError("the file holds no answers", saved.source)
    for name, fault in found.items():
        _show(name, saved.answers.get(name, ""), fault)
    if count := sum(map(bool, found.values())):
        raise InputError(f"{counted(count, 'answer')} of {len(found)} to put right", saved.source)
    if saved.shapes:
        click.echo("\nEvery answer is there and can be read.")
    else:
        click.echo("\nNone of these is blank. To know whether any is missing or cannot be read,")
        click.echo("check a file that was saved from the handout itself.")
    click.echo("This is graded work, so nothing has been marked.")


def _show_marks(sheet: Sheet, marks: dict[str, Mark], solution: bool) -> None:
    questions = {field.id: question for question, field in sheet.fields()}
    for name, mark in marks.items():
        verdict = mark.verdict
        named = f" ({', '.join(verdict.mistakes)})" * bool(verdict.mistakes)
        note = f"{hint_for(sheet, questions[mark.answer], mark)} {verdict.detail * solution}"
        _show(name, f"{mark.given}  {outcome(verdict)}{named}".strip(), to_plain(note))
    right = sum(is_right(mark.verdict) for mark in marks.values())
    click.echo(f"\n{right} of {len(marks)} right.", nl=False)
    if solution:
        click.echo(f"\n\n{sheet_text(sheet, with_solution=True)}")
    else:
        click.echo(" Add --solution to see the working." * (right < len(marks)))


def _show(name: str, text: str, note: str) -> None:
    click.echo("".join(c if c.isprintable() else " " for c in f"{name}: {text}"))
    for line in note.strip().splitlines():
        click.echo(textwrap.fill(line, 88, initial_indent="    ", subsequent_indent="    "))
