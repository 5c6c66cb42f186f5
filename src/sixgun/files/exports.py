"""A whole table as one JSON file: the saved state, with its journal."""

import json
from collections.abc import Sequence
from datetime import UTC
from typing import Annotated, Final

from pydantic import AfterValidator, BaseModel, TypeAdapter, ValidationError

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


_JOURNAL: Final = TypeAdapter(list[Annotated[Record, AfterValidator(_in_utc)]])
"""The call into Python for each entry also lets other threads run while a long journal is read."""
_LAST_VERSION: Final = 10**9
"""Leaves room to play on within a database's 32-bit integer."""


def write_table(snapshot: Snapshot, records: Sequence[Record], *, in_ascii: bool = False) -> str:
    """In ASCII it survives any pipe or locale, but Russian is three times the size."""

    def written(part: BaseModel) -> str:
        return harmless_json(json.dumps(part.model_dump(mode="json"), ensure_ascii=in_ascii))

    # Entry by entry, so that a long journal does not keep other threads from running.
    return f'{written(snapshot)[:-1]}, "journal": [{", ".join(map(written, records))}]}}'


def read_table(file: str | bytes) -> tuple[Snapshot, list[Record]]:
    save = read_save(_as_text(file))
    try:
        records = _JOURNAL.validate_python(save.pop("journal", None))
    except ValidationError as error:
        raise explain(error, "That save's journal is damaged") from None
    snapshot = Snapshot.open(save)
    check_journal(records, snapshot.seq)
    if snapshot.version > _LAST_VERSION:
        raise Malformed("That save is inconsistent: no table has had so many moves.")
    return snapshot, records


def _as_text(file: str | bytes) -> str:
    try:
        return (file if isinstance(file, str) else decode(file)).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise Malformed("That save is cut short or is not text in UTF-8 or UTF-16.") from None
