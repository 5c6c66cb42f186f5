"""Deletes a table from SQLite a few rows at a time.

Overwriting a whole table in one transaction would take as much free room as the table does, and
hold up every other table's moves.
"""

from typing import Final

from sqlalchemy import Connection, LargeBinary, delete, select, tuple_, update

from sixgun.hosting.saving.store import Stale
from sixgun.store.schema import ARRIVING, metadata, tables

_ROWS_AT_ONCE: Final = 100


def hide(table_id: str, version: int, db: Connection) -> None:
    """Marks a table as an abandoned import, which nobody can see and any server clears away."""
    hiding = update(tables).filter_by(id=table_id, version=version)
    if not db.execute(hiding.values(version=ARRIVING, state="", partner_due=False)).rowcount:
        raise Stale


def remove_some_rows(table_id: str, db: Connection) -> bool:
    """Removes a few of a hidden table's rows, and returns whether to call it again."""
    for part in reversed(metadata.sorted_tables):
        if "table_id" in part.c:
            has_pictures = any(isinstance(column.type, LargeBinary) for column in part.c)
            some = select(*part.primary_key).where(part.c.table_id == table_id)
            some = some.limit(1 if has_pictures else _ROWS_AT_ONCE)
            if db.execute(delete(part).where(tuple_(*part.primary_key).in_(some))).rowcount:
                return True
    db.execute(delete(tables).filter_by(id=table_id))
    return False
