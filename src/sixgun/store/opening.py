"""Opens the database that `--db` names."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import TypeGuard

from platformdirs import user_data_path
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from sixgun.hosting.saving.store import StoreError
from sixgun.store.database import Database
from sixgun.store.sqlite import open_sqlite


def is_postgres(where: str | None) -> TypeGuard[str]:
    return bool(re.match(r"(jdbc:)?postgres(ql)?(\+\w+)?://", where or "", re.IGNORECASE))


def open_database(where: str | None, create: bool = True) -> Database:
    """Opens a SQLite path or URL, a PostgreSQL URL, or with `None` the default file.

    Without `create`, it refuses a database that does not exist yet.
    """
    if not is_postgres(where):
        file = database_file(where)
        return open_sqlite(file if create else existing(file))
    if not find_spec("psycopg"):
        raise StoreError("PostgreSQL needs psycopg. Install Sixgun with its `postgres` extra.")
    from sixgun.store.postgres import open_postgres

    return open_postgres(where, create)


def database_file(where: str | None) -> Path:
    """Returns the SQLite file for a path, a URL such as `sqlite:///sixgun.db`, or `None`.

    `None` means the default file, in the user's data folder.
    """
    if where is None:
        return _default_file()
    if "://" in where:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() != "sqlite" or url.host:
            # The URL is not repeated, since it may hold a password.
            raise StoreError(
                "The database must be a file's path, sqlite:///PATH or postgresql://..."
            )
        where = url.database or ""
    if where in ("", ":memory:"):
        raise StoreError("The database must be a file, or the tables would be lost on stopping.")
    return full_path(where)


def full_path(path: str | Path) -> Path:
    """Returns the path made absolute, with any leading `~` expanded."""
    # `Path.expanduser` raises for a name such as ~old.db.
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


def existing(file: Path) -> Path:
    """Returns the file, or raises `StoreError` if it does not exist."""
    if not file.exists():
        raise StoreError(f"There is no database at {file}. Name one with --db.")
    return file


def _default_file() -> Path:
    folder = user_data_path("sixgun", appauthor=False)
    try:
        # The file holds every hand, so the folder is its owner's alone.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"Cannot make {folder}: {error.strerror}. Give a file with --db."
        ) from error
    return folder / "sixgun.db"
