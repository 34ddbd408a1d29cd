import click

lazy from grader.questions.plain import sheet_text
lazy from grader.workflows.preview import preview


@click.command("preview")
@click.argument("spec")
@click.option("--seed", default="1", help="Any text; another one gives another variant.")
def command(spec: str, seed: str) -> None:
    """Show one variant of a spec, with its key and worked solution.

    SPEC is an assignment file, a problem file or a bank id.
    """
    for sheet in preview(spec, seed).sheets:
        click.echo(sheet_text(sheet, with_solution=True))
