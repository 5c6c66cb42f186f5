"""Reading a journal out, and keeping a socket up to date.

Nothing is queued and little is held: a slow reader finds more entries when it asks.
"""

from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import Final, NamedTuple

from sixgun.saloon.hosted_table import HostedTable, Restored

PAGE: Final = 500
"""The most entries in one update."""
PAGE_IN_BYTES: Final = 500_000
"""Of an update's entries, unless it is the first to a reader who has none."""

_PIECE: Final = 64 * 1024


class Piece(NamedTuple):
    json: bytes
    last: bool


async def entries_of(
    table: HostedTable, seat: str | None, seqs: Sequence[int]
) -> AsyncIterator[bytes]:
    """The JSON of each, read a few at a time."""
    while seqs:
        some = [
            each.seen_by(seat).model_dump_json().encode() for each in await table.some_records(seqs)
        ]
        seqs = seqs[len(some) :]
        for entry in some:
            yield entry


async def in_pieces(
    head: bytes, entries: AsyncIterator[bytes], tail: bytes
) -> AsyncGenerator[Piece, None]:
    """JSON with a list of entries in it. Unless the list is long, that is one piece."""
    parts, size, comma = [head], 0, b""
    del head  # It may be a large view, and a reader may stall.
    async for entry in entries:
        if size > _PIECE:
            yield Piece(b"".join(parts), last=False)
            parts, size = [], 0
        parts += (comma, entry)
        size, comma = size + len(entry), b","
    yield Piece(b"".join([*parts, tail]), last=True)


async def follow(table: HostedTable, token: str, after: int | None) -> AsyncGenerator[Piece, None]:
    """An update at once and after every change, with no entry missed or repeated."""
    seat, sitting = table.grant(token).seat, table.now.sitting
    told = max(0, sitting.seq - PAGE) if after is None else min(after, sitting.seq)

    async def page(through: int, whole: bool) -> AsyncIterator[bytes]:
        nonlocal told
        size = 0
        async for entry in entries_of(table, seat, range(told + 1, through + 1)):
            if size and size + len(entry) > PAGE_IN_BYTES and not whole:
                return
            told, size = told + 1, size + len(entry) + 1
            yield entry

    table.followers[seat] += 1
    try:
        whole = after is None
        while True:
            now, changed = table.now, table.changed
            table.grant(token)
            if now.sitting.version < sitting.version or now.sitting.seq < told:
                raise Restored
            sitting = now.sitting
            entries, whole = page(min(sitting.seq, told + PAGE), whole), False
            async for piece in in_pieces(
                b'{"view":%b,"entries":[' % now.view(seat), entries, b"]}"
            ):
                yield piece
            del piece  # Or every socket would hold its last view until the next move.
            if told == sitting.seq:
                await changed.wait()
    finally:
        table.followers -= Counter([seat])
