"""Tracks how far each socket has read in a table's journal, and reads its next entries.

Nothing is queued and little is held: a slow reader finds more entries when it asks.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from typing import Final, Self

from pydantic_core import to_json

from sixgun.hosting.access.credentials import key_of
from sixgun.hosting.hosted_table import HostedTable, Restored
from sixgun.hosting.live.showing import Sight

PAGE: Final = 500
"""The most entries in one message."""
_PAGE_IN_BYTES: Final = 500_000
_TAIL_IN_BYTES: Final = 1_000_000
_BRIEF_TAIL_IN_BYTES: Final = 16_000
_FEWEST_IN_A_BRIEF_TAIL: Final = 12


async def entries_of(
    table: HostedTable, seat: str | None, seqs: Sequence[int]
) -> AsyncIterator[bytes]:
    """Yields the JSON of each of these entries as this seat is told it, reading a few at a time."""
    while seqs:
        some = [to_json(record.told_to(seat)) for record in await table.some_records(seqs)]
        seqs = seqs[len(some) :]
        for entry in some:
            yield entry


class Follower:
    """One socket's position in a table's journal. It misses no entry, and repeats none.

    It starts after the entry `after`, or else with the journal's tail. `last` asks for a brief
    tail, of at most that many entries, so that a page opens quickly.
    """

    def __init__(
        self, table: HostedTable, token: str, after: int | None, last: int | None = None
    ) -> None:
        self.table, self.token, self.seat = table, token, table.grant(token).seat
        self.sight = Sight(self.seat)
        self.woken = asyncio.Event()
        """An event that is set when the table changes."""
        self._key = key_of(token)
        self._seen, self._last = table.now, last
        self._sent_through = None if after is None else min(after, table.now.seq)

    def __enter__(self) -> Self:
        self.table.followers[self.woken] = self.sight
        return self

    def __exit__(self, *_: object) -> None:
        del self.table.followers[self.woken]

    def want_offers(self, verbs: Sequence[str] | None) -> None:
        """Limits this socket's offers to these verbs and the next step's. `None` is no limit."""
        offers = None if verbs is None else tuple(verbs)
        self.sight = self.table.followers[self.woken] = Sight(self.seat, offers)
        self.woken.set()

    @property
    def is_behind(self) -> bool:
        """Whether the snapshot that `look` last saw has entries that have not been sent."""
        return self._sent_through is None or self._sent_through < self._seen.seq

    def look(self) -> None:
        """Moves on to the table's latest snapshot. Raises if the token is no longer valid."""
        self.woken.clear()
        self.table.grant_for_key(self._key)
        now = self.table.now
        if now.version < self._seen.version or now.seq < (self._sent_through or 0):
            raise Restored
        self._seen = now

    async def page(self) -> Sequence[bytes]:
        """Returns the JSON of the next entries, as many as fit in a message."""
        if self._sent_through is None:
            return await self._tail()
        seqs = range(self._sent_through + 1, min(self._seen.seq, self._sent_through + PAGE) + 1)
        entries, room = list[bytes](), _PAGE_IN_BYTES
        while room >= 0 and (unread := seqs[len(entries) :]):
            for record in await self.table.some_records(unread):
                entry = to_json(record.told_to(self.seat))
                if (room := room - len(entry) - 1) < 0 and entries:
                    break
                entries.append(entry)
        self._sent_through += len(entries)
        return entries

    async def _tail(self) -> Sequence[bytes]:
        """Returns the last entries. If they are long, the oldest are left out."""
        self._sent_through = end = self._seen.seq
        is_brief, most = self._last is not None, PAGE if self._last is None else self._last
        seqs = range(max(0, end - min(most, PAGE)) + 1, end + 1)
        entries, size = deque[bytes](), 0
        async for entry in entries_of(self.table, self.seat, seqs):
            entries.append(entry)
            size += len(entry) + 1
            while size > _TAIL_IN_BYTES and len(entries) > 1:
                size -= len(entries.popleft()) + 1
        while is_brief and size > _BRIEF_TAIL_IN_BYTES and len(entries) > _FEWEST_IN_A_BRIEF_TAIL:
            size -= len(entries.popleft()) + 1
        return entries
