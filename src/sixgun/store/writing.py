"""The statements that save a group of changes, inside one transaction."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Final, TypeAlias

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, text, update

from sixgun.hosting.rows import Rows
from sixgun.hosting.store import Change, Repeated, RetryKey, Stale, StoreError
from sixgun.store.credentials import write_credentials
from sixgun.store.outbox import write_notices
from sixgun.store.receipts import FOR_KEY, read_receipt, receipt_row
from sixgun.store.schema import ARRIVING, WHOLE, journal, pictures, receipts, tables
from sixgun.store.searching import let_in, search_columns
from sixgun.tables.journal import Record, struck_by

# Built once: building a statement costs more than running it.
AS_EXPECTED: Final = (
    tables.c.id == bindparam("table_id"),
    tables.c.version == bindparam("expected"),
)
_ADVANCE: Final = (
    update(tables)
    .where(*AS_EXPECTED)
    .values(journal_size=tables.c.journal_size + bindparam("added"))
)
_ADVANCE_ONCE: Final = _ADVANCE.where(~exists().where(*FOR_KEY))
_NO_KEY: Final = RetryKey("", "", "")
_NOTHING_YET: Final = Rows("", {})
# SQLite and PostgreSQL spell this alike, but SQLAlchemy has a construct for each.
_PUT_PART: Final = text(
    "INSERT INTO parts (table_id, name, json, version) VALUES (:table_id, :name, :json, :version) "
    "ON CONFLICT (table_id, name) DO UPDATE SET json = excluded.json, version = excluded.version"
)
# It adds nothing if the picture has gone, or if another node was first.
ADD_THUMBNAIL: Final = text(
    "INSERT INTO thumbnails (table_id, id, webp) "
    "SELECT table_id, id, :webp FROM pictures WHERE table_id = :table_id AND id = :id "
    "ON CONFLICT DO NOTHING"
)
_ADD_ENTRY: Final = insert(journal)
_ADD_RECEIPT: Final = insert(receipts)
_AN_ENTRY: Final = update(journal).where(
    journal.c.table_id == bindparam("id"), journal.c.seq == bindparam("entry")
)
_STRIKE: Final = _AN_ENTRY.values(struck=True)

ABANDONED_AFTER: Final = timedelta(seconds=10)
"""An import shows that it is alive several times as often."""

Row: TypeAlias = dict[str, Any]


class SomeRefused(Exception):
    """One of a group's changes is stale or repeated, and only writing it alone will say which."""


def write_changes(db: Connection, changes: Sequence[Change]) -> list[int]:
    """All or none, with one statement for each kind of row. Gives each journal's growth."""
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
        head = _head_row(change, now)
        if change.new:
            db.execute(insert(tables), head | {"id": change.table_id, "journal_size": added})
            continue
        head |= {"table_id": change.table_id, "expected": change.version - 1, "added": added}
        heads.append(head | (change.receipt.key if change.receipt else _NO_KEY)._asdict())
    if heads and db.execute(_ADVANCE_ONCE, heads).rowcount < len(heads):
        raise _refusal(db, changes)
    for change in changes:
        if change.forget:
            _forget(db, change.table_id, change.forget)
    _write_parts(db, changes)
    if entries:
        db.execute(_ADD_ENTRY, entries)
    if keys:
        db.execute(_ADD_RECEIPT, keys)
    for change in changes:
        _strike(db, change.table_id, struck_by(change.records))
        _write_beside(db, change)
    return growth


def write_nothing(db: Connection) -> None:
    db.execute(update(tables).where(tables.c.id == "").values(partner_due=False))


def start_arriving(db: Connection, table_id: str) -> None:
    """Makes a table that nobody can see."""
    write_changes(db, [Change(table_id, ARRIVING, _NOTHING_YET, new=True)])


def keep_arriving(db: Connection, table_id: str) -> None:
    """Shows that the import is still alive, so that it is not cleared away."""
    _arrive(db, Change(table_id, ARRIVING, _NOTHING_YET), 0)


def write_records(
    db: Connection, table_id: str, records: Sequence[Record], struck: set[int]
) -> int:
    """Adds to an arriving journal, strikes any of its entries so far, and gives its growth."""
    rows = [_entry_row(table_id, each) for each in records]
    _arrive(db, Change(table_id, ARRIVING, _NOTHING_YET), added := _bytes_in(rows))
    db.execute(_ADD_ENTRY, rows)
    _strike(db, table_id, struck)
    return added


def write_pictures(db: Connection, table_id: str, added: Mapping[str, bytes]) -> None:
    keep_arriving(db, table_id)
    for picture, webp in added.items():
        _put_picture(db, table_id, picture, webp)


def finish_arriving(db: Connection, change: Change) -> None:
    """Writes the rest of a new table, and so lets it be seen."""
    if change.records:
        write_records(db, change.table_id, change.records, set())
    _arrive(db, change, 0)
    _write_parts(db, [change])
    _write_beside(db, change)


def abandon(db: Connection, table_id: str) -> None:
    db.execute(delete(tables).where(tables.c.id == table_id, ~WHOLE))


def clear_abandoned(db: Connection) -> None:
    """Removes what imports that were killed, or failed, had written."""
    db.execute(delete(tables).where(~WHOLE, tables.c.changed_at < _now() - ABANDONED_AFTER))


def _arrive(db: Connection, change: Change, added: int) -> None:
    """Also shows that the import is still alive."""
    which = {"table_id": change.table_id, "expected": ARRIVING, "added": added}
    if not db.execute(_ADVANCE, _head_row(change, _now()) | which).rowcount:
        raise StoreError("The import stalled, and was cleared away. Try it again.")


def _refusal(db: Connection, changes: Sequence[Change]) -> Exception:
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
    if rows:
        db.execute(_PUT_PART, rows)


def _write_beside(db: Connection, change: Change) -> None:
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
    """Takes a seat off the secret entries themselves, so that it holds on every route."""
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


def _head_row(change: Change, now: datetime) -> Row:
    return {
        "version": change.version,
        "changed_at": now,
        "partner_due": change.partner_due,
        "state": change.rows.head,
    }


def _entry_row(table_id: str, record: Record) -> Row:
    row = {"table_id": table_id, "seq": record.seq, "struck": False}
    return row | {"record": record.model_dump_json()} | search_columns(record)


def _bytes_in(rows: Sequence[Row]) -> int:
    return sum(len(part.encode()) for row in rows for part in row.values() if isinstance(part, str))


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
