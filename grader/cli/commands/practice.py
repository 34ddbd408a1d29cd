from pathlib import Path
lazy import threading
lazy import webbrowser

import click

from grader.cli.practising import progress_option
lazy from grader.questions.plain import sheet_text
lazy from grader.web.practice import practice_app
lazy from grader.web.running import LOOPBACK, run
lazy from grader.workflows.check import write_practice_files
lazy from grader.workflows.practice import Practice, new_seed


@click.command("practice")
@click.argument("problem", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Instead of the web app, print one problem and save its files here, for `grader check`.",
)
@progress_option
def command(
    problem: str | None, port: int, no_browser: bool, out: Path | None, log_file: Path
) -> None:
    """Practise in your browser, with fresh data and each answer checked at once.

    PROBLEM is a bank id, a problem file or an assignment file. Without it, choose from the bank.
    """
    practice = Practice(log_file, problem)
    _ = practice.log  # a damaged file is better reported here than in the browser
    if out:
        _in_terminal(practice, out)
        return

    def ready(port: int) -> None:
        url = f"http://{LOOPBACK}:{port}/{'next' * bool(problem)}"
        click.echo(f"Practice is at {url}\nPress Ctrl+C to stop. Your progress is kept.")
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    run(practice_app(practice), LOOPBACK, port, ready)


def _in_terminal(practice: Practice, out: Path) -> None:
    booklet = practice.booklet(practice.next_problem(), new_seed())
    answers, *others = write_practice_files(booklet, out)
    click.echo(sheet_text(booklet.sheets[0], with_solution=False))
    click.echo(f"Also saved as {' and '.join(map(str, others))}.")
    click.echo(f'Type your answers in {answers}, then run: grader check "{answers}"')
