"""Locks between processes.

Each is an empty SQLite file, because SQLite locks alike on every system, needs no room to do it,
and lets go when a process is killed.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sixgun.hosting.saving.store import Unusable
from sixgun.store.disk import create_like


class Locked(Unusable):
    """Somebody else held a lock for longer than the caller would wait."""


class FileLock:
    """One handle on a lock, for one thread at a time. Closing it lets go of whatever it holds."""

    def __init__(self, file: Path, owned_like: Path, refusal: str) -> None:
        create_like(file, owned_like)
        self._refusal = refusal
        self._db = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        self._patience: float | None = None

    def share(self, patience: float) -> None:
        """Holds the lock together with any others, which keeps out only `monopolise`."""
        self._take("BEGIN", patience)
        self._run("SELECT * FROM sqlite_master")

    def monopolise(self, patience: float) -> None:
        """Holds the lock alone."""
        self._take("BEGIN EXCLUSIVE", patience)

    @contextmanager
    def turn(self, patience: float) -> Iterator[None]:
        """Keeps out other turns, and leaves those who share the lock alone."""
        self._take("BEGIN IMMEDIATE", patience)
        try:
            yield
        finally:
            self._db.rollback()

    def close(self) -> None:
        self._db.close()

    def _take(self, begin: str, patience: float) -> None:
        if patience != self._patience:
            self._run(f"PRAGMA busy_timeout={round(patience * 1000)}")
            self._run("PRAGMA journal_mode=MEMORY")  # Otherwise each turn would make a file.
            self._patience = patience
        self._run(begin)

    def _run(self, statement: str) -> None:
        try:
            self._db.execute(statement).close()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked(self._refusal) from None
            raise


@contextmanager
def holding(lock: FileLock, patience: float) -> Iterator[None]:
    """Holds a lock alone, and then closes it."""
    with closing(lock):
        lock.monopolise(patience)
        yield
