"""Streams JSON that has a long list of entries, so that it is never all in memory."""

from collections.abc import AsyncGenerator, AsyncIterator
from typing import Final, NamedTuple

_PIECE_BYTES: Final = 64 * 1024


class Piece(NamedTuple):
    json: bytes
    last: bool


async def in_pieces(
    head: bytes, entries: AsyncIterator[bytes], tail: bytes
) -> AsyncGenerator[Piece, None]:
    """Yields `head`, the entries and `tail`, all in one piece unless the list is long."""
    parts, size, comma = [head], 0, b""
    async for entry in entries:
        if size > _PIECE_BYTES:
            yield Piece(b"".join(parts), last=False)
            parts, size = [], 0
        parts += (comma, entry)
        size, comma = size + len(entry), b","
    yield Piece(b"".join([*parts, tail]), last=True)
