from pathlib import Path

import click

lazy from grader.course.release import feedback_page
lazy from grader.workflows.demo import CLASS_SIZE, demo


@click.command("demo")
@click.argument(
    "folder",
    metavar="[DIR]",
    default="grader-demo",
    type=click.Path(file_okay=False, path_type=Path),
)
def command(folder: Path) -> None:
    """Take a made-up class from spec to gradebook, and say which files to open."""
    done = demo(folder)
    release, student = done.release, done.student
    files = {
        "The assignment": done.spec,
        "One student's handout": release.folder_of(student) / "handout.html",
        "Its worked solution": release.solution_of(student),
        "The class's answers": done.answers,
        "That student's feedback": feedback_page(release.results, student),
        "The gradebook": release.results / "gradebook.csv",
        "The class report": release.results / "report.html",
    }
    click.echo(f"Set and marked a homework for {CLASS_SIZE} made-up students. Open these:\n")
    for label, path in files.items():
        click.echo(f"  {label:25}{path}")
    click.echo("\nTo start your own course: grader init my-course")
