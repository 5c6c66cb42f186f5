"""Reads and writes a table's credentials."""

from typing import Final

from sqlalchemy import Connection, bindparam, delete, insert, select

from sixgun.hosting.access.credentials import Claim, Credential, Credentials, Grant, Key
from sixgun.hosting.saving.store import Change
from sixgun.store.schema import credentials

_OF_TABLE: Final = select(credentials).where(credentials.c.table_id == bindparam("id"))


def read_credentials(db: Connection, table_id: str) -> Credentials:
    return {
        Key(row.kind, row.id): Credential(
            Grant(row.role, row.seat),
            row.expires_at,
            row.claim_id
            and Claim(row.claim_id, row.claim_name, row.claim_code, row.claim_approved),
            row.held_by_host,
        )
        for row in db.execute(_OF_TABLE, {"id": table_id})
    }


def write_credentials(db: Connection, change: Change) -> None:
    """Adds, replaces and revokes the credentials that this change names."""
    for key, new in change.credentials.items():
        row = {"table_id": change.table_id, **key._asdict()}
        db.execute(delete(credentials).filter_by(**row))
        if new:
            row |= new.grant._asdict()
            row |= {"expires_at": new.expires_at, "held_by_host": new.held_by_host}
            if new.claim:
                row |= {f"claim_{field}": value for field, value in new.claim._asdict().items()}
            db.execute(insert(credentials), row)
