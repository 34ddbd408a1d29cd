"""Connecting to SQLite or PostgreSQL, with the schema up to date."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError
lazy from alembic.command import upgrade
lazy from alembic.config import Config

from grader.course.records.schema import REVISION, VERSION_TABLE, metadata
from grader.errors import InputError

_WAIT_SECONDS = 30
_CONNECT_SECONDS = 10
_SCHEMA_LOCK = 0x67726164  # any number that other programs are unlikely to lock


class StorageError(InputError):
    """The database failed. Nothing of the change that was being made is kept."""


def without_password(url: URL) -> str:
    bare = URL.create("postgresql", url.username, None, url.host, url.port, url.database, url.query)
    return bare.difference_update_query(["password", "sslpassword"]).render_as_string()


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = url.database if self.is_sqlite else without_password(url)
        # SQLite's own waiting is by ever longer sleeps; threads queue far faster at a lock.
        self._turn: AbstractContextManager[Any] = nullcontext()
        if self.is_sqlite:
            self._turn = threading.Lock()
            self.engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS})
            event.listen(self.engine, "connect", _sync_every_commit)
        else:
            try:
                self.engine = create_engine(
                    url.set(drivername="postgresql+psycopg"),
                    connect_args={"connect_timeout": _CONNECT_SECONDS},
                    pool_pre_ping=True,
                )
            except ImportError:
                message = "PostgreSQL needs its driver: pip install 'psycopg[binary]'"
                raise InputError(message) from None
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            reason = str(error.orig).strip().partition("\n")[0]
            if "password" in reason:
                reason += "; give the password in PGPASSWORD or ~/.pgpass"
            raise StorageError(f"the records cannot be used: {reason}", self.name) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. On SQLite it shuts out every other writer from the start."""
        with self._turn, self.reading() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def _prepare(self) -> None:
        with self.reading() as connection:
            if _revision(connection) == REVISION:
                return
            if self.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
            stored = _revision(connection)
            if stored is None:
                _create(connection)
            elif stored > REVISION:
                raise InputError("a newer grader made these records; upgrade", self.name)
            elif stored < REVISION:
                migrate(connection)


def _sync_every_commit(connection: Any, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    return str(connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) or "")


def _create(connection: Connection) -> None:
    """What `migrate` would make of an empty database, without the cost of importing Alembic."""
    metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(
        f"CREATE TABLE {VERSION_TABLE} (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"
    )
    connection.exec_driver_sql(f"INSERT INTO {VERSION_TABLE} VALUES ('{REVISION}')")


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    upgrade(config, "head")
