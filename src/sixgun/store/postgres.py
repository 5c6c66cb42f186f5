"""The `Database` for PostgreSQL, which any number of nodes can share."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Final

import psycopg
from psycopg.sql import SQL, Identifier
from sqlalchemy import Connection, create_engine, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.schema import CreateSchema

from sixgun.hosting.saving.store import Hear, Overhear, StoreError
from sixgun.store.database import READERS, Database, cause_of
from sixgun.store.migrations import REVISIONS, migrate, revision_of
from sixgun.store.postgres_urls import place_of, read_url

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
_NOTIFY: Final = text("SELECT pg_notify(:channel, :news)")
_WORDS_IN_A_NOTIFY: Final = 100  # A NOTIFY holds 8,000 bytes.
_MIGRATION_LOCK: Final = int.from_bytes(b"sixgun")
_log: Final = logging.getLogger("sixgun")


class Postgres(Database):
    def __init__(self, url: str) -> None:
        asked, self.schema = read_url(url)
        self._address: dict[str, Any] = _DEFAULTS | asked | {"client_encoding": "UTF8"}
        self._node = secrets.token_hex(4)
        make = partial(create_engine, "postgresql+psycopg://", hide_parameters=True)
        reader = make(creator=self.connect, pool_size=READERS, isolation_level="AUTOCOMMIT")
        super().__init__(
            f"PostgreSQL ({place_of(asked)})",
            reader,
            reader.execution_options(isolation_level="REPEATABLE READ"),
            # A write that waited for a rival must then see what the rival wrote.
            make(creator=self._connect_to_write, pool_size=1, isolation_level="READ COMMITTED"),
        )

    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        self._notify(db, "sixgun", [f"{table}:{version}" for table, version in versions.items()])

    async def tell_nodes(self, words: Sequence[str]) -> None:
        if words:
            await self.read(lambda db: self._notify(db, "sixgun_told", words))

    def _notify(self, db: Connection, channel: str, words: Sequence[str]) -> None:
        for start in range(0, len(words), _WORDS_IN_A_NOTIFY):
            some = words[start : start + _WORDS_IN_A_NOTIFY]
            db.execute(_NOTIFY, {"channel": channel, "news": " ".join([self._node, *some])})

    async def listen(self, hear: Hear) -> None:
        # This listens on a thread, because psycopg cannot use the event loop that Windows has.
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_loop(call: Callable[..., object]) -> Callable[..., object]:
            return lambda *heard: loop.call_soon_threadsafe(call, *heard)

        args = [on_loop(hear), on_loop(self.overhear), stop]
        threading.Thread(target=self._listen, args=args, daemon=True).start()
        try:
            await asyncio.Future()
        finally:
            stop.set()

    def _listen(self, hear: Hear, overhear: Overhear, stop: threading.Event) -> None:
        while not stop.is_set():
            # The callbacks raise `RuntimeError` once the event loop has closed.
            with suppress(RuntimeError):
                try:
                    self._listen_once(hear, overhear, stop)
                except psycopg.Error as error:
                    _log.warning("Cannot hear other nodes: %s", cause_of(error))
            stop.wait(0.5)

    def _listen_once(self, hear: Hear, overhear: Overhear, stop: threading.Event) -> None:
        """Passes on other nodes' notifications until `stop` is set or the connection fails."""
        with self.connect() as db:
            db.execute("LISTEN sixgun_told")
            db.execute("LISTEN sixgun")
            hear(None)
            while not stop.is_set():
                for notice in db.notifies(timeout=1):
                    node, _, news = notice.payload.partition(" ")
                    if node == self._node:
                        continue
                    if notice.channel == "sixgun":
                        hear(_versions_in(news))
                    else:
                        overhear(node, news.split())

    def connect(self) -> psycopg.Connection:
        """Returns a new connection in autocommit mode, outside the pools."""
        db = psycopg.connect(**self._address, autocommit=True)
        if self.schema:
            db.execute(SQL("SET search_path = {}").format(Identifier(self.schema)))
        return db

    def _connect_to_write(self) -> psycopg.Connection:
        db = self.connect()
        db.execute(f"{_SESSION}; {_WRITING}")
        db.autocommit = False
        return db


def open_postgres(url: str, create: bool = True) -> Postgres:
    """Opens a PostgreSQL database, and with `create` migrates it.

    Without `create`, it refuses one that is out of date, since older nodes may be serving from it.
    """
    database = Postgres(url)
    try:
        _require_a_session(database)
        with database.writer.begin() as db:
            if db.scalar(text("SHOW server_encoding")) != "UTF8":
                raise StoreError("its encoding must be UTF8")
            if create:
                db.execute(text("SET LOCAL lock_timeout = 0"))
                db.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))
                db.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                if database.schema and not db.scalar(text("SELECT current_schema()")):
                    db.execute(CreateSchema(database.schema))
                migrate(db)
            elif revision_of(db) != REVISIONS[-1]:
                raise StoreError("this release of `sixgun serve` has not yet been run on it")
    except (StoreError, DBAPIError, psycopg.Error) as error:
        database.dispose()
        raise StoreError(f"Cannot use {database.name}: {cause_of(error)}.") from error
    return database


def _require_a_session(database: Postgres) -> None:
    """Refuses a database that is behind a connection pooler in transaction mode.

    Such a pooler hands one client several sessions, or two clients the same.
    """

    def session(db: psycopg.Connection) -> object:
        return db.execute("SELECT pg_backend_pid()", prepare=False).fetchone()

    with database.connect() as one, database.connect() as other:
        first, again, others = session(one), session(one), session(other)
    if first != again or first == others:
        raise StoreError(
            "it is behind a pooler in transaction mode, such as PgBouncer. "
            "Use its direct address, or a pool in session mode"
        )


def _versions_in(news: str) -> dict[str, int] | None:
    """Parses a notification's `TABLE:VERSION` words, or returns `None` if it cannot."""
    try:
        pairs = (each.split(":") for each in news.split())
        return {table_id: int(version) for table_id, version in pairs} or None
    except ValueError:
        return None
