"""Packs files into a zip a piece at a time, so that a download holds little of it in memory."""

import io
import time
import zipfile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class Zipper(io.RawIOBase):
    """A zip in the making, with everything in one folder at its top."""

    def __init__(self, top: str) -> None:
        self._top, self._made = top, bytearray()
        self._archive = zipfile.ZipFile(self, "w")

    def write(self, data: "ReadableBuffer") -> int:
        self._made += data
        return len(memoryview(data))

    def add(self, path: str, content: str | bytes) -> bytes:
        """Adds a file, and returns the next piece of the zip."""
        entry = zipfile.ZipInfo(f"{self._top}/{path}", time.localtime()[:6])
        entry.external_attr = 0o644 << 16
        # A picture is packed already.
        level = 6 if isinstance(content, str) else 0
        self._archive.writestr(entry, content, zipfile.ZIP_DEFLATED, level)
        return self._piece()

    def finish(self) -> bytes:
        """Returns the last piece of the zip."""
        self._archive.close()
        return self._piece()

    def _piece(self) -> bytes:
        piece, self._made = bytes(self._made), bytearray()
        return piece
