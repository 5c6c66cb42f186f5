"""Alembic migrations. A revision is the number that its file's name starts with."""

from pathlib import Path
from typing import Final

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import InvalidRequestError

from sixgun.hosting.saving.store import StoreError
from sixgun.store.schema import metadata

_HERE: Final = Path(__file__).parent
REVISIONS: Final = sorted(file.name[:4] for file in _HERE.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """Returns the database's revision, or `None` if it is empty.

    It refuses a database that is another program's, or a newer release's.
    """
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names or "tables" not in names:
        raise StoreError("it belongs to some other program")
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in REVISIONS:
        raise StoreError("it is from a newer release of Sixgun, so upgrade this one")
    return revision


def try_writing(connection: Connection) -> None:
    """Rewrites a row unchanged, to find out whether the database is read-only or its disk full."""
    connection.execute(text("UPDATE alembic_version SET version_num = version_num"))


def migrate(connection: Connection, to: str | None = None) -> None:
    """Brings the database up to date, or `to` a revision, inside the caller's transaction."""
    to = to or REVISIONS[-1]
    if (revision := revision_of(connection)) == to:
        return
    # Alembic is slow to import, and most starts have no use for it.
    if revision is None and to == REVISIONS[-1] and connection.dialect.name == "sqlite":
        metadata.create_all(connection, checkfirst=False)
        connection.execute(text("CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY)"))
        connection.execute(text("INSERT INTO alembic_version VALUES (:it)"), {"it": to})
        return
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_HERE).replace("%", "%%"))
    try:
        command.upgrade(settings, to)
    except (LookupError, TypeError, ValueError, InvalidRequestError) as error:
        raise StoreError("it is damaged, so it cannot be upgraded") from error
