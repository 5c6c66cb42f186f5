"""Writes and reads an export: one JSON file with a table's state, journal and pictures.

A full table is hundreds of megabytes, so the file is written and read a piece at a time.
"""

import json
import math
import re
import traceback
from base64 import b64decode, b64encode
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import UTC
from typing import Any, Final, NamedTuple

from pydantic import BaseModel, ValidationError

from sixgun.files.json_parts import MOST_VALUES, JsonParts, Part
from sixgun.files.pictures import InBase64, is_one_of_ours
from sixgun.files.text import harmless_json
from sixgun.kernel.errors import IllegalMove, Malformed, explain
from sixgun.tables.journal import Record
from sixgun.tables.saves import check_format, upgraded
from sixgun.tables.snapshot import Snapshot

_LAST_VERSION: Final = 10**9
"""The highest version that may be imported. It leaves room to play on within a 32-bit integer."""
_LARGEST_ENTRY: Final = 8 * 2**20
"""The most bytes of memory that one journal entry may take. Saving it takes several times that."""
_PICTURE_ID: Final = re.compile("[0-9a-z]{1,24}")


class ExportWriter(NamedTuple):
    """Writes an export in pieces: `front`, then `entries` for the whole journal, then `end`."""

    snapshot: Snapshot
    in_ascii: bool = False
    """Whether to escape all but ASCII. That survives any pipe, but triples the size of Russian."""

    def front(self, lost: Container[str] = ()) -> Iterator[str | InBase64]:
        """Yields all that comes before the journal.

        A picture that nothing shows can be dropped while the file is being written. The caller
        adds any such to `lost`, and the list of uploads, which comes afterwards, leaves it out.
        """
        head = self.snapshot.model_dump(mode="json", exclude={"lore", "uploads"})
        yield self._json(head).removesuffix("}")
        del head
        yield ', "lore": ['
        yield from self._items(self.snapshot.lore)
        yield '], "pictures": {'
        for number, upload in enumerate(self.snapshot.uploads):
            yield f'{", " if number else ""}"{upload.id}": "'
            yield InBase64(upload.id)
            yield '"'
        yield '}, "uploads": ['
        yield from self._items(it for it in self.snapshot.uploads if it.id not in lost)
        yield '], "journal": ['

    def entries(self, records: Sequence[Record]) -> str:
        """Returns the JSON for the journal's next records. Call it with them in order."""
        text = "".join(self._items(records))
        return f", {text}" if records and records[0].seq > 1 else text

    def end(self) -> str:
        return "]}"

    def _items(self, items: Iterable[BaseModel]) -> Iterator[str]:
        for number, item in enumerate(items):
            text = self._json(item.model_dump(mode="json"))
            yield f", {text}" if number else text

    def _json(self, value: object) -> str:
        return harmless_json(json.dumps(value, ensure_ascii=self.in_ascii))


class Batch(NamedTuple):
    """The records and pictures that one chunk of an export completed."""

    records: list[Record]
    pictures: dict[str, bytes]
    """The WebP files by id. They may include some that the table turns out not to have."""
    snapshot: Snapshot | None = None
    """The table. Only the last batch has it, once the whole file is known to be valid."""


