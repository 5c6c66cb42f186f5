"""The two forms that a backup takes: a list of copies, or a whole SQLite file."""

import mmap
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Final

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection

from sixgun.store.backups.pieces import Pieces
from sixgun.store.backups.rows import (
    Stamp,
    reading,
    rows_of,
    schema_of,
    scratch_database,
    stamps_in,
)
from sixgun.store.migrations import REVISIONS
from sixgun.store.sqlite_file import SQLITE_ERRORS, connect

TIME: Final = "%Y-%m-%d-%H%M%S"
"""The format of the time that starts a backup's name. A dash and a reason may follow."""
_TIME_LENGTH: Final = len("2026-03-14-213000")


class Backup(ABC):
    """One backup, from which any of its tables can be read."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.name = file.stem

    @property
    def made_at(self) -> datetime:
        return datetime.strptime(self.name[:_TIME_LENGTH], TIME)

    @property
    def reason(self) -> str:
        """Why the backup was made: "replaced", "rescued", "damaged", or "" for a routine one."""
        return self.name[_TIME_LENGTH + 1 :]

    @property
    @abstractmethod
    def tables(self) -> dict[str, Stamp] | None:
        """Each table's stamp, by id, or `None` if this release cannot read the backup."""

    @abstractmethod
    def open(self, table_id: str) -> AbstractContextManager[Connection]:
        """Opens a database, of this release's revision, that holds the table and perhaps others."""

    def remove(self) -> None:
        self.file.unlink(missing_ok=True)


class ListedCopy(BaseModel):
    """One table's line in a list of copies."""

    stamp: Stamp
    copy_name: str
    server: str
    """A digest of the rows that belong to no table, which each copy also holds."""


class ListedCopies(BaseModel):
    """The contents of a `CopyList`'s file."""

    tables: dict[str, ListedCopy]


class CopyList(Backup):
    """A backup that is a JSON file, which names one copy of each table."""

    @cached_property
    def entries(self) -> dict[str, ListedCopy] | None:
        """Each table's entry, by id, less tables deleted since. `None` if the file is invalid."""
        try:
            listed = ListedCopies.model_validate_json(self.file.read_bytes()).tables
        except ValidationError:
            return None
        return {key: it for key, it in listed.items() if self._pieces(key).has(it.copy_name)}

    @cached_property
    def tables(self) -> dict[str, Stamp] | None:
        if self.entries is None:
            return None
        return {table_id: entry.stamp for table_id, entry in self.entries.items()}

    def open(self, table_id: str) -> AbstractContextManager[Connection]:
        return self._pieces(table_id).open((self.entries or {})[table_id].copy_name)

    def _pieces(self, table_id: str) -> Pieces:
        return Pieces(self.file.parent / "tables" / table_id)


class WholeFile(Backup):
    """A backup that is a whole SQLite database, of any revision.

    Reading never migrates the file.
    """

    @cached_property
    def tables(self) -> dict[str, Stamp] | None:
        with suppress(*SQLITE_ERRORS), closing(connect(self.file)) as db:
            if _revision(db) in REVISIONS:
                return stamps_in(db)
        return None

    @contextmanager
    def open(self, table_id: str) -> Iterator[Connection]:
        with closing(connect(self.file)) as raw, closing(rows_of(raw, table_id)) as rows:
            if _revision(raw) == REVISIONS[-1]:
                opened = reading(raw)
            else:
                opened = scratch_database(schema_of(raw), rows)
            with opened as db:
                yield db

    def erase(self, table_id: str) -> None:
        """Wipes a table's rows from the file.

        If it cannot, it removes a file that has the table.
        """
        if self.reason != "damaged":
            with suppress(*SQLITE_ERRORS), closing(connect(self.file)) as db:
                db.execute("DELETE FROM tables WHERE id = ?", [table_id])
                return
        if any(_mentions(file, table_id) for file in self._files()):
            self.remove()

    def remove(self) -> None:
        # The file goes last, so that a kill leaves no log that nothing lists.
        for file in reversed(self._files()):
            file.unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return [Path(f"{self.file}{end}") for end in ("", "-wal", "-shm", "-journal")]


def _revision(db: sqlite3.Connection) -> str | None:
    found = db.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(found[0]) if found else None


def _mentions(file: Path, table_id: str) -> bool:
    if not file.exists() or not file.stat().st_size:
        return False
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.find(table_id.encode()) >= 0
