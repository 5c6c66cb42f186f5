"""Builds file downloads, and streams responses that are too long to hold in memory."""

import asyncio
import logging
import unicodedata
from collections.abc import AsyncIterator, Mapping
from typing import Final, TypeVar
from urllib.parse import quote

from fastapi.responses import Response, StreamingResponse
from starlette.types import Send

from sixgun.hosting.hosted_table import NoTable
from sixgun.hosting.saving.store import StoreError

T = TypeVar("T", str, bytes)
TYPES: Final = {
    "json": "application/json",
    "yaml": "application/yaml",
    "md": "text/markdown",
    "html": "text/html",
    "zip": "application/zip",
}
_JOINERS: Final = "\u200c\u200d"
"""The zero-width joiners, which are part of the spelling in Persian and the scripts of India."""


async def download(text: str | AsyncIterator[str | bytes], name: str, format: str) -> Response:
    """Returns a response that a browser saves as a file, from its text or its pieces."""
    stem = _stem(name)
    plain = stem if stem.isascii() else "sixgun"
    names = f"filename=\"{plain}.{format}\"; filename*=UTF-8''{quote(stem)}.{format}"
    headers = {"Content-Disposition": f"attachment; {names}"}
    if isinstance(text, str):
        return Response(text, 200, headers, TYPES[format])
    return await streamed(text, TYPES[format], headers)


async def streamed(
    pieces: AsyncIterator[str | bytes], kind: str, headers: Mapping[str, str]
) -> Response:
    """Returns a streaming response of media type `kind`, made as fast as its client reads it."""
    # The first piece is made now, while a failure can still change the status.
    first = await anext(pieces, b"")

    async def every_piece() -> AsyncIterator[str | bytes]:
        yield first
        async for piece in pieces:
            yield piece

    return _CutShortOnFailure(every_piece(), 200, headers, kind)


async def taking_turns(pieces: AsyncIterator[T], turn: asyncio.Semaphore) -> AsyncIterator[T]:
    """Yields the pieces, holding the semaphore while each is made but not while it is sent."""
    while True:
        async with turn:
            piece = await anext(pieces, None)
        if piece is None:
            return
        yield piece


class _CutShortOnFailure(StreamingResponse):
    """A stream that disconnects on failure, so that the client cannot take a part for the whole."""

    async def stream_response(self, send: Send) -> None:
        try:
            await super().stream_response(send)
        except (NoTable, StoreError) as error:
            logging.getLogger("sixgun").warning("A download was cut short: %s", error)


def _stem(name: str) -> str:
    """Returns a file name, with no extension, from only the letters, marks and digits of `name`."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in _JOINERS else " " for c in name)
    words = [word for word in "".join(kept).split() if any(map(str.isalnum, word))]
    return "-".join(words)[:60] or "sixgun"
