"""The statements that save a group of changes, inside one transaction."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Final

from sqlalchemy import Connection, bindparam, delete, exists, insert, update

from sixgun.saloon.store import Change, Repeated, Stale
from sixgun.store.outbox import write_notices
from sixgun.store.receipts import FOR_KEY, read_receipt, receipt_row
from sixgun.store.schema import ARRIVING, WHOLE, grants, journal, receipts, tables
from sixgun.store.searching import search_columns
from sixgun.tables.journal import Record, struck_by

# Built once: building a statement costs more than running it.
AS_EXPECTED: Final = (
    tables.c.id == bindparam("table_id"),
    tables.c.version == bindparam("expected"),
)
_ADVANCE: Final = update(tables).where(*AS_EXPECTED)
_ADVANCE_ONCE: Final = _ADVANCE.where(~exists().where(*FOR_KEY))
_ADD_ENTRY: Final = insert(journal)
_ADD_RECEIPT: Final = insert(receipts)
_STRIKE: Final = (
    update(journal)
    .where(journal.c.table_id == bindparam("id"), journal.c.seq == bindparam("undone"))
    .values(struck=True)
)


def write_changes(db: Connection, changes: Sequence[Change]) -> list[Exception | None]:
    """Gives, for each, why it was not written."""
    errors = [_write_state(db, change) for change in changes]
    saved = [change for change, error in zip(changes, errors, strict=True) if not error]
    if rows := [_entry_row(each.table_id, record) for each in saved for record in each.records]:
        db.execute(_ADD_ENTRY, rows)
    if rows := [receipt_row(each.table_id, each.receipt) for each in saved if each.receipt]:
        db.execute(_ADD_RECEIPT, rows)
    for change in saved:
        if struck := struck_by(change.records):
            db.execute(_STRIKE, [{"id": change.table_id, "undone": seq} for seq in struck])
        _write_digests(db, change)
        write_notices(db, change)
    return errors


def start_arriving(db: Connection, table_id: str) -> None:
    """Makes a table that nobody can see, and clears away any that a failure left so."""
    db.execute(delete(tables).where(~WHOLE, tables.c.changed_at < _now() - timedelta(hours=1)))
    _write_state(db, Change(table_id, ARRIVING, "", new=True))


def write_records(
    db: Connection, table_id: str, records: Sequence[Record], struck: set[int]
) -> None:
    db.execute(_ADD_ENTRY, [_entry_row(table_id, each, each.seq in struck) for each in records])


def finish_arriving(db: Connection, change: Change) -> None:
    """Writes a new table's state and tokens, once its journal is in."""
    db.execute(_ADVANCE, _state_row(change) | {"table_id": change.table_id, "expected": ARRIVING})
    _write_digests(db, change)


def _write_state(db: Connection, change: Change) -> Exception | None:
    if change.new:
        db.execute(insert(tables), _state_row(change) | {"id": change.table_id})
        return None
    row = _state_row(change) | {"table_id": change.table_id, "expected": change.version - 1}
    if change.receipt is None:
        return None if db.execute(_ADVANCE, row).rowcount else Stale()
    key = change.receipt.key
    if db.execute(_ADVANCE_ONCE, row | key._asdict()).rowcount:
        return None
    if read_receipt(db, change.table_id, key):
        return Repeated("That key has been used already.")
    return Stale()


def _write_digests(db: Connection, change: Change) -> None:
    for grant, digest in change.digests.items():
        whose = {"table_id": change.table_id, **grant._asdict()}
        db.execute(delete(grants).filter_by(**whose))
        if digest:
            db.execute(insert(grants), whose | {"digest": digest})
        else:
            # So that the next player's keys cannot clash with them.
            db.execute(delete(receipts).filter_by(table_id=change.table_id, seat=grant.seat))


def _state_row(change: Change) -> dict[str, Any]:
    return {
        "version": change.version,
        "changed_at": _now(),
        "restless": change.restless,
        "state": change.state,
    }


def _entry_row(table_id: str, record: Record, struck: bool = False) -> dict[str, Any]:
    row = {"table_id": table_id, "seq": record.seq, "struck": struck}
    return row | {"record": record.model_dump_json()} | search_columns(record)


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
