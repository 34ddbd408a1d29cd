from typing import Any
lazy import json

import click

lazy from grader.cli.analysis_report import report
lazy from grader.workflows.solve import solve


@click.command("solve")
@click.argument("data")
@click.option("--x", metavar="COL", help="The predictor's column.")
@click.option("--y", metavar="COL", help="The response's column.")
@click.option("--null-slope", default="0", metavar="C", help="Test H0: slope = C.  [default: 0]")
@click.option("--null-intercept", default="0", metavar="C", help="Test H0: intercept = C.")
@click.option(
    "--alternative",
    type=click.Choice(["two-sided", "less", "greater"]),
    default="two-sided",
    show_default=True,
)
@click.option("--level", default="0.95", show_default=True, help="Tests use alpha = 1 - level.")
@click.option("--at", metavar="X", help="Predict at this x value.")
@click.option("--decimal-mark", type=click.Choice([".", ","]), help="Settles numbers like 1,234.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with exact values.")
def command(data: str, as_json: bool, **options: Any) -> None:
    """Fit a line to a CSV, TSV or XLSX file, with its tests and intervals."""
    analysis = solve(data, **options)
    if not as_json:
        click.echo(report(analysis))
        return
    if analysis.skipped:
        click.echo(f"Note: {len(analysis.skipped)} rows lack a value and are left out.", err=True)
    click.echo(json.dumps(analysis.to_json(), indent=2))
