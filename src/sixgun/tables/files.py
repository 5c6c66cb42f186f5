"""A whole table as one JSON file: the saved state, with its journal."""

import json
from collections.abc import Sequence
from datetime import UTC
from typing import Annotated, Final

from pydantic import AfterValidator, TypeAdapter, ValidationError

from sixgun.kernel.errors import Malformed, explain
from sixgun.tables.journal import Record, check_journal
from sixgun.tables.saves import read_save
from sixgun.tables.sitting import Sitting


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


def write_table(sitting: Sitting, records: Sequence[Record]) -> str:
    head = json.dumps(sitting.model_dump(mode="json"))
    # Entry by entry, so that a long journal does not keep other threads from running.
    journal = ", ".join(json.dumps(record.model_dump(mode="json")) for record in records)
    return f'{head[:-1]}, "journal": [{journal}]}}'


def read_table(file: str | bytes) -> tuple[Sitting, list[Record]]:
    save = read_save(_as_text(file))
    try:
        records = _JOURNAL.validate_python(save.pop("journal", None))
    except ValidationError as error:
        raise explain(error, "That save's journal is damaged") from None
    sitting = Sitting.open(save)
    check_journal(records, sitting.seq)
    if sitting.version > _LAST_VERSION:
        raise Malformed("That save is inconsistent: no table has had so many moves.")
    return sitting, records


def _as_text(file: str | bytes) -> str:
    """An editor or a shell may have saved it as UTF-16, or with a byte-order mark."""
    if isinstance(file, str):
        return file.removeprefix("\N{BYTE ORDER MARK}")
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise Malformed("That save is cut short or is not text in UTF-8 or UTF-16.") from None
