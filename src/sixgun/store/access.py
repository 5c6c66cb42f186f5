"""Who may come to a table: the digests of its tokens, and the claims on its seats."""

from typing import Final

from sqlalchemy import Connection, bindparam, delete, insert, select

from sixgun.hosting.store import Change, Claim
from sixgun.hosting.tokens import Digests, Grant
from sixgun.store.schema import claims, grants, receipts

_GRANTS: Final = select(grants).where(grants.c.table_id == bindparam("id"))
_CLAIMS: Final = (
    select(*(claims.c[field] for field in Claim._fields))
    .where(claims.c.table_id == bindparam("id"))
    .order_by(claims.c.lapses_at)
)


def read_digests(db: Connection, table_id: str) -> Digests:
    digests: dict[Grant, list[str]] = {}
    for row in db.execute(_GRANTS, {"id": table_id}):
        digests.setdefault(Grant(row.role, row.seat), []).append(row.digest)
    return digests


def read_claims(db: Connection, table_id: str) -> list[Claim]:
    return [Claim(*row) for row in db.execute(_CLAIMS, {"id": table_id})]


def write_access(db: Connection, change: Change) -> None:
    table = {"table_id": change.table_id}
    # All are deleted first, since a digest may be moving from one grant to another.
    for grant in change.digests:
        db.execute(delete(grants).filter_by(**table, **grant._asdict()))
    for grant, digests in change.digests.items():
        whose = table | grant._asdict()
        if digests:
            db.execute(insert(grants), [whose | {"digest": digest} for digest in digests])
        else:
            # So that the next player's keys cannot clash with them.
            db.execute(delete(receipts).filter_by(**table, seat=grant.seat))
    if change.claims is not None:
        db.execute(delete(claims).filter_by(**table))
    if change.claims:
        db.execute(insert(claims), [table | claim._asdict() for claim in change.claims])
