import sys
from collections.abc import Iterator
from contextlib import closing

import click

from grader.cli.output import counted
lazy from grader.web.classroom import Classroom
lazy from grader.web.running import is_loopback, own_address, run
lazy from grader.web.server import class_app
lazy from grader.workflows.links import Links, clean_address


@click.command("serve")
@click.argument("release")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--url", help="The address that students use, if a proxy stands in front.")
@click.option(
    "--database", metavar="URL", help="Move the records to PostgreSQL, and keep them there."
)
def command(release: str, port: int, host: str, url: str | None, database: str | None) -> None:
    """Run the class server: students work, check and submit, and you mark.

    Each student's personal link is written to RELEASE/instructor/links.csv.
    """
    public = clean_address(url) if url else ""
    with closing(Classroom(release, database)) as classroom:

        def ready(port: int) -> None:
            own = own_address(host, port)
            classroom.address = public or own
            links = classroom.links()
            links.write()
            click.echo("\n".join(_announcement(links, own, is_loopback(host))))

        threads = 1 if classroom.records.database.is_sqlite else 4
        run(class_app(classroom, public, is_loopback(host)), host, port, ready, public, threads)


def _announcement(links: Links, own: str, loopback: bool) -> Iterator[str]:
    release = links.release
    students = counted(len(release.students), "student")
    yield f"Serving {release.assignment.title} to {students} at {own}/"
    if proxied := links.address != own:
        yield f"  Public address:  {links.address}/"
    yield f"  Students' links: {links.file}"
    if sys.stdout.isatty():
        yield f"  Your own link:   {links.of_instructor()}"
    else:  # this may be a log
        yield f'  Your own link:   run grader links "{release.path}" --instructor'
    if loopback and not proxied:
        yield "Only this computer can reach it. For a class, see --url and --host."
    elif not links.address.startswith("https:"):
        yield "Warning: without HTTPS, others on the network can read links and answers."
    yield "Press Ctrl+C to stop."
