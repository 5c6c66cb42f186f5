"""Opens a SQLite file so that a commit survives a power cut."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from sixgun.saloon.store import Hear, StoreError
from sixgun.store.copying import whole_or_not_at_all
from sixgun.store.database import READERS, Database, cause_of
from sixgun.store.migrations import REVISIONS, migrate, revision_of, try_writing

# It changes when any other connection commits, and this process writes on only one.
_OTHERS_COMMITS: Final = text("PRAGMA data_version")
_SECONDS_BETWEEN_LOOKS: Final = 0.5
_FAILURES: Final = (StoreError, DBAPIError, sqlite3.Error, OSError)
_log: Final = logging.getLogger("sixgun")


class Sqlite(Database):
    def __init__(self, file: Path) -> None:
        reader = _engine(file, READERS, "BEGIN")
        super().__init__(str(file), reader, reader, _engine(file, 1, "BEGIN IMMEDIATE"))

    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        """Other processes look for themselves."""

    async def listen(self, hear: Hear) -> None:
        seen = None
        while True:
            with suppress(StoreError):
                latest = await self.write(lambda db: db.scalar(_OTHERS_COMMITS))
                if latest != seen:
                    seen = latest
                    hear(None)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def database_file(where: str | None) -> Path:
    """From a path, a URL such as `sqlite:///sixgun.db`, or nothing for the usual place."""
    if where is None:
        return _default_file()
    if "://" in where:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() != "sqlite" or url.host:
            # The URL is not repeated, since it may hold a password.
            raise StoreError(
                "The database must be a file's path, sqlite:///PATH or postgresql://..."
            )
        where = url.database or ""
    if where in ("", ":memory:"):
        raise StoreError("The database must be a file, or the tables would be lost on stopping.")
    return full_path(where)


def full_path(path: str | Path) -> Path:
    # Pathlib's own raises for a name such as ~old.db.
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


def existing(file: Path) -> Path:
    if not file.exists():
        raise StoreError(f"There is no database at {file}. Name one with --db.")
    return file


def open_sqlite(file: Path) -> Sqlite:
    """Makes the file if need be, and migrates it."""
    database = Sqlite(file)
    try:
        if not file.parent.is_dir():
            raise StoreError("its folder does not exist")
        with database.writer.begin() as connection:
            if (revision := revision_of(connection)) not in (None, REVISIONS[-1]):
                backup = file.with_name(f"{file.name}.{revision}.backup")
                back_up(file, backup)
                _log.warning("Upgrading the database. It is kept as it was in %s", backup)
            migrate(connection)
            try_writing(connection)
        # Last, because it alters the file, which is only now known to be ours.
        with closing(database.writer.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")
    except _FAILURES as error:
        database.dispose()
        raise StoreError(f"Cannot use {file} as the database: {cause_of(error)}.") from error
    return database


def back_up(file: Path, backup: Path) -> None:
    """Copies the file as it is at one moment, whatever its release, and holds up no writer."""
    try:
        with whole_or_not_at_all(backup) as new, closing(sqlite3.connect(file)) as db:
            _set_up(db, None)
            # As bytes, since a file's name need not be UTF-8.
            db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(new)])
    except _FAILURES as error:
        raise StoreError(f"Cannot back {file} up to {backup}: {cause_of(error)}.") from error


def _engine(file: Path, connections: int, begin: str) -> Engine:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, pool_size=connections, hide_parameters=True)
    event.listen(engine, "connect", _set_up)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _default_file() -> Path:
    folder = user_data_path("sixgun", appauthor=False)
    try:
        # The file holds every hand, so the folder is its owner's alone.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"Cannot make {folder}: {error.strerror}. Give a file with --db."
        ) from error
    return folder / "sixgun.db"


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, the driver keeps reads and schema changes out of transactions.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # macOS flushes the drive only when asked.
    connection.execute("PRAGMA foreign_keys=ON")
    # Long enough to wait out another process's migration.
    connection.execute("PRAGMA busy_timeout=30000")
