"""The statements that save a group of changes, inside one transaction."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Final, TypeAlias

from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from sixgun.hosting.saving.rows import Rows
from sixgun.hosting.saving.store import Change, Repeated, RetryKey, Stale, StoreError
from sixgun.store.credentials import write_credentials
from sixgun.store.outbox import write_notices
from sixgun.store.plain_sql import PlainSql
from sixgun.store.receipts import read_receipt, receipt_row
from sixgun.store.schema import ARRIVING, WHOLE, journal, pictures, receipts, tables
from sixgun.store.searching import let_in, search_columns
from sixgun.tables.journal import Record, struck_by

# This updates no row if the table has moved on, or if the move's retry key has a receipt.
_ADVANCE: Final = PlainSql(
    "UPDATE tables SET version = :version, changed_at = :changed_at, restless = :partner_due, "
    "state = :state, journal_size = journal_size + :added "
    "WHERE id = :table_id AND version = :expected AND NOT EXISTS (SELECT 1 FROM receipts "
    "WHERE table_id = :table_id AND seat IN (:seat, '') AND key IN (:key, :unsigned))"
)
_PUT_PART: Final = PlainSql(
    "INSERT INTO parts (table_id, name, json, version) VALUES (:table_id, :name, :json, :version) "
    "ON CONFLICT (table_id, name) DO UPDATE SET json = excluded.json, version = excluded.version"
)
_ADD_ENTRY: Final = PlainSql(
    "INSERT INTO journal (table_id, seq, struck, record, words, secret_seats, secret_words) "
    "VALUES (:table_id, :seq, :struck, :record, :words, :secret_seats, :secret_words)"
)
_ADD_RECEIPT: Final = PlainSql(
    "INSERT INTO receipts (table_id, seat, key, fingerprint, after, through) "
    "VALUES (:table_id, :seat, :key, :fingerprint, :after, :through)"
)
_NO_KEY: Final = RetryKey("", "", "")
_NOTHING_YET: Final = Rows("", {})
# This inserts no row if the picture has gone, or if another node was first.
ADD_THUMBNAIL: Final = text(
    "INSERT INTO thumbnails (table_id, id, webp) "
    "SELECT table_id, id, :webp FROM pictures WHERE table_id = :table_id AND id = :id "
    "ON CONFLICT DO NOTHING"
)
_AN_ENTRY: Final = update(journal).where(
    journal.c.table_id == bindparam("id"), journal.c.seq == bindparam("entry")
)
_STRIKE: Final = _AN_ENTRY.values(struck=True)

ABANDONED_AFTER: Final = timedelta(seconds=10)
"""How long an import may be silent before it is cleared away. A live one writes more often."""

Row: TypeAlias = dict[str, Any]


class SomeRefused(Exception):
    """One of a group's changes is stale or repeated, and only writing it alone will say which."""


def write_changes(db: Connection, changes: Sequence[Change]) -> list[int]:
    """Writes the changes together, and returns how many bytes each adds to its journal."""
    heads: list[Row] = []
    entries: list[Row] = []
    keys: list[Row] = []
    growth, now = [], _now()
    for change in changes:
        rows = [_entry_row(change.table_id, record) for record in change.records]
        key = [receipt_row(change.table_id, change.receipt)] if change.receipt else []
        growth.append(added := _bytes_in([*rows, *key]))
        entries += rows
        keys += key
        if change.new:
            row = {"id": change.table_id, "journal_size": added, "changed_at": now}
            db.execute(insert(tables), _head_row(change) | row)
        else:
            heads.append(_advance_row(change, change.version - 1, added, now))
    if _ADVANCE.run(db, heads) < len(heads):
        raise _refusal(db, changes)
    for change in changes:
        if change.forget:
            _forget(db, change.table_id, change.forget)
    _write_parts(db, changes)
    _ADD_ENTRY.run(db, entries)
    _ADD_RECEIPT.run(db, keys)
    for change in changes:
        _strike(db, change.table_id, struck_by(change.records))
        _write_extras(db, change)
    return growth


def write_nothing(db: Connection) -> None:
    """Runs an update that matches no row, to find out whether the database is locked."""
    db.execute(update(tables).where(tables.c.id == "").values(partner_due=False))


def start_arriving(db: Connection, table_id: str) -> None:
    """Inserts the hidden table that an import fills."""
    write_changes(db, [Change(table_id, ARRIVING, _NOTHING_YET, new=True)])


def keep_arriving(db: Connection, table_id: str) -> None:
    """Updates an import's timestamp, so that it is not cleared away as abandoned."""
    _arrive(db, Change(table_id, ARRIVING, _NOTHING_YET), 0)


