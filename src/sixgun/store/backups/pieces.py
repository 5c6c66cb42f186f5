"""Stores a table's backed-up copies as pieces, named by their content so that copies share them."""

import gzip
import hashlib
import json
import shutil
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Final

from pydantic import BaseModel
from sqlalchemy import Connection

from sixgun.hosting.saving.store import StoreError
from sixgun.store.backups.rows import Row, scratch_database
from sixgun.store.disk import own_like, whole_or_not_at_all

_BYTES_IN_A_RUN: Final = 128 * 1024
"""The average size of a run of rows, before it is compressed."""


class Damaged(StoreError):
    """A part of a backup is missing, or is not what was written."""


class _Copy(BaseModel):
    statements: list[str]
    """The SQL that makes an empty database of the revision that the rows are from."""
    runs: list[str] = []
    blobs: list[str] = []


class Pieces:
    """The folder that holds one table's copies and their pieces."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def has(self, copy: str) -> bool:
        return (self._folder / copy).exists()

    def add(self, schema: list[str], rows: Iterable[Row], before: Callable[[int], None]) -> str:
        """Saves a copy of these rows, and returns its name.

        `before` is called with the bytes that each piece is about to take, or 0 if it is already
        saved. It may make room, or raise to stop the copy.
        """
        make_folder(self._folder.parent)
        make_folder(self._folder)
        copy, run = _Copy(statements=schema), list[bytes]()

        def keep_blob(blob: bytes) -> dict[str, str]:
            copy.blobs.append(self._write(blob, ".blob", before))
            return {"blob": copy.blobs[-1]}

        encoder = json.JSONEncoder(default=keep_blob)
        for row in rows:
            run.append(line := encoder.encode(row).encode())
            # A row decides by its own content whether a run ends there, so that adding or removing
            # one leaves the other runs as they were.
            if zlib.crc32(line) % _BYTES_IN_A_RUN < len(line):
                copy.runs.append(self._write(b"\n".join(run), ".gz", before))
                run.clear()
        if run:
            copy.runs.append(self._write(b"\n".join(run), ".gz", before))
        return self._write(copy.model_dump_json().encode(), ".copy", before)

    def open(self, copy: str) -> AbstractContextManager[Connection]:
        """Opens a temporary database that holds this copy."""
        contents = self._contents(copy)
        decoder = json.JSONDecoder(object_hook=lambda named: self._read(named["blob"]))

        def rows() -> Iterator[Row]:
            for run in contents.runs:
                yield from map(decoder.decode, self._read(run).decode().splitlines())

        return scratch_database(contents.statements, rows())

    def keep_only(self, copies: Collection[str]) -> None:
        """Removes every copy but these, and the pieces that none of these uses."""
        used = set()
        for copy in copies:
            with suppress(Damaged):
                contents = self._contents(copy)
                used.update([copy, *contents.runs, *contents.blobs])
        # Copies go first, so that a kill leaves none that lacks a piece.
        for file in sorted(self._folder.glob("*"), key=lambda file: file.suffix != ".copy"):
            if file.name not in used:
                file.unlink()
        if not used and self._folder.exists():
            shutil.rmtree(self._folder)

    def _contents(self, copy: str) -> _Copy:
        return _Copy.model_validate_json(self._read(copy))

    def _write(self, content: bytes, suffix: str, before: Callable[[int], None]) -> str:
        file = self._folder / f"{_digest(content)}{suffix}"
        # A piece that has been damaged is written again, or every later backup would share it.
        with suppress(Damaged):
            self._read(file.name)
            before(0)
            return file.name
        if suffix != ".blob":
            content = gzip.compress(content, compresslevel=3)
        before(len(content))
        with whole_or_not_at_all(file, self._folder) as new:
            new.write_bytes(content)
        return file.name

    def _read(self, name: str) -> bytes:
        file = self._folder / name
        with suppress(FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error):
            content = file.read_bytes()
            if file.suffix != ".blob":
                content = gzip.decompress(content)
            if _digest(content) == file.stem:
                return content
        raise Damaged(f"{file} is missing or damaged")


def make_folder(folder: Path, owned_like: Path | None = None) -> None:
    """Makes a folder that only its owner can read, since backups hold every hand."""
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
        own_like(folder, owned_like or folder.parent)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
