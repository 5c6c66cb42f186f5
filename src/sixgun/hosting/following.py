"""Reading a journal out, and keeping a socket up to date.

Nothing is queued and little is held: a slow reader finds more entries when it asks.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Final, Self

from pydantic_core import to_json

from sixgun.hosting.hosted_table import HostedTable, Restored
from sixgun.hosting.showing import Sight

PAGE: Final = 500
"""The most entries in one message."""
PAGE_IN_BYTES: Final = 500_000
_BYTES_AT_FIRST: Final = 24_000
_FEWEST_AT_FIRST: Final = 12


async def entries_of(
    table: HostedTable, seat: str | None, seqs: Sequence[int]
) -> AsyncIterator[bytes]:
    """The JSON of each, read a few at a time."""
    while seqs:
        some = [to_json(record.told_to(seat)) for record in await table.some_records(seqs)]
        seqs = seqs[len(some) :]
        for entry in some:
            yield entry


class Follower:
    """One socket's place at a table. It misses no entry, and repeats none."""

    def __init__(self, table: HostedTable, token: str, after: int | None) -> None:
        self.table, self.token, self.seat = table, token, table.grant(token).seat
        self.woken = asyncio.Event()
        """Set when the table changes."""
        self._seen = table.now
        self._told = max(0, table.now.seq - PAGE) if after is None else min(after, table.now.seq)

    def __enter__(self) -> Self:
        self.table.followers[self.woken] = Sight(self.seat)
        return self

    def __exit__(self, *_: object) -> None:
        del self.table.followers[self.woken]

    async def skip_all_but(self, last: int) -> None:
        """Fewer still if they are long, so that a page opens quickly."""
        seqs = range(max(self._told, self._seen.seq - last) + 1, self._seen.seq + 1)
        sizes = [len(entry) async for entry in entries_of(self.table, self.seat, seqs)]
        while len(sizes) > _FEWEST_AT_FIRST and sum(sizes) > _BYTES_AT_FIRST:
            del sizes[0]
        self._told = self._seen.seq - len(sizes)

    @property
    def is_behind(self) -> bool:
        """Whether entries remain of the snapshot that it last looked at."""
        return self._told < self._seen.seq

    def look(self) -> None:
        """Moves on to the table as it is now, if this token may still see it."""
        self.woken.clear()
        self.table.grant(self.token)
        now = self.table.now
        if now.version < self._seen.version or now.seq < self._told:
            raise Restored
        self._seen = now

    async def page(self) -> bytes:
        """The next entries, with commas between: no more than `PAGE_IN_BYTES` of them."""
        entries, room, seqs = list[bytes](), PAGE_IN_BYTES, self._next_seqs()
        while room >= 0 and (unread := seqs[len(entries) :]):
            for record in await self.table.some_records(unread):
                entry = to_json(record.told_to(self.seat))
                if (room := room - len(entry) - 1) < 0 and entries:
                    break
                entries.append(entry)
        self._told += len(entries)
        return b",".join(entries)

    def whole_page(self) -> AsyncIterator[bytes]:
        """The next `PAGE` entries, however long they are."""
        seqs = self._next_seqs()
        self._told += len(seqs)
        return entries_of(self.table, self.seat, seqs)

    def _next_seqs(self) -> range:
        return range(self._told + 1, min(self._seen.seq, self._told + PAGE) + 1)
