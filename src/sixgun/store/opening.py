"""From what `--db` says to an open database."""

import re
from importlib.util import find_spec
from typing import TypeGuard

from sixgun.hosting.store import StoreError
from sixgun.store.database import Database
from sixgun.store.sqlite import database_file, existing, open_sqlite


def is_postgres(where: str | None) -> TypeGuard[str]:
    return bool(re.match(r"(jdbc:)?postgres(ql)?(\+\w+)?://", where or "", re.IGNORECASE))


def open_database(where: str | None, create: bool = True) -> Database:
    if not is_postgres(where):
        file = database_file(where)
        return open_sqlite(file if create else existing(file))
    if not find_spec("psycopg"):
        raise StoreError("PostgreSQL needs psycopg. Install Sixgun with its `postgres` extra.")
    from sixgun.store.postgres import open_postgres

    return open_postgres(where, create)
