"""A whole table as one JSON file: the saved state, with its journal and pictures."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC
from typing import Annotated, Any, Final, NamedTuple

from pydantic import AfterValidator, BaseModel, FailFast, TypeAdapter, ValidationError

from sixgun.files.pictures import is_one_of_ours
from sixgun.files.text import decode, harmless_json
from sixgun.kernel.errors import Malformed, explain
from sixgun.tables.journal import Record, check_journal
from sixgun.tables.saves import read_save
from sixgun.tables.snapshot import Snapshot


def _in_utc(record: Record) -> Record:
    try:
        record.at = record.at.replace(tzinfo=record.at.tzinfo or UTC).astimezone(UTC)
    except OverflowError:
        raise ValueError("its time is out of range") from None
    return record


_JOURNAL: Final = TypeAdapter[list[Record]](
    Annotated[list[Annotated[Record, AfterValidator(_in_utc)]], FailFast()]
)
"""The call into Python for each entry also lets other threads run while a long journal is read."""
_MOST_VALUES: Final = 100_000
"""In one part of a save, since pydantic would describe a mistake in every one of them."""
_LAST_VERSION: Final = 10**9
"""Leaves room to play on within a database's 32-bit integer."""


class Whole(NamedTuple):
    snapshot: Snapshot
    records: list[Record]
    pictures: dict[str, bytes]


def write_table(
    snapshot: Snapshot,
    records: Sequence[Record],
    pictures: Mapping[str, bytes] = {},
    *,
    in_ascii: bool = False,
) -> str:
    """In ASCII it survives any pipe or locale, but Russian is three times the size."""

    def written(part: BaseModel) -> str:
        return harmless_json(json.dumps(part.model_dump(mode="json"), ensure_ascii=in_ascii))

    # Entry by entry, so that a long journal does not keep other threads from running.
    journal = ", ".join(map(written, records))
    files = json.dumps({key: b64encode(webp).decode() for key, webp in pictures.items()})
    return f'{written(snapshot)[:-1]}, "pictures": {files}, "journal": [{journal}]}}'


def read_table(file: str | bytes) -> Whole:
    save = read_save(_as_text(file))
    if len(save) > _MOST_VALUES or any(map(_is_too_intricate, _parts(save))):
        raise Malformed("That save is damaged: part of it holds more than any table could.")
    try:
        records = _JOURNAL.validate_python(save.pop("journal", None))
    except ValidationError as error:
        raise explain(error, "That save's journal is damaged") from None
    files = save.pop("pictures", {})
    snapshot = Snapshot.open(save)
    check_journal(records, snapshot.seq)
    if snapshot.version > _LAST_VERSION:
        raise Malformed("That save is inconsistent: no table has had so many moves.")
    return Whole(snapshot, records, _pictures(snapshot, files))


def _parts(save: dict[str, Any]) -> Iterator[Any]:
    """A long list is read only as far as its first mistake, so each item is a part."""
    for part in save.values():
        yield from part if isinstance(part, list) else [part]


def _is_too_intricate(part: Any) -> bool:
    found = [part]
    for value in found:  # Which grows, until every value has been counted.
        if isinstance(value, dict | list):
            if len(found) + len(value) > _MOST_VALUES:
                return True
            found += value.values() if isinstance(value, dict) else value
    return False


def _pictures(snapshot: Snapshot, files: Any) -> dict[str, bytes]:
    try:
        pictures = {it.id: b64decode(files[it.id], validate=True) for it in snapshot.uploads}
    except (LookupError, TypeError, ValueError):
        raise Malformed("That save is damaged: one of its pictures is missing.") from None
    for upload in snapshot.uploads:
        if len(webp := pictures[upload.id]) != upload.size or not is_one_of_ours(webp):
            raise Malformed("That save is damaged: one of its pictures is not as Sixgun left it.")
    return pictures


def _as_text(file: str | bytes) -> str:
    try:
        return (file if isinstance(file, str) else decode(file)).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise Malformed("That save is cut short or is not text in UTF-8 or UTF-16.") from None
