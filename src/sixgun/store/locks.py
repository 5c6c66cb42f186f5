"""File locks between processes.

Each is an empty SQLite file, because SQLite locks alike on every system, needs no room to do it,
and lets go when a process is killed.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sixgun.hosting.saving.store import DatabaseUnavailable
from sixgun.store.disk import create_like


class Locked(DatabaseUnavailable):
    """Somebody else held a lock for longer than the caller would wait."""


class FileLock:
    """One handle on a lock, for one thread at a time. Closing it releases whatever it holds.

    Each way of taking it waits up to `timeout` seconds, and then raises `Locked(refusal)`.
    """

    def __init__(self, file: Path, owned_like: Path, refusal: str) -> None:
        create_like(file, owned_like)
        self._refusal = refusal
        self._db = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        self._timeout: float | None = None

    def share(self, timeout: float) -> None:
        """Takes the lock in shared mode, which keeps out only `take_exclusive`."""
        self._take("BEGIN", timeout)
        self._run("SELECT * FROM sqlite_master")

    def take_exclusive(self, timeout: float) -> None:
        """Takes the lock so that nobody else can hold it in any way."""
        self._take("BEGIN EXCLUSIVE", timeout)

    @contextmanager
    def turn(self, timeout: float) -> Iterator[None]:
        """Holds a writer's turn for the block. It keeps out other turns, but not sharers."""
        self._take("BEGIN IMMEDIATE", timeout)
        try:
            yield
        finally:
            self._db.rollback()

    def close(self) -> None:
        self._db.close()

    def _take(self, begin: str, timeout: float) -> None:
        if timeout != self._timeout:
            self._run(f"PRAGMA busy_timeout={round(timeout * 1000)}")
            self._run("PRAGMA journal_mode=MEMORY")  # Otherwise each turn would make a file.
            self._timeout = timeout
        self._run(begin)

    def _run(self, statement: str) -> None:
        try:
            self._db.execute(statement).close()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked(self._refusal) from None
            raise


@contextmanager
def holding(lock: FileLock, timeout: float) -> Iterator[None]:
    """Holds a lock exclusively for the block, and then closes it."""
    with closing(lock):
        lock.take_exclusive(timeout)
        yield
