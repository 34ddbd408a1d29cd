from pathlib import Path

import click

lazy from grader.workflows.new_course import init


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a course folder, with a sample problem, assignment and roster."""
    written = ", ".join(path.name for path in init(folder)) or "nothing new"
    click.echo(
        f"Wrote {written}.\n"
        "Keep course-secret.txt private: every student's data comes from it.\n\n"
        "Next, put your own class in roster.csv, then:\n"
        f"  cd {folder}\n"
        "  grader preview homework-1.yaml\n"
        "  grader generate homework-1.yaml --roster roster.csv --out homework-1"
    )
