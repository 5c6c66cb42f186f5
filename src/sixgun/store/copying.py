"""Copies every table, with its credentials, from one database to another."""

from sqlalchemy import func, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from sixgun.hosting.saving.store import StoreError
from sixgun.store.database import Database, cause_of
from sixgun.store.schema import WHOLE, discord_starters, metadata, pictures, push_key, tables


def copy_tables(source: Database, target: Database) -> int:
    """Copies all the tables as they were at one moment, or none, and returns how many."""
    try:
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
    except SQLAlchemyError as error:
        raise StoreError(f"Nothing was copied: {cause_of(error)}.") from error
