"""Creates the SQL tables for tables, journals, tokens' digests, retry keys and notices."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Double, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("changed_at", DateTime, nullable=False),
        Column("restless", Boolean, nullable=False),
        Column("state", Text, nullable=False),
    )
    _per_table(
        "journal",
        Column("seq", Integer, primary_key=True),
        Column("struck", Boolean, nullable=False),
        Column("words", Text, nullable=False),
        Column("secret_seats", Text),
        Column("secret_words", Text),
        Column("record", Text, nullable=False),
    )
    _per_table(
        "grants",
        Column("digest", Text, primary_key=True),
        Column("role", Text, nullable=False),
        Column("seat", Text),
        sqlite_with_rowid=False,
    )
    _per_table(
        "receipts",
        Column("seat", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("fingerprint", Text, nullable=False),
        Column("after", Integer, nullable=False),
        Column("through", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    _per_table(
        "subscriptions",
        Column("owner", Text, primary_key=True),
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
    )
    _index("ix_tables_restless", "tables", "id", where="restless")
    _index("ix_subscriptions_owed", "subscriptions", "due_at", where="queued > sent")


def _per_table(name: str, *columns: Column[Any], **options: Any) -> None:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(name, Column("table_id", Text, owner, primary_key=True), *columns, **options)


def _index(name: str, table: str, column: str, where: str) -> None:
    op.create_index(name, table, [column], sqlite_where=text(where), postgresql_where=text(where))
