"""JSON with a list of entries in it, which may be too long to hold for every reader."""

from collections.abc import AsyncGenerator, AsyncIterator
from typing import Final, NamedTuple

_PIECE: Final = 64 * 1024


class Piece(NamedTuple):
    json: bytes
    last: bool


async def in_pieces(
    head: bytes, entries: AsyncIterator[bytes], tail: bytes
) -> AsyncGenerator[Piece, None]:
    """Yields `head`, the entries and `tail`, all in one piece unless the list is long."""
    parts, size, comma = [head], 0, b""
    async for entry in entries:
        if size > _PIECE:
            yield Piece(b"".join(parts), last=False)
            parts, size = [], 0
        parts += (comma, entry)
        size, comma = size + len(entry), b","
    yield Piece(b"".join([*parts, tail]), last=True)