def write_records(
    db: Connection, table_id: str, records: Sequence[Record], struck: set[int]
) -> int:
    """Adds records to an import, marks the entries `struck` as undone, and returns bytes added."""
    rows = [_entry_row(table_id, each) for each in records]
    _arrive(db, Change(table_id, ARRIVING, _NOTHING_YET), added := _bytes_in(rows))
    _ADD_ENTRY.run(db, rows)
    _strike(db, table_id, struck)
    return added


def write_pictures(db: Connection, table_id: str, added: Mapping[str, bytes]) -> None:
    """Adds pictures to a table that is being imported."""
    keep_arriving(db, table_id)
    for picture, webp in added.items():
        _put_picture(db, table_id, picture, webp)


def finish_arriving(db: Connection, change: Change) -> None:
    """Writes the rest of an imported table, which makes it visible."""
    if change.records:
        write_records(db, change.table_id, change.records, set())
    _arrive(db, change, 0)
    _write_parts(db, [change])
    _write_extras(db, change)


def abandon(db: Connection, table_id: str) -> None:
    """Removes a table whose import has not finished."""
    db.execute(delete(tables).where(tables.c.id == table_id, ~WHOLE))


def clear_abandoned(db: Connection) -> None:
    """Removes every hidden table that has been silent too long, as a killed import leaves."""
    db.execute(delete(tables).where(~WHOLE, tables.c.changed_at < _now() - ABANDONED_AFTER))


def _arrive(db: Connection, change: Change, added: int) -> None:
    """Writes an importing table's head and timestamp, or raises if it has been cleared away."""
    if not _ADVANCE.run(db, [_advance_row(change, ARRIVING, added, _now())]):
        raise StoreError("The import stalled, and was cleared away. Try it again.")


def _refusal(db: Connection, changes: Sequence[Change]) -> Exception:
    """Returns the exception that says why `_ADVANCE` missed a row of these changes."""
    change, *others = changes
    if others:
        return SomeRefused()
    if change.receipt and read_receipt(db, change.table_id, change.receipt.key):
        return Repeated("That key has been used already.")
    return Stale()


def _write_parts(db: Connection, changes: Sequence[Change]) -> None:
    rows = [
        {"table_id": change.table_id, "name": name, "json": json, "version": change.version}
        for change in changes
        for name, json in change.rows.parts.items()
    ]
    _PUT_PART.run(db, rows)


def _write_extras(db: Connection, change: Change) -> None:
    """Writes what a change has besides its state and its entries."""
    write_credentials(db, change)
    write_notices(db, change)
    for picture, webp in change.pictures.items():
        _put_picture(db, change.table_id, picture, webp)


def _strike(db: Connection, table_id: str, seqs: set[int]) -> None:
    if seqs:
        db.execute(_STRIKE, [{"id": table_id, "entry": seq} for seq in seqs])


def _put_picture(db: Connection, table_id: str, picture: str, webp: bytes | None) -> None:
    if webp is None:
        db.execute(delete(pictures).filter_by(table_id=table_id, id=picture))
    else:
        db.execute(insert(pictures), {"table_id": table_id, "id": picture, "webp": webp})


def _forget(db: Connection, table_id: str, seat: str) -> None:
    """Removes a seat from the audience of every secret entry so far, and deletes its receipts.

    The entries themselves are rewritten, so that no way of reading them can show the secrets.
    """
    # Its receipts go too, so that the next player's keys cannot clash with them.
    db.execute(delete(receipts).filter_by(table_id=table_id, seat=seat))
    told = select(journal.c.record).where(journal.c.table_id == table_id, let_in(seat))
    told, after = told.order_by(journal.c.seq).limit(100), 0
    while found := db.scalars(told.where(journal.c.seq > after)).all():
        records = [Record.model_validate_json(each).kept_from(seat) for each in found]
        rows = [
            {"id": table_id, "entry": each.seq, "record": each.model_dump_json()}
            | search_columns(each)
            for each in records
        ]
        db.execute(_AN_ENTRY, rows)
        after = records[-1].seq


def _head_row(change: Change) -> Row:
    return {"version": change.version, "partner_due": change.partner_due, "state": change.rows.head}


def _advance_row(change: Change, expected: int, added: int, now: datetime) -> Row:
    key = change.receipt.key if change.receipt else _NO_KEY
    row = {"table_id": change.table_id, "expected": expected, "added": added}
    # This is how SQLAlchemy keeps a time in SQLite, where times are compared as text.
    row["changed_at"] = now.isoformat(" ", "microseconds")
    return _head_row(change) | row | key._asdict()


def _entry_row(table_id: str, record: Record) -> Row:
    row = {"table_id": table_id, "seq": record.seq, "struck": False}
    return row | {"record": record.model_dump_json()} | search_columns(record)


def _bytes_in(rows: Sequence[Row]) -> int:
    return sum(len(part.encode()) for row in rows for part in row.values() if isinstance(part, str))


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
