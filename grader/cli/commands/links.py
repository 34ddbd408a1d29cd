import click

lazy from grader.course.term import open_term
lazy from grader.workflows.links import Links


@click.command("links")
@click.argument("release")
@click.option("--student", metavar="ID", help="Print this student's link.")
@click.option("--instructor", is_flag=True, help="Print your own link.")
@click.option("--renew", is_flag=True, help="Replace that link; the old one stops working.")
@click.option("--revoke", is_flag=True, help="Stop that student's link working.")
@click.option("--url", help="The address that students use. By default, the last one served at.")
def command(
    release: str, student: str | None, instructor: bool, renew: bool, revoke: bool, url: str | None
) -> None:
    """List, print, renew or revoke personal links to the class server.

    Changes take effect at once, even while the server is running.
    """
    if (student and instructor) or (renew and revoke):
        raise click.UsageError("give one of --student and --instructor, and one action at most")
    if (revoke and not student) or (renew and not (student or instructor)):
        raise click.UsageError("say whose link, with --student ID")
    with open_term(release) as term:
        links = Links(term.release, term.records, url)
        who = term.student(student) if student else None
        if who and (renew or revoke):
            (term.records.renew_link if renew else term.records.revoke_link)(who)
        table = links.write()
        if instructor:
            click.echo(links.of_instructor(renew))
        elif who:
            link = links.of_student(term.records.links()[who])
            click.echo(link or f"The link of {who} is revoked; --renew makes a new one.")
        else:
            click.echo(f"Each student's link is in {table}. Send each student only their own.")
