"""Grants and claims become credentials, and a subscription's owner is split into its fields.

A picture's thumbnail is kept beside it. Older pictures get theirs when they are next shown. The
journal's words for searching lose their accents, as what is searched for now does.
"""

from typing import Any

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    LargeBinary,
    Text,
    text,
)

from sixgun.kernel.wording.folding import folded

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _make_credentials()
    _split_owners()
    _fold_the_journal()
    op.create_table(
        "thumbnails",
        Column("table_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("webp", LargeBinary, nullable=False),
        ForeignKeyConstraint(
            ["table_id", "id"], ["pictures.table_id", "pictures.id"], ondelete="CASCADE"
        ),
    )


def _make_credentials() -> None:
    credentials = op.create_table(
        "credentials",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("role", Text, nullable=False),
        Column("seat", Text),
        Column("expires_at", Double),
        Column("held_by_host", Boolean, nullable=False),
        Column("claim_id", Text),
        Column("claim_name", Text),
        Column("claim_code", Text),
        Column("claim_approved", Boolean),
        sqlite_with_rowid=False,
    )
    blank = dict.fromkeys(credentials.c.keys()) | {"held_by_host": False}
    rows = {}
    for grant in _take_rows("grants"):
        rows[grant["table_id"], grant["digest"]] = blank | _credential(grant, grant["role"])
    for claim in _take_rows("claims"):
        key = claim["table_id"], claim["digest"]
        asked = {f"claim_{name}": claim[name] for name in ("id", "name", "code", "approved")}
        if key in rows:
            rows[key] |= asked
        elif not claim["approved"]:  # An approved claim with no grant must let nobody in.
            asked["expires_at"] = claim["lapses_at"]
            rows[key] = blank | _credential(claim, "seat") | asked
    op.bulk_insert(credentials, list(rows.values()))


def _credential(old: dict[str, Any], role: str) -> dict[str, Any]:
    row = {"table_id": old["table_id"], "role": role, "seat": old["seat"]}
    match old["digest"].split():
        case ["code", digest, expires_at]:
            return row | {"kind": "code", "id": digest, "expires_at": float(expires_at)}
        case ["discord", what, discord_id]:
            return row | {"kind": f"discord {what}", "id": discord_id}
        case _:
            return row | {"kind": "token", "id": old["digest"]}


def _split_owners() -> None:
    rows = _take_rows("subscriptions")
    for row in rows:
        seat, _, device = row.pop("owner").partition(" ")
        kind = "push" if device else "seat" if seat else "mirror"
        row.update(kind=kind, seat=seat, device=device)
    subscriptions = op.create_table(
        "subscriptions",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("seat", Text, primary_key=True),
        Column("device", Text, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("service", Text, nullable=False),
        Column("address", Text, nullable=False),
        Column("link", Text, nullable=False),
        Column("stopped", Text),
        Column("queued", Integer, nullable=False),
        Column("sent", Integer, nullable=False),
        Column("part", Integer, nullable=False),
        Column("failures", Integer, nullable=False),
        Column("due_at", Double, nullable=False),
        Column("lease", Text),
        Column("trouble", Text),
    )
    owed = text("queued > sent")
    op.create_index(
        "ix_subscriptions_owed",
        "subscriptions",
        ["due_at"],
        sqlite_where=owed,
        postgresql_where=owed,
    )
    op.bulk_insert(subscriptions, rows)


def _fold_the_journal() -> None:
    page = text(
        "SELECT table_id, seq, words, secret_words FROM journal "
        "WHERE (table_id, seq) > (:id, :seq) ORDER BY table_id, seq LIMIT 1000"
    )
    update = text(
        "UPDATE journal SET words = :words, secret_words = :secret_words "
        "WHERE table_id = :table_id AND seq = :seq"
    )
    db, after = op.get_bind(), {"id": "", "seq": 0}
    while rows := [dict(row) for row in db.execute(page, after).mappings()]:
        after = {"id": rows[-1]["table_id"], "seq": rows[-1]["seq"]}
        new = (
            row | {name: folded(row[name]) for name in ("words", "secret_words") if row[name]}
            for row in rows
        )
        if changed := [row for row, old in zip(new, rows, strict=True) if row != old]:
            db.execute(update, changed)


def _take_rows(name: str) -> list[dict[str, Any]]:
    """Drops a SQL table, and returns the rows that it had."""
    rows = [dict(row) for row in op.get_bind().execute(text(f"SELECT * FROM {name}")).mappings()]
    op.drop_table(name)
    return rows
