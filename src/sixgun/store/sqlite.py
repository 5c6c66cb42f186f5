"""The `Database` for SQLite. A commit survives a power cut, and processes write in turn.

"The log" here is SQLite's write-ahead log (WAL).
"""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, select
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sixgun.hosting.saving.store import DatabaseUnavailable, Hear, StoreError
from sixgun.store import deleting
from sixgun.store.backups.folder import BackupFolder
from sixgun.store.database import READERS, Database, T, cause_of
from sixgun.store.disk import MIB, DiskFull, Reserve, create_like, free_room, whole_or_not_at_all
from sixgun.store.locks import FileLock
from sixgun.store.migrations import REVISIONS, migrate, revision_of, try_writing
from sixgun.store.plain_sql import on_the_driver
from sixgun.store.schema import tables
from sixgun.store.sqlite_file import (
    SQLITE_ERRORS,
    FileInUse,
    connect,
    error_code,
    journal_mode_for,
    lock_of,
)

FAILURES: Final = (StoreError, DBAPIError, *SQLITE_ERRORS, OSError)
"""The exceptions that using a SQLite file can raise."""

_SECONDS_BETWEEN_POLLS: Final = 0.5
_PAGE: Final = 4096
_SHORT_WAIT: Final = 5
_LONG_WAIT: Final = 30
"""The seconds to wait for another process's migration, or for a reader where there is no log."""
_LOCKED: Final = "another program has locked the database's file"
_RESTORING: Final = "`sixgun restore` is at work on it"
_CURE: Final = "Whoever runs the server must stop it, and can then use `sixgun restore`"
_COPY: Final = "VACUUM INTO CAST(? AS TEXT)"  # From bytes, since a file's name need not be UTF-8.
_log: Final = logging.getLogger("sixgun")


