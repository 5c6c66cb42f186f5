"""Opens a SQLite file so that a commit survives a power cut."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from sixgun.hosting.store import Hear, StoreError, Unusable
from sixgun.store.copying import whole_or_not_at_all
from sixgun.store.database import READERS, Database, cause_of
from sixgun.store.migrations import REVISIONS, migrate, revision_of, try_writing
from sixgun.store.sqlite_file import FileInUse, on_a_network, safe_to_share

_SECONDS_BETWEEN_LOOKS: Final = 0.5
_WAIT_FOR_A_LOCK: Final = "PRAGMA busy_timeout=5000"
_WAIT_FOR_A_MIGRATION: Final = "PRAGMA busy_timeout=30000"
_LOCKED: Final = "another program has locked the database's file"
_CURE: Final = "Whoever runs the server must stop it, and can then use `sixgun restore`"
_SHARED: Final = (
    "Another process has written to the database. With SQLite %s, doing so during a move can, "
    "very rarely, corrupt it. Use 3.51.3 or newer, or PostgreSQL, to run several servers."
)
_COPY: Final = "VACUUM INTO CAST(? AS TEXT)"  # From bytes, since a file's name need not be UTF-8.
_FAILURES: Final = (StoreError, DBAPIError, sqlite3.Error, OSError)
_log: Final = logging.getLogger("sixgun")


class Sqlite(Database):
    def __init__(self, file: Path) -> None:
        reader = _engine(file, READERS, "BEGIN")
        super().__init__(str(file), reader, reader, _engine(file, 1, "BEGIN IMMEDIATE"))
        self.file = file
        self._in_use: FileInUse | None = None
        self._log_to_empty = True  # A server that was killed may have left a deleted table in it.

    def start(self) -> None:
        """Last, because it alters the file, which is only now known to be ours."""
        if (mode := self._keep_a_log()) != "wal" or on_a_network(self.file):
            _log.warning(
                "%s is where SQLite's write-ahead log is not safe, such as on a network drive. "
                "Name a file on this machine's own disk with --db.",
                self.file,
            )
        self._outside_a_transaction("PRAGMA schema_version")  # The first read makes the log.
        self._outside_a_transaction(_WAIT_FOR_A_LOCK)
        self._in_use = FileInUse(self.file, has_log=mode == "wal")

    def _keep_a_log(self) -> str:
        # SQLite does not wait for this lock, which a node that starts beside this one may hold.
        for _ in range(100):
            with suppress(sqlite3.OperationalError):
                return str(self._outside_a_transaction("PRAGMA journal_mode=WAL")[0])
            time.sleep(0.02)
        return str(self._outside_a_transaction("PRAGMA journal_mode=WAL")[0])

    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        """Other processes look for themselves."""

    async def listen(self, hear: Hear) -> None:
        seen, warned = None, safe_to_share()
        while True:
            with suppress(*_FAILURES):
                if (latest := await self.between_writes(self._others_commits)) != seen:
                    if seen is not None and not warned:
                        warned = True
                        _log.warning(_SHARED, sqlite3.sqlite_version)
                    seen = latest
                    hear(None)
                if self._log_to_empty:
                    await self.erase_deleted()
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def erase_deleted(self) -> None:
        self._log_to_empty = True
        with suppress(*_FAILURES):
            await self.between_writes(self._empty_the_log)

    @property
    def is_lost(self) -> bool:
        """Whether only this process's open handles still lead to the tables."""
        return bool(self._in_use and self._in_use.lost())

    def require_usable(self) -> None:
        if file := self._in_use:
            fate = file.lost() or (file.overwritten() and "the database's file was overwritten")
            if fate:
                raise Unusable(f"{fate}. {_CURE}")

    def failure(self, error: SQLAlchemyError) -> StoreError:
        code = getattr(getattr(error, "orig", None), "sqlite_errorcode", None)
        return Unusable(_LOCKED) if code == sqlite3.SQLITE_BUSY else super().failure(error)

    def rescue(self, copy: Path) -> None:
        """Saves a lost file through the writer's handles, so call it `between_writes`."""
        with whole_or_not_at_all(copy) as new:
            self._outside_a_transaction(_COPY, os.fsencode(new))
        # Or SQLite would apply the log to whatever file has the name next.
        self._empty_the_log()

    def dispose(self) -> None:
        super().dispose()
        if self._in_use:
            self._in_use.close()

    def _others_commits(self) -> int:
        """It changes when any other connection commits, and this process writes on only one."""
        self.require_usable()
        return int(self._outside_a_transaction("PRAGMA data_version")[0])

    def _empty_the_log(self) -> None:
        # With no wait, since a long reader would hold up every move. `listen` tries again.
        self._outside_a_transaction("PRAGMA busy_timeout=0")
        try:
            busy, *_ = self._outside_a_transaction("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._outside_a_transaction(_WAIT_FOR_A_LOCK)
        self._log_to_empty = bool(busy)

    def _outside_a_transaction(self, statement: str, *values: object) -> Any:
        with closing(self.writer.raw_connection()) as raw, closing(raw.cursor()) as cursor:
            cursor.execute(statement, values)
            return cursor.fetchone()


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
        database.start()
    except _FAILURES as error:
        database.dispose()
        raise StoreError(f"Cannot use {file} as the database: {cause_of(error)}.") from error
    return database


def back_up(file: Path, backup: Path) -> None:
    """Copies the file as it is at one moment, whatever its release, and holds up no writer."""
    try:
        with whole_or_not_at_all(backup) as new, closing(connect(file)) as db:
            _set_up(db, None)
            db.execute(_COPY, [os.fsencode(new)])
    except _FAILURES as error:
        raise StoreError(f"Cannot back {file} up to {backup}: {cause_of(error)}.") from error


def connect(file: Path) -> sqlite3.Connection:
    """Only to a file that is there."""
    return sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, isolation_level=None)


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
    connection.execute("PRAGMA secure_delete=ON")
    connection.execute(_WAIT_FOR_A_MIGRATION)
