"""Who is at each table now. It is never saved: nodes tell each other, and what is not told lapses.

A node tells `TABLE:SEAT,SEAT` for its own sockets, with a `?` after it to have the others answer.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Final

from sixgun.hosting.hosted_table import HostedTable
from sixgun.hosting.live.following import Follower
from sixgun.hosting.saving.store import Store, StoreError

_SECONDS_BETWEEN_TELLINGS: Final = 10
_BELIEVED_FOR: Final = 25


class Presence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[str, HostedTable] = {}
        """Those with a socket on this node."""
        self._heard: dict[str, dict[str, tuple[list[str], float]]] = {}
        """By table and node: the seats, and until when."""
        self._untold: dict[str, str] = {}
        self._stirred = asyncio.Event()
        store.overhear(self._hear)

    @contextmanager
    def visit(self, follower: Follower) -> Iterator[Follower]:
        table = follower.table
        try:
            with follower:
                self._tables[table.id] = table
                self._count(table)
                self._tell(table, ask=True)
                yield follower
        finally:
            self._count(table)
            self._tell(table)
            if not table.followers:
                self._tables.pop(table.id, None)
                self._heard.pop(table.id, None)

    def wake_everybody(self) -> None:
        for table in self._tables.values():
            table.wake_followers()

    async def keep_telling(self) -> None:
        while True:
            for table in self._tables.values():
                self._count(table)
                self._tell(table)
            again = time.monotonic() + _SECONDS_BETWEEN_TELLINGS
            while (left := again - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._stirred.wait()
                self._stirred.clear()
                words, self._untold = list(self._untold.values()), {}
                with suppress(StoreError):
                    await self._store.tell_nodes(words)

    def _hear(self, node: str, words: Sequence[str]) -> None:
        for word in words:
            table_id, _, seats = word.rstrip("?").partition(":")
            if table := self._tables.get(table_id):
                until = time.monotonic() + _BELIEVED_FOR
                self._heard.setdefault(table_id, {})[node] = seats.split(","), until
                self._count(table)
                if word.endswith("?"):
                    self._tell(table)

    def _tell(self, table: HostedTable, *, ask: bool = False) -> None:
        ask = ask or self._untold.get(table.id, "").endswith("?")
        self._untold[table.id] = f"{table.id}:{','.join(_own(table))}"
        if ask:
            self._untold[table.id] += "?"
        self._stirred.set()

    def _count(self, table: HostedTable) -> None:
        heard, now = self._heard.get(table.id, {}).values(), time.monotonic()
        elsewhere = {seat for seats, until in heard if until > now for seat in seats if seat}
        if (here := sorted(_own(table) | elsewhere)) != table.here:
            table.here = here
            table.wake_followers()


def _own(table: HostedTable) -> set[str]:
    return {sight.seat for sight in table.followers.values() if sight.seat}
