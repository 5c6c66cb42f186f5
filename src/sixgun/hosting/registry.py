"""All the tables on one server. Each is read from the store when it is first asked for."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple
from weakref import WeakValueDictionary

from sixgun.hosting.access.credentials import HOST, INVITE, Credential, Grant, key_of, new_token
from sixgun.hosting.hosted_table import HostedTable, NoTable
from sixgun.hosting.partners import Partners
from sixgun.hosting.saving.rows import Stored
from sixgun.hosting.saving.store import Change, Store, StoreError
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot

MOST_IDLE: Final = 1000
"""The most tables that stay in memory when no socket is following them."""

_SECONDS_BETWEEN_POLLS: Final = 5
_SECONDS_BETWEEN_WAKINGS: Final = 30
_log = logging.getLogger("sixgun")


class Started(NamedTuple):
    """A new table's id and tokens."""

    id: str
    invite: str
    host_token: str
    seat_tokens: dict[str, str]
    """A token for each seat that a person already has, by seat."""


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_table(
    table_id: str, snapshot: Snapshot, records: Sequence[Record]
) -> tuple[Started, Change]:
    """Returns a new table's tokens, and the change that saves it."""
    state = snapshot.state
    seats = {seat: new_token() for seat in state.people}
    new = Started(table_id, new_token(), new_token(), seats)
    tokens = {INVITE: new.invite, HOST: new.host_token}
    tokens |= {Grant("seat", seat): token for seat, token in seats.items()}
    return new, Change(
        table_id=table_id,
        version=snapshot.version,
        rows=Stored().then(snapshot)[1],
        records=records,
        credentials={key_of(token): Credential(grant) for grant, token in tokens.items()},
        partner_due=bool(state.partners),
        new=True,
    )


class Registry:
    """Creates and finds tables, and caches the open ones in memory."""

    def __init__(self, store: Store, partners: Partners | None = None, idle: float = 300) -> None:
        """`idle` is how many seconds a table with no followers stays cached after its last use."""
        self._store, self._partners, self._idle = store, partners, idle
        # Weak, so that a table stays just as long as a socket, a request or `_last_used` has it.
        self._tables = WeakValueDictionary[str, HostedTable]()
        self._last_used = OrderedDict[HostedTable, float]()
        self._poll_now = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def in_memory(self) -> int:
        """The number of tables that are open in this process."""
        return len(self._tables)

    async def start(
        self, snapshot: Snapshot, records: Sequence[Record] = (), pictures: Mapping[str, bytes] = {}
    ) -> Started:
        """Saves a new table with its pictures, and returns its id and tokens."""
        started, change = new_table(new_table_id(), snapshot, records)
        await self._store.write(change._replace(pictures=pictures))
        return started

    async def find(self, table_id: str) -> HostedTable:
        """Returns a table from the cache or the store, or raises `NoTable`. It may be behind."""
        table = self._tables.get(table_id) or await self._open(table_id)
        self._last_used[table] = time.monotonic()
        self._last_used.move_to_end(table)
        if len(self._last_used) > MOST_IDLE:
            self._last_used.popitem(last=False)
        return table

    async def keep_watch(self) -> None:
        """Runs the background work until it is cancelled.

        It loads other processes' writes, evicts idle tables, runs the store's chores, and wakes
        partners whose moves were left unmade.
        """
        self._spawn(self._store.listen(self._hear))
        self._spawn(self._store.keep_up())
        self._spawn(self._wake_partners())
        try:
            while True:
                self._poll_now.clear()
                self._evict_idle_tables()
                await _logging_errors(self._look_for_missed_changes())
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(self._idle, _SECONDS_BETWEEN_POLLS)):
                        await self._poll_now.wait()
        finally:
            for task in self._tasks:
                task.cancel()

    async def _open(self, table_id: str) -> HostedTable:
        saved = await self._store.load(table_id) if table_id.isalnum() else None
        if saved is None:
            raise NoTable("There is no such table on this server.")
        table = HostedTable(table_id, self._store, saved, self._changed)
        # Another request may have opened it, and played on, while this one was reading.
        table = self._tables.setdefault(table_id, table)
        self._changed(table)
        return table

    def _hear(self, versions: Mapping[str, int] | None) -> None:
        """Brings followed tables up to the versions that other processes have written."""
        if versions is None:
            self._poll_now.set()
        for table_id, version in (versions or {}).items():
            # Any other table catches up when it is next asked for.
            if (table := self._tables.get(table_id)) and table.followers:
                self._spawn(table.reach(version))

    async def _look_for_missed_changes(self) -> None:
        followed = [table for table in self._tables.values() if table.followers]
        stored = await self._store.versions([table.id for table in followed])
        for table in followed:
            if stored.get(table.id) != table.now.version:
                self._spawn(table.refresh())

    async def _wake_partners(self) -> None:
        async def wake(table_id: str) -> None:
            table = await self.find(table_id)
            await table.refresh()
            self._changed(table)

        async def wake_all() -> None:
            for table_id in await self._store.partner_due():
                await _logging_errors(wake(table_id))

        while True:
            await _logging_errors(wake_all())
            await asyncio.sleep(_SECONDS_BETWEEN_WAKINGS)

    def _evict_idle_tables(self) -> None:
        long_ago = time.monotonic() - self._idle
        while self._last_used and next(iter(self._last_used.values())) < long_ago:
            self._last_used.popitem(last=False)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)

    def _changed(self, table: HostedTable) -> None:
        if table.deleted:
            self._tables.pop(table.id, None)
            self._last_used.pop(table, None)
        elif self._partners and table.now.state.partners:
            self._partners.wake(table)


async def _logging_errors(work: Coroutine[Any, Any, None]) -> None:
    """Awaits `work`, and logs any exception instead of raising it."""
    try:
        await work
    except Exception as error:
        _report(error)


def _report(error: BaseException) -> None:
    if isinstance(error, StoreError):
        _log.error("The database failed: %s", error)
    elif not isinstance(error, NoTable):
        _log.error("Keeping watch went wrong.", exc_info=error)
