from collections.abc import Iterator

import click

from grader.cli.output import counted, progress_bar
lazy from grader.workflows.validate import ProblemReport, validate


@click.command("validate")
@click.argument("specs", nargs=-1, required=True, metavar="SPEC_OR_FOLDER...")
@click.option(
    "--seeds",
    type=click.IntRange(1, 100_000),
    default=200,
    show_default=True,
    help="How many variants of each problem to try.",
)
def command(specs: tuple[str, ...], seeds: int) -> None:
    """Try specs on many seeds, and report what students would get.

    For each answer it shows the range of the key, how often each decision occurs, and the mistakes
    that land too near the key to be told from it.
    """
    with progress_bar("specs") as progress:
        reports = validate(*specs, seeds=seeds, progress=progress)
    for report in reports:
        if report.seeds:
            click.echo("\n".join(_lines(report)) + "\n")
    if errors := [error for report in reports for error in report.errors]:
        raise click.ClickException("\n".join(dict.fromkeys(errors)))
    click.echo(f"{counted(len(reports), 'problem')} passed on {counted(seeds, 'seed')}.")


def _lines(report: ProblemReport) -> Iterator[str]:
    yield f"{report.problem}: {'failed' if report.errors else 'ok'}"
    width = max(map(len, report.answers))
    for name, answer in report.answers.items():
        outcomes = [f"{what} {n / report.seeds:.0%}" for what, n in answer.outcomes.most_common()]
        if summary := ", ".join(filter(None, (answer.span, *outcomes))):
            yield f"  {name:{width}}  {summary}"
        if answer.undetectable:
            shares = (f"{what} ({share:.0%})" for what, share in answer.undetectable.items())
            yield f"  {'':{width}}    cannot always detect: {', '.join(shares)}"
    yield f"  Redrawn for fair marking: {report.fairness_redraws:.1f} times a variant"
    for reason, share in report.rejections.items():
        yield f"  Thrown away: {share:.1%} of draws, because {reason}"
    yield from (f"  Warning: {warning}" for warning in report.warnings)
