"""Runs the statements of an ordinary move as cheaply as possible."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import cast

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError


class PlainSql:
    """A statement with `:named` values, which SQLite and PostgreSQL spell alike.

    On SQLite it goes straight to the driver, since SQLAlchemy's own work would cost more than the
    statement does. It is still part of the caller's transaction.
    """

    def __init__(self, sql: str) -> None:
        self._sql, self._text = sql, text(sql)

    def run(self, db: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """Runs the statement once for each row, and returns how many rows that changed."""
        if not rows:
            return 0
        if db.dialect.name != "sqlite":
            return db.execute(self._text, rows).rowcount
        return on_the_driver(db, lambda driver: driver.executemany(self._sql, rows)).rowcount


def on_the_driver(
    db: Connection, work: Callable[[sqlite3.Connection], sqlite3.Cursor]
) -> sqlite3.Cursor:
    """Runs a statement on SQLite's own connection, and raises what SQLAlchemy would have."""
    try:
        return work(cast(sqlite3.Connection, db.connection.dbapi_connection))
    except sqlite3.Error as error:
        raise DBAPIError.instance(None, None, error, sqlite3.Error) from error