class ExportReader:
    """Reads an export of any released format, whatever the order of its keys."""

    def __init__(self, room: float = math.inf) -> None:
        """Allows `room` bytes of memory for the table. The journal and pictures are not held."""
        self._json = JsonParts(("journal", "pictures"), room)
        self._last_seq = 0
        self._sizes: dict[str, int | None] = {}
        """The size in bytes of each picture that has been read, or `None` if it was damaged."""

    def feed(self, data: bytes, *, last: bool = False) -> Batch:
        """Returns what these bytes complete. After a refusal, the reader cannot be used again."""
        try:
            return self._read(data, last)
        except IllegalMove as refusal:
            # Otherwise the exception keeps all that was read until the next garbage collection.
            del self._json
            traceback.clear_frames(refusal.__traceback__)
            raise

    def _read(self, data: bytes, last: bool) -> Batch:
        batch = Batch([], {})
        for part in self._json.feed(data, last=last):
            if part.field == "journal":
                batch.records.append(self._record(part))
            elif part.key is None:
                raise Malformed("That save is damaged: its pictures have no ids.")
            elif webp := self._picture(part.key, part.value):
                batch.pictures[part.key] = webp
        return batch._replace(snapshot=self._snapshot()) if last else batch

    def _record(self, part: Part) -> Record:
        self._last_seq = seq = self._last_seq + 1
        if seq == 1 and "format" in self._json.so_far:
            # A newer release's entries should not be called damaged.
            check_format(self._json.so_far)
        damaged = f"That save's journal is damaged, number {seq}"
        if part.size > _LARGEST_ENTRY:
            raise Malformed(f"{damaged}: it holds more than any entry could.")
        try:
            record = Record.model_validate(part.value)
            record.at = record.at.replace(tzinfo=record.at.tzinfo or UTC).astimezone(UTC)
        except ValidationError as error:
            raise explain(error, damaged) from None
        except OverflowError:
            raise Malformed(f"{damaged}: its time is out of range.") from None
        if record.seq != seq:
            raise Malformed(f"That save's journal has entry {record.seq} where {seq} should be.")
        return record

    def _picture(self, picture: str, base64: Any) -> bytes | None:
        """Decodes a picture, or returns `None` if it is damaged. The table may not need it."""
        if not _PICTURE_ID.fullmatch(picture):
            raise Malformed(f"That save is damaged: no picture could be called {picture[:40]!r}.")
        if picture in self._sizes:
            raise Malformed("That save is damaged: one of its pictures is there twice.")
        if len(self._sizes) > MOST_VALUES:
            raise Malformed("That save is damaged: it has more pictures than any table could.")
        self._sizes[picture] = None
        try:
            webp = b64decode(base64, validate=True)
        except (TypeError, ValueError):
            return None
        if not is_one_of_ours(webp):
            return None
        self._sizes[picture] = len(webp)
        return webp

    def _snapshot(self) -> Snapshot:
        """Returns the table, once it is checked against the journal and pictures that were read."""
        save = upgraded(self._json.whole)
        self._json.whole = None
        if not isinstance(save.pop("journal", None), list):
            raise Malformed("That save's journal is damaged: it should be a list.")
        save.pop("pictures", None)
        snapshot = Snapshot.open(save)
        if self._last_seq != snapshot.seq:
            raise Malformed(
                f"That save's journal ends at entry {self._last_seq}, "
                f"but its table is at {snapshot.seq}."
            )
        if snapshot.version > _LAST_VERSION:
            raise Malformed("That save is inconsistent: no table has had so many moves.")
        for upload in snapshot.uploads:
            if upload.id not in self._sizes:
                raise Malformed("That save is damaged: one of its pictures is missing.")
            if self._sizes[upload.id] != upload.size:
                raise Malformed(
                    "That save is damaged: one of its pictures is not as Sixgun left it."
                )
        return snapshot


class WholeExport(NamedTuple):
    snapshot: Snapshot
    records: list[Record]
    pictures: dict[str, bytes]


def write_table(
    snapshot: Snapshot, records: Sequence[Record], pictures: Mapping[str, bytes] = {}
) -> str:
    """Returns the export, in ASCII, of a table that is all in memory."""
    writer = ExportWriter(snapshot, in_ascii=True)
    front = (
        b64encode(pictures[piece.picture]).decode() if isinstance(piece, InBase64) else piece
        for piece in writer.front()
    )
    return "".join([*front, writer.entries(records), writer.end()])


def read_table(file: str | bytes) -> WholeExport:
    """Reads a whole export into memory."""
    data = file.encode(errors="surrogatepass") if isinstance(file, str) else file
    records, pictures, snapshot = ExportReader().feed(data, last=True)
    assert snapshot
    return WholeExport(snapshot, records, {it.id: pictures[it.id] for it in snapshot.uploads})
