"""Stores the receipts for retry keys. An anonymous command's receipt is filed under no seat."""

from typing import Any, Final

from sqlalchemy import Connection, bindparam, select

from sixgun.hosting.saving.store import Receipt, RetryKey
from sixgun.store.schema import receipts

_NOBODY: Final = ""
_RECEIPT: Final = select(receipts).where(
    receipts.c.table_id == bindparam("table_id"),
    receipts.c.seat.in_([bindparam("seat"), bindparam("nobody", _NOBODY)]),
    receipts.c.key.in_([bindparam("key"), bindparam("unsigned")]),
)


def receipt_row(table_id: str, receipt: Receipt) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "seat": _NOBODY if receipt.anonymous else receipt.key.seat,
        "key": receipt.key.unsigned if receipt.anonymous else receipt.key.key,
        "fingerprint": receipt.fingerprint,
        "after": receipt.after,
        "through": receipt.through,
    }


def read_receipt(db: Connection, table_id: str, key: RetryKey) -> Receipt | None:
    row = db.execute(_RECEIPT, {"table_id": table_id, **key._asdict()}).first()
    if row is None:
        return None
    return Receipt(key, row.seat == _NOBODY, row.fingerprint, row.after, row.through)
