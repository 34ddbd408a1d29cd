"""Where a release's records are, and moving them from its folder to PostgreSQL."""

import json
import secrets
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import URL, Connection, make_url, select
from sqlalchemy.exc import ArgumentError

from grader.course.records import schema
from grader.course.records.database import Database, without_password
from grader.course.release import Release
from grader.errors import InputError
from grader.files import write_whole

_LOCAL = "local"  # a release's key in its own SQLite file
_ARRIVED = "arrived"
_BATCH_ROWS = 5_000


def locate(release: Release, url: str | None) -> tuple[Database, str]:
    """The database, and the key that tells this release's rows from those of others."""
    pointer = release.instructor / "database.json"
    if not pointer.exists():
        if url is None:
            return _local(release), _LOCAL
        _move(release, _postgres(url), pointer)
    try:
        stored = json.loads(pointer.read_bytes())
        known, key = stored["url"], stored["release"]
    except ValueError, KeyError, TypeError:
        raise InputError("this file is damaged; restore a backup", pointer) from None
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(Database(_postgres(url or known))))
        with database.reading() as connection:
            if not connection.scalar(select(schema.settings.c.name).filter_by(release=key)):
                message = f"this release's records are not here; they were moved to {known}"
                raise InputError(message, database.name)
        if database.name != known:
            _remember(pointer, database, key)
        on_failure.pop_all()
    return database, key


def _local(release: Release) -> Database:
    path = release.instructor / "records.sqlite"
    return Database(URL.create("sqlite", database=str(path.absolute())))


def _postgres(url: str) -> URL:
    try:
        parsed = make_url(url)
        if parsed.get_backend_name() in ("postgresql", "postgres"):
            return parsed
    except ArgumentError, ValueError:
        pass
    raise InputError("a database URL looks like postgresql://user@host/name")


def _remember(pointer: Path, database: Database, key: str) -> None:
    write_whole(pointer, json.dumps({"url": without_password(database.engine.url), "release": key}))


def _move(release: Release, url: URL, pointer: Path) -> None:
    """Until the pointer is written the SQLite file is the record, so a failure loses nothing."""
    key = f"{release.assignment.spec.id}-{secrets.token_hex(8)}"
    with closing(_local(release)) as old, closing(Database(url)) as new, old.writing() as source:
        if pointer.exists():
            return  # Another process moved them while this one waited.
        with new.writing() as target:
            _copy(source, target, key)
        _remember(pointer, new, key)
        # A server that is still using the old file must fail, not give receipts for lost work.
        for name in schema.metadata.tables:
            source.exec_driver_sql(
                f"CREATE TRIGGER IF NOT EXISTS {name}_moved BEFORE INSERT ON {name} BEGIN "
                "SELECT RAISE(ABORT, 'they have moved to PostgreSQL'); END"
            )


def _copy(source: Connection, target: Connection, key: str) -> None:
    for table in schema.metadata.sorted_tables:
        kept = (column for column in table.c if column.name != "id")
        rows = source.execute(select(*kept).order_by(*table.primary_key)).mappings()
        for batch in rows.partitions(_BATCH_ROWS):
            target.execute(table.insert(), [{**row, "release": key} for row in batch])
    target.execute(schema.settings.insert(), {"release": key, "name": _ARRIVED, "value": ""})
