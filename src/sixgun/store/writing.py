"""The statements that save a group of changes, inside one transaction."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, exists, insert, update

from sixgun.saloon.store import Change, Stale
from sixgun.store.outbox import write_notices
from sixgun.store.schema import ARRIVING, WHOLE, grants, journal, receipts, tables
from sixgun.store.searching import search_columns
from sixgun.tables.journal import Record, struck_by

# Built once: building a statement costs more than running it.
AS_EXPECTED = (tables.c.id == bindparam("table_id"), tables.c.version == bindparam("expected"))
FOR_KEY = (
    receipts.c.table_id == bindparam("table_id"),
    receipts.c.seat.in_([bindparam("seat"), bindparam("nobody", "")]),
    receipts.c.key.in_([bindparam("key"), bindparam("unsigned")]),
    (receipts.c.seat == "") == (receipts.c.key == bindparam("unsigned")),
)
_ADVANCE = update(tables).where(*AS_EXPECTED)
_ADVANCE_ONCE = _ADVANCE.where(~exists().where(*FOR_KEY))
_INSERT = {table: insert(table) for table in (tables, journal, grants, receipts)}
_STRIKE = (
    update(journal)
    .where(journal.c.table_id == bindparam("id"), journal.c.seq == bindparam("undone"))
    .values(struck=True)
)


def write_changes(db: Connection, changes: Sequence[Change]) -> list[Stale | None]:
    errors = [None if _save_state(db, change) else Stale() for change in changes]
    saved = [change for change, error in zip(changes, errors, strict=True) if not error]
    rows: dict[Table, list[dict[str, Any]]] = {journal: [], grants: [], receipts: []}
    for change in saved:
        owner = {"table_id": change.table_id}
        rows[journal] += [_row(change.table_id, record) for record in change.records]
        for digest, grant in change.grants.items():
            rows[grants].append(owner | {"digest": digest} | grant._asdict())
        if change.receipt:
            rows[receipts].append(owner | change.receipt._asdict())
    for table, new in rows.items():
        if new:
            db.execute(_INSERT[table], new)
    for change in saved:
        _take_away(db, change)
        write_notices(db, change)
    return errors


def start_arriving(db: Connection, table_id: str) -> None:
    """Makes a table that nobody can see, and clears away any that a failure left so."""
    db.execute(delete(tables).where(~WHOLE, tables.c.changed < _now() - timedelta(hours=1)))
    _save_state(db, Change(table_id, ARRIVING, "", [], {}, new=True))


def write_records(
    db: Connection, table_id: str, records: Sequence[Record], struck: set[int]
) -> None:
    db.execute(_INSERT[journal], [_row(table_id, each, each.seq in struck) for each in records])


def finish_arriving(db: Connection, change: Change) -> None:
    """Writes all of a new table's change but its records."""
    before = update(tables).where(*AS_EXPECTED).values(version=change.version - 1)
    db.execute(before, {"table_id": change.table_id, "expected": ARRIVING})
    if error := write_changes(db, [replace(change, records=[], new=False)])[0]:
        raise error


def _row(table_id: str, record: Record, struck: bool = False) -> dict[str, Any]:
    row = {"table_id": table_id, "seq": record.seq, "struck": struck}
    return row | {"record": record.model_dump_json()} | search_columns(record)


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def _save_state(db: Connection, change: Change) -> bool:
    row = {
        "version": change.version,
        "changed": _now(),
        "restless": change.restless,
        "state": change.state,
    }
    if change.new:
        db.execute(_INSERT[tables], row | {"id": change.table_id})
        return True
    check = {"table_id": change.table_id, "expected": change.version - 1}
    if change.key:
        return db.execute(_ADVANCE_ONCE, row | check | change.key._asdict()).rowcount == 1
    return db.execute(_ADVANCE, row | check).rowcount == 1


def _take_away(db: Connection, change: Change) -> None:
    owner = change.table_id
    if struck := struck_by(change.records):
        db.execute(_STRIKE, [{"id": owner, "undone": seq} for seq in struck])
    for digest in change.revoked:
        db.execute(delete(grants).filter_by(table_id=owner, digest=digest))
    if change.freed:
        db.execute(delete(receipts).filter_by(table_id=owner, seat=change.freed))
