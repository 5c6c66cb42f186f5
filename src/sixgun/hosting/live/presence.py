"""Tracks which seats are online at each table. It is never saved: nodes broadcast it.

A node broadcasts `TABLE:SEAT,SEAT` for its own sockets, with a `?` after it to have the others
answer. A broadcast expires unless it is repeated.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Final

from sixgun.hosting.hosted_table import HostedTable
from sixgun.hosting.live.following import Follower
from sixgun.hosting.saving.store import Store, StoreError

_SECONDS_BETWEEN_BROADCASTS: Final = 10
_SECONDS_A_BROADCAST_LASTS: Final = 25


class Presence:
    """Keeps each table's `here` up to date, from this node's sockets and others' broadcasts."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[str, HostedTable] = {}
        """The tables that have a socket on this node, by id."""
        self._heard: dict[str, dict[str, tuple[list[str], float]]] = {}
        """Other nodes' broadcasts, by table and node: the seats, and when that expires."""
        self._unsent: dict[str, str] = {}
        self._has_unsent = asyncio.Event()
        store.overhear(self._hear)

    @contextmanager
    def visit(self, follower: Follower) -> Iterator[Follower]:
        """Has the follower follow its table, and counts its seat as online, within the block."""
        table = follower.table
        try:
            with follower:
                self._tables[table.id] = table
                self._update_here(table)
                self._queue_broadcast(table, ask=True)
                yield follower
        finally:
            self._update_here(table)
            self._queue_broadcast(table)
            if not table.followers:
                self._tables.pop(table.id, None)
                self._heard.pop(table.id, None)

    def wake_everybody(self) -> None:
        for table in self._tables.values():
            table.wake_followers()

    async def keep_telling(self) -> None:
        """Broadcasts this node's seats, on each change and at intervals, until it is cancelled."""
        while True:
            for table in self._tables.values():
                self._update_here(table)
                self._queue_broadcast(table)
            again = time.monotonic() + _SECONDS_BETWEEN_BROADCASTS
            while (left := again - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._has_unsent.wait()
                self._has_unsent.clear()
                words, self._unsent = list(self._unsent.values()), {}
                with suppress(StoreError):
                    await self._store.tell_nodes(words)

    def _hear(self, node: str, words: Sequence[str]) -> None:
        for word in words:
            table_id, _, seats = word.rstrip("?").partition(":")
            if table := self._tables.get(table_id):
                until = time.monotonic() + _SECONDS_A_BROADCAST_LASTS
                self._heard.setdefault(table_id, {})[node] = seats.split(","), until
                self._update_here(table)
                if word.endswith("?"):
                    self._queue_broadcast(table)

    def _queue_broadcast(self, table: HostedTable, *, ask: bool = False) -> None:
        """Queues a broadcast of this node's seats. With `ask`, other nodes answer with theirs."""
        ask = ask or self._unsent.get(table.id, "").endswith("?")
        self._unsent[table.id] = f"{table.id}:{','.join(_local_seats(table))}"
        if ask:
            self._unsent[table.id] += "?"
        self._has_unsent.set()

    def _update_here(self, table: HostedTable) -> None:
        """Recomputes `table.here`, and wakes the table's followers if it has changed."""
        heard, now = self._heard.get(table.id, {}).values(), time.monotonic()
        elsewhere = {seat for seats, until in heard if until > now for seat in seats if seat}
        if (here := sorted(_local_seats(table) | elsewhere)) != table.here:
            table.here = here
            table.wake_followers()


def _local_seats(table: HostedTable) -> set[str]:
    return {sight.seat for sight in table.followers.values() if sight.seat}
