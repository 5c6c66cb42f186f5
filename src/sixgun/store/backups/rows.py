"""Reads one table's rows out of a SQLite file, and loads them into a temporary database.

It finds the SQL tables and columns by inspection, so it works for a database of any revision.
"""

import sqlite3
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, StaticPool, create_engine

from sixgun.store.migrations import migrate
from sixgun.store.schema import ARRIVING

Row: TypeAlias = Sequence[Any]
"""The name of a SQL table, and then the values of one of its rows."""


class Stamp(NamedTuple):
    """A table's version and time of last change. Copies with the same stamp hold the same play."""

    version: int
    changed_at: str

    def is_ahead_of(self, other: "Stamp") -> bool:
        # Both are compared, so that a wrong clock alone cannot make an old copy seem the newer.
        return self.version > other.version and self.changed_at > other.changed_at


def stamps_in(db: sqlite3.Connection, only: str | None = None) -> dict[str, Stamp]:
    """Returns the stamp of every table, or only of one, by id."""
    asked = "SELECT id, version, changed_at FROM tables WHERE version != ?"
    if only is None:
        found = db.execute(asked, [ARRIVING])
    else:
        found = db.execute(f"{asked} AND id = ?", [ARRIVING, only])
    return {table_id: Stamp(version, changed_at) for table_id, version, changed_at in found}


def schema_of(db: sqlite3.Connection) -> list[str]:
    """Returns the statements that make an empty database of the same revision."""
    made = "SELECT sql FROM sqlite_master WHERE type IN ('table', 'index') AND name NOT GLOB ?"
    return [statement for (statement,) in db.execute(f"{made} ORDER BY rowid", ["sqlite_*"])]


def server_rows(db: sqlite3.Connection) -> Iterator[Row]:
    """Yields the rows that belong to no table, such as the revision and the key for Web Push."""
    for name, owner, key in _sql_tables(db):
        if owner is None:
            yield from db.execute(f'SELECT ?, * FROM "{name}" ORDER BY {key}', [name])


def rows_of(db: sqlite3.Connection, table_id: str) -> Generator[Row, None, None]:
    """Yields all that a database of only this table would hold, always in the same order."""
    yield from server_rows(db)
    for name, owner, key in _sql_tables(db):
        if owner is not None:
            asked = f'SELECT ?, * FROM "{name}" WHERE {owner} = ? ORDER BY {key}'
            yield from db.execute(asked, [name, table_id])


def read_every_row(db: sqlite3.Connection) -> None:
    """Raises if any row of the database cannot be read."""
    for name, _, _ in _sql_tables(db):
        for _row in db.execute(f'SELECT * FROM "{name}"'):
            pass


@contextmanager
def scratch_database(schema: Iterable[str], rows: Iterable[Row]) -> Iterator[Connection]:
    """Yields a temporary database of these rows, migrated to this release's revision."""
    # With no name, SQLite uses a temporary file that not even a kill leaves behind.
    raw = sqlite3.connect("")
    with reading(raw) as db:
        for statement in schema:
            raw.execute(statement)
        for name, *values in rows:
            raw.execute(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(values))})', values)
        migrate(db)
        yield db


@contextmanager
def reading(raw: sqlite3.Connection) -> Iterator[Connection]:
    """Yields a SQLAlchemy connection that wraps `raw`, and closes `raw` afterwards."""
    engine = create_engine(
        "sqlite://", creator=lambda: raw, poolclass=StaticPool, hide_parameters=True
    )
    try:
        with engine.connect() as db:
            yield db
    finally:
        engine.dispose()
        raw.close()


def _sql_tables(db: sqlite3.Connection) -> Iterator[tuple[str, str | None, str]]:
    """Yields each SQL table's name, its column for a table's id if it has one, and its key."""
    names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB ? ORDER BY name"
    for (name,) in db.execute(names, ["sqlite_*"]).fetchall():
        columns = dict(db.execute("SELECT name, pk FROM pragma_table_info(?) ORDER BY pk", [name]))
        key = ", ".join(f'"{column}"' for column, place in columns.items() if place) or "rowid"
        if name == "tables":
            yield name, "id", key
        else:
            yield name, "table_id" if "table_id" in columns else None, key
