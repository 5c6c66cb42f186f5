"""Copies every table, with its credentials, from one database to another."""

from typing import Final

from sqlalchemy import func, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from sixgun.games import NotInstalled
from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.errors import Malformed
from sixgun.store.backups.damage import is_damaged
from sixgun.store.backups.taking_back import read_moment, require_a_whole_journal
from sixgun.store.database import Database, cause_of
from sixgun.store.schema import WHOLE, discord_starters, metadata, pictures, push_key, tables
from sixgun.store.sqlite import Sqlite
from sixgun.store.sqlite_file import SQLITE_ERRORS

_CURE: Final = "Try another backup, or `sixgun restore` this one to a new file and transfer that."


def copy_tables(source: Database, target: Database) -> int:
    """Copies all the tables as they were at one moment, or none, and returns how many."""
    try:
        if isinstance(source, Sqlite):
            _require_no_damage(source)
        with source.snapshot.begin() as old, target.transaction() as new:
            for part in metadata.sorted_tables:
                if part in (push_key, discord_starters) and new.scalar(select(part.c.id)):
                    continue  # These belong to a server, and the target's own are in use.
                at_once = 10 if part is pictures else 1000
                rows = old.execute(select(part).execution_options(yield_per=at_once))
                for some in rows.partitions():
                    new.execute(
                        insert(part), [dict(zip(part.c.keys(), row, strict=True)) for row in some]
                    )
            return old.scalar(select(func.count()).select_from(tables).where(WHOLE)) or 0
    except IntegrityError as error:
        raise StoreError(f"Nothing was copied: {target.name} has some of those tables.") from error
    except (SQLAlchemyError, *SQLITE_ERRORS) as error:
        raise StoreError(f"Nothing was copied: {cause_of(error)}.") from error


def _require_no_damage(source: Sqlite) -> None:
    """Refuses a file that is corrupt, or that holds a table which would not open."""
    if is_damaged(source.file):
        raise StoreError(f"Nothing was copied: {source.name} is damaged. {_CURE}")
    with source.snapshot.begin() as db:
        for table_id in db.scalars(select(tables.c.id).where(WHOLE)).all():
            try:
                read_moment(db, table_id)
                require_a_whole_journal(db, table_id)
            except NotInstalled:
                continue  # Only its game could tell, and the table is kept until that is back.
            except Malformed as error:
                why = f"table {table_id} cannot be opened. {error}"
                raise StoreError(f"Nothing was copied: {why} {_CURE}") from error
