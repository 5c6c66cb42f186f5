"""A file for a browser to save."""

import asyncio
import unicodedata
from collections.abc import Iterator, Mapping
from tempfile import SpooledTemporaryFile
from typing import Final
from urllib.parse import quote

from fastapi.responses import StreamingResponse

TYPES: Final = {
    "json": "application/json",
    "yaml": "application/yaml",
    "md": "text/markdown",
    "html": "text/html",
}
_PIECE: Final = 256 * 1024
_JOINERS: Final = "\u200c\u200d"
"""Part of the spelling, in Persian and the scripts of India."""


async def download(text: str, name: str, format: str) -> StreamingResponse:
    stem = _stem(name)
    plain = stem if stem.isascii() else "sixgun"
    names = f"filename=\"{plain}.{format}\"; filename*=UTF-8''{quote(stem)}.{format}"
    return await spooled(text, TYPES[format], {"Content-Disposition": f"attachment; {names}"})


async def spooled(body: str | bytes, kind: str, headers: Mapping[str, str]) -> StreamingResponse:
    """A long one waits for its reader on disk, so that slow readers hold no memory."""
    file = SpooledTemporaryFile(_PIECE)  # noqa: SIM115 (it is closed once it has been read)
    length = await asyncio.to_thread(
        lambda: file.write(body.encode() if isinstance(body, str) else body)
    )

    def pieces() -> Iterator[bytes]:
        with file:
            file.seek(0)
            while piece := file.read(_PIECE):
                yield piece

    return StreamingResponse(pieces(), 200, {**headers, "Content-Length": str(length)}, kind)


def _stem(name: str) -> str:
    """Only the letters, their marks and the digits of a player's name reach the header."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in _JOINERS else " " for c in name)
    words = [word for word in "".join(kept).split() if any(map(str.isalnum, word))]
    return "-".join(words)[:60] or "sixgun"
