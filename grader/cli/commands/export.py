from textwrap import fill

import click

from grader.cli.output import counted, progress_bar
lazy from grader.workflows.export import Target, export


@click.command("export")
@click.argument("release")
@click.option(
    "--to",
    required=True,
    type=click.Choice(["moodle", "canvas", "gradescope", "practice"], case_sensitive=False),
    help="The system that will take it.",
)
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    help="A .xml file for Moodle, and otherwise a .zip file. For practice, a folder will do.",
)
@click.option("--variants", type=int, help="Practice: pages for each problem. By default 20.")
@click.option("--seed", help="Practice: any text, to get the same pages again.")
@click.option(
    "--include-fixed",
    is_flag=True,
    help="Practice: keep problems with fixed data, whose answers are the same on every paper.",
)
def command(
    release: str,
    to: Target,
    out: str,
    variants: int | None,
    seed: str | None,
    include_fixed: bool,
) -> None:
    """Write a release for Moodle, Canvas or Gradescope, or as practice pages.

    For practice, RELEASE may also be an assignment file, a problem file or a bank id.
    """
    noun = "page" if to == "practice" else "paper"
    with progress_bar(f"{noun}s") as progress:
        done = export(
            release,
            to,
            out,
            variants=variants,
            seed=seed,
            include_fixed=include_fixed,
            progress=progress,
        )
    click.echo(f"Wrote {counted(done.count, noun)} to {done.path}.")
    for heading, lines in (("Next", done.notes), ("Unlike `grader grade`", done.limits)):
        if lines:
            click.echo(f"\n{heading}:")
        for line in lines:
            click.echo(
                fill(
                    line,
                    100,
                    initial_indent="  - ",
                    subsequent_indent="    ",
                    break_on_hyphens=False,
                )
            )
