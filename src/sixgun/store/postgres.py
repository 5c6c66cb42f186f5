"""PostgreSQL, which any number of nodes can share."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine, text
from sqlalchemy.exc import DBAPIError

from sixgun.hosting.store import Hear, StoreError
from sixgun.store.database import READERS, Database, cause_of
from sixgun.store.migrations import REVISIONS, migrate, revision_of

_DEFAULTS: Final = {
    "application_name": "sixgun",
    # A database that has dropped off the network is given up on in seconds, not hours.
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}
_SESSION: Final = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
# A node that freezes in mid-write must not keep its tables from the others.
_WRITING: Final = "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '30s'"
_NOTIFY: Final = text("SELECT pg_notify('sixgun', :news)")
_TABLES_IN_A_NOTIFY: Final = 200  # It holds 8,000 bytes.
_MIGRATING: Final = int.from_bytes(b"sixgun")
_log: Final = logging.getLogger("sixgun")


class Postgres(Database):
    def __init__(self, url: str) -> None:
        asked = _read(url)
        self._address: dict[str, Any] = _DEFAULTS | asked | {"client_encoding": "UTF8"}
        self._node = secrets.token_hex(4)
        make = partial(create_engine, "postgresql+psycopg://", hide_parameters=True)
        reader = make(creator=self._connect, pool_size=READERS, isolation_level="AUTOCOMMIT")
        super().__init__(
            f"PostgreSQL ({_place(asked)})",
            reader,
            reader.execution_options(isolation_level="REPEATABLE READ"),
            # A write that waited for a rival must then see what the rival wrote.
            make(creator=self._connect_to_write, pool_size=1, isolation_level="READ COMMITTED"),
        )

    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        news = [f"{table_id}:{version}" for table_id, version in versions.items()]
        for start in range(0, len(news), _TABLES_IN_A_NOTIFY):
            some = news[start : start + _TABLES_IN_A_NOTIFY]
            db.execute(_NOTIFY, {"news": " ".join([self._node, *some])})

    async def listen(self, hear: Hear) -> None:
        # On a thread, because psycopg cannot use the event loop that Windows has.
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_loop(versions: Mapping[str, int] | None) -> None:
            loop.call_soon_threadsafe(hear, versions)

        threading.Thread(target=self._listen, args=[on_loop, stop], daemon=True).start()
        try:
            await asyncio.Future()
        finally:
            stop.set()

    def _listen(self, hear: Hear, stop: threading.Event) -> None:
        while not stop.is_set():
            # The error is that of an event loop which has closed.
            with suppress(RuntimeError):
                try:
                    self._listen_once(hear, stop)
                except psycopg.Error as error:
                    _log.warning("Cannot hear other nodes: %s", cause_of(error))
            stop.wait(0.5)

    def _listen_once(self, hear: Hear, stop: threading.Event) -> None:
        with self._connect() as db:
            db.execute("LISTEN sixgun")
            hear(None)
            while not stop.is_set():
                for notice in db.notifies(timeout=1):
                    node, _, news = notice.payload.partition(" ")
                    if node != self._node:
                        hear(_versions_in(news))

    def _connect(self) -> psycopg.Connection:
        return psycopg.connect(**self._address, autocommit=True)

    def _connect_to_write(self) -> psycopg.Connection:
        db = self._connect()
        db.execute(f"{_SESSION}; {_WRITING}")
        db.autocommit = False
        return db


def open_postgres(url: str, create: bool = True) -> Postgres:
    """Without `create`, it migrates nothing, since older nodes may be serving from it."""
    database = Postgres(url)
    try:
        with database.writer.begin() as db:
            if db.scalar(text("SHOW server_encoding")) != "UTF8":
                raise StoreError("its encoding must be UTF8")
            if create:
                db.execute(text("SET LOCAL lock_timeout = 0"))
                db.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))
                db.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATING})"))
                migrate(db)
            elif revision_of(db) != REVISIONS[-1]:
                raise StoreError("this release of `sixgun serve` has not yet been run on it")
    except (StoreError, DBAPIError) as error:
        database.dispose()
        raise StoreError(f"Cannot use {database.name}: {cause_of(error)}.") from error
    return database


def _read(url: str) -> dict[str, Any]:
    # No error repeats the URL, or a part of a password that has been mistaken for a host.
    with suppress(psycopg.Error, UnicodeError):
        asked = conninfo_to_dict(f"postgresql://{url.partition('://')[2]}")
        if "@" not in _place(asked):
            return asked
    raise StoreError(
        "The database's URL must be like postgresql://USER:PASSWORD@HOST/NAME, "
        "with any punctuation in the password percent-encoded."
    )


def _place(asked: Mapping[str, Any]) -> str:
    named = ", ".join(
        f"{part} {asked[part]}" for part in ("dbname", "host", "port") if part in asked
    )
    return named.replace("dbname", "database", 1) or "the default database"


def _versions_in(news: str) -> dict[str, int] | None:
    try:
        pairs = (each.split(":") for each in news.split())
        return {table_id: int(version) for table_id, version in pairs} or None
    except ValueError:
        return None