class Sqlite(Database):
    def __init__(self, file: Path) -> None:
        reader = _engine(file, READERS, "BEGIN")
        super().__init__(str(file), reader, reader, _engine(file, 1, "BEGIN IMMEDIATE"))
        self.file = file
        self.backups = BackupFolder(file)
        self.reserve = Reserve(file)
        self._held = ExitStack()
        self._turns: FileLock | None = None
        self._lock_timeout = _LONG_WAIT
        self._in_use: FileInUse | None = None
        self._log_to_empty = True  # A server that was killed may have left a deleted table in it.

    def join_other_processes(self) -> None:
        """Takes the lock that keeps a restore out, and makes processes take turns to write."""
        lock = partial(FileLock, lock_of(self.file), self.file)
        self._held.enter_context(closing(lock(_RESTORING))).share(_SHORT_WAIT)
        self._turns = self._held.enter_context(closing(lock(_LOCKED)))

    def upgrade(self) -> None:
        """Migrates the file, after keeping a copy that the release before can still serve."""
        with self.transaction() as db:
            if (revision := revision_of(db)) not in (None, REVISIONS[-1]):
                copy = self.file.with_name(f"{self.file.name}.{revision}.backup")
                if self._turns:
                    self.backups.make_room(self.file.stat().st_size + MIB)
                back_up(self.file, copy, owned_like=self.file)
                _log.warning("Upgrading the database. It is kept as it was in %s", copy)
            migrate(db)
            try_writing(db)

    def start(self, journal_mode: str) -> None:
        """Sets the journal mode, and starts watching for the file to be lost.

        It is the last step of opening, because it alters a file that must be known to be ours.
        """
        with self._turn():
            has_log = self._set_journal_mode(journal_mode) == "wal"
            self._outside_a_transaction("PRAGMA schema_version")  # The first read makes the log.
        if has_log:
            self._lock_timeout = _SHORT_WAIT
            # Emptying the log can take as much room again, and the reserve must cover that.
            pages = min(1000, self.reserve.full_size // 4 // _PAGE)
            self._outside_a_transaction(f"PRAGMA wal_autocheckpoint={pages}")
        self._set_busy_timeout(self._lock_timeout)
        self._in_use = self._held.enter_context(closing(FileInUse(self.file, has_log)))

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._turn(), self.writer.begin() as db:
            yield db

    async def write(self, work: Callable[[Connection], T]) -> T:
        attempt = partial(self._transact, self.writer, work)
        return await self.between_writes(partial(self._reusing_the_log, attempt))

    async def write_play(self, work: Callable[[Connection], T], *, urgent: bool = False) -> T:
        def write() -> T:
            with self.reserve.lent() if urgent else nullcontext():
                return self._making_room(partial(self._transact, self.writer, work))

        return await self.between_writes(write)

    async def delete_table(self, table_id: str, version: int) -> None:
        """Erases a table from the backups and then the file, so a kill leaves no stray copy."""

        def erase_backups() -> None:
            with self.backups.locked(_LONG_WAIT):
                self.backups.erase(table_id)

        def hide() -> None:
            # A backup may have been made meanwhile. None can come between these two steps.
            with self.backups.locked(_SHORT_WAIT):
                self.backups.erase(table_id)
                self._transact(self.writer, partial(deleting.hide, table_id, version))

        self.require_usable()
        # Play can use the room that this frees inside the file only if the log has some too.
        with self.reserve.lent(leaving=self.reserve.full_size // 8):
            await asyncio.to_thread(erase_backups)
            await self.between_writes(partial(self._making_room, hide))
            # The table is gone by now, and the store's chores clear away any rows that are left.
            with suppress(StoreError):
                while await self.write(partial(deleting.remove_some_rows, table_id)):
                    pass
            await self.erase_deleted()

    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        """Does nothing, since other processes poll the file in `listen`."""

    async def listen(self, hear: Hear) -> None:
        seen = None
        while True:
            with suppress(*FAILURES):
                if (latest := await self.between_writes(self._data_version)) != seen:
                    seen = latest
                    hear(None)
                if self._log_to_empty:
                    await self.erase_deleted()
            await asyncio.sleep(_SECONDS_BETWEEN_POLLS)

    async def erase_deleted(self) -> None:
        self._log_to_empty = True
        with suppress(*FAILURES):
            await self.between_writes(self._empty_the_log)

    @property
    def is_lost(self) -> bool:
        """Whether the file or its log has been deleted, moved or replaced while it was open."""
        return bool(self._in_use and self._in_use.lost())

    def require_usable(self) -> None:
        if file := self._in_use:
            fate = file.lost() or (file.overwritten() and "the database's file was overwritten")
            if fate:
                raise DatabaseUnavailable(f"{fate}. {_CURE}")

    def failure(self, error: SQLAlchemyError) -> StoreError:
        code = error_code(error)
        if code == sqlite3.SQLITE_BUSY:
            return DatabaseUnavailable(_LOCKED)
        # SQLite reports an I/O error when it is the log's index that cannot grow.
        no_room = code == sqlite3.SQLITE_IOERR and free_room(self.file.resolve().parent) < MIB
        return DiskFull() if no_room or code == sqlite3.SQLITE_FULL else super().failure(error)

    def rescue(self) -> Path:
        """Copies a lost file into the backups' folder, and returns the copy's path.

        It reads through the writer's open connection, so call it with `between_writes`.
        """
        with self.backups.locked(_LONG_WAIT):
            copy = self.backups.new_file("rescued", ".db")
            with whole_or_not_at_all(copy, copy.parent) as new:
                self._outside_a_transaction(_COPY, os.fsencode(new))
        # Otherwise SQLite would apply the log to whatever file has the name next.
        self._empty_the_log()
        return copy

    def dispose(self) -> None:
        super().dispose()
        self._held.close()

    def _turn(self) -> AbstractContextManager[object]:
        # SQLite's own lock ends before the checkpoint that may follow a commit, and before 3.51.3
        # another process that wrote just then could corrupt the file. A turn covers both.
        return self._turns.turn(self._lock_timeout) if self._turns else nullcontext()

    def _reusing_the_log(self, write: Callable[[], T]) -> T:
        """Runs a write. If the disk is full, it empties the log and retries once."""
        with suppress(DiskFull):
            return write()
        with suppress(*FAILURES):
            self._empty_the_log()
        return write()

    def _making_room(self, write: Callable[[], T]) -> T:
        """Runs a write. While the disk is full, it removes a backup and retries, if it can."""
        while True:
            try:
                return self._reusing_the_log(write)
            except DiskFull:
                in_use = self._transact(self.reader, lambda db: {*db.scalars(select(tables.c.id))})
                if not self.backups.give_way(in_use):
                    raise

    def _set_journal_mode(self, mode: str) -> str:
        # SQLite does not wait for this lock, which a node that starts beside this one may hold.
        for _ in range(100):
            with suppress(sqlite3.OperationalError):
                return str(self._outside_a_transaction(f"PRAGMA journal_mode={mode}")[0])
            time.sleep(0.02)
        return str(self._outside_a_transaction(f"PRAGMA journal_mode={mode}")[0])

    def _data_version(self) -> int:
        """Returns a number that changes whenever another process commits."""
        self.require_usable()
        return int(self._outside_a_transaction("PRAGMA data_version")[0])

    def _empty_the_log(self) -> None:
        """Checkpoints and truncates the log, or notes that a reader has prevented that."""
        with self._turn():
            # Do not wait, since a long reader would hold up every move. `listen` tries again.
            self._set_busy_timeout(0)
            try:
                busy, *_ = self._outside_a_transaction("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._set_busy_timeout(self._lock_timeout)
        self._log_to_empty = bool(busy)

    def _set_busy_timeout(self, seconds: int) -> None:
        self._outside_a_transaction(f"PRAGMA busy_timeout={seconds * 1000}")

    def _outside_a_transaction(self, statement: str, *values: object) -> Any:
        with closing(self.writer.raw_connection()) as raw, closing(raw.cursor()) as cursor:
            cursor.execute(statement, values)
            return cursor.fetchone()


def open_sqlite(file: Path, *, alone: bool = False) -> Sqlite:
    """Opens a SQLite file, creating and migrating it if need be.

    With `alone`, it takes no lock, since the caller already keeps other processes out.
    """
    database = Sqlite(file)
    try:
        if not file.parent.is_dir():
            raise StoreError("its folder does not exist")
        journal_mode = journal_mode_for(file)
        with database.reserve.lent():
            if not alone:
                database.backups.make_room(MIB)
            create_like(file.resolve(), file.resolve().parent)
            with database.reader.connect() as db:
                revision_of(db)  # Nothing is put beside a file that is not ours.
            database.reader.dispose()  # An open connection would keep the journal mode as it is.
            if not alone:
                database.join_other_processes()
            database.upgrade()
            database.start(journal_mode)
    except FAILURES as error:
        database.dispose()
        raise StoreError(f"Cannot use {file} as the database: {cause_of(error)}.") from error
    return database


def back_up(file: Path, backup: Path, owned_like: Path | None = None) -> None:
    """Copies the whole file as it is at one moment, whatever its release."""
    try:
        with whole_or_not_at_all(backup, owned_like) as new, closing(connect(file)) as db:
            db.execute(_COPY, [os.fsencode(new)])
    except FAILURES as error:
        raise StoreError(f"Cannot back {file} up to {backup}: {cause_of(error)}.") from error


def _engine(file: Path, connections: int, begin: str) -> Engine:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, pool_size=connections, hide_parameters=True)
    event.listen(engine, "connect", _set_up)
    event.listen(engine, "begin", lambda db: on_the_driver(db, lambda it: it.execute(begin)))
    return engine


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, the driver keeps reads and schema changes out of transactions.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout={_LONG_WAIT * 1000}")
    # With a log, EXTRA is FULL. Without one, it also flushes the removal that commits.
    connection.execute("PRAGMA synchronous=EXTRA")
    connection.execute("PRAGMA fullfsync=ON")  # macOS flushes the drive only when asked.
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")
