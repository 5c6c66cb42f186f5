"""Finds out whether a SQLite file is damaged."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from sixgun.hosting.saving.store import StoreError
from sixgun.store.backups.rows import read_every_row, reading
from sixgun.store.migrations import migrate, revision_of
from sixgun.store.sqlite_file import SQLITE_ERRORS, connect, error_code

_COLUMNS: Final = """
    SELECT part.name, col.name, col.type, col."notnull", col.dflt_value, col.pk,
        link."table", link."to", link.on_delete
    FROM sqlite_master AS part
    JOIN pragma_table_info(part.name) AS col
    LEFT JOIN pragma_foreign_key_list(part.name) AS link ON link."from" = col.name
    WHERE part.type = 'table' AND part.name != 'alembic_version'
"""
_SIGNS_OF_DAMAGE: Final = ("Could not decode to UTF-8", "unsupported file format", "no such column")
"""The complaints about damage that have no error code of their own."""


def is_damaged(file: Path) -> bool:
    """Returns whether the file is corrupt. It refuses another program's, or a newer release's."""
    if not file.exists():
        return False
    try:
        with closing(connect(file)) as raw:
            if raw.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return True
            with reading(raw) as db:
                if (revision := revision_of(db)) and _lacks_a_column(db, revision):
                    return True
                # The integrity check reads no text.
                read_every_row(raw)
                return raw.execute("PRAGMA foreign_key_check").fetchone() is not None
    except (*SQLITE_ERRORS, DBAPIError) as error:
        if _is_damage(error):
            return True
        raise
    except StoreError as error:
        raise StoreError(f"{file} cannot be used, since {error}") from error


def _lacks_a_column(db: Connection, revision: str) -> bool:
    """Returns whether any column is not as its revision made it. Garbled SQL often still parses."""
    with reading(sqlite3.connect("")) as sound:
        migrate(sound, to=revision)
        return not {*sound.exec_driver_sql(_COLUMNS)} <= {*db.exec_driver_sql(_COLUMNS)}


def _is_damage(error: Exception) -> bool:
    return (
        error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, UnicodeDecodeError)
        or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    )
