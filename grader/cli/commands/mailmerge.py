import click

lazy from grader.workflows.mail_merge import mail_merge


@click.command("mailmerge")
@click.argument("release")
@click.option("--out", metavar="FILE", help="[default: RELEASE/instructor/mail-merge.csv]")
def command(release: str, out: str | None) -> None:
    """Write a table of each student's address, deadline and files."""
    click.echo(f"Wrote {mail_merge(release, out)}")
