"""A table's story, pictures and undo steps get rows, and it counts its journal's bytes.

Seats can be claimed, a subscription keeps its last trouble, and the server has a key for Web Push.
The Discord bot has its channels, its private screens, and who may start a table through it.

A state of format 1 is read as it is, and moves into `parts` with the table's next change.
"""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "parts",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("json", Text, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_table(
        "pictures",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("webp", LargeBinary, nullable=False),
    )
    op.create_table(
        "claims",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("seat", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("code", Text, nullable=False),
        Column("digest", Text, nullable=False),
        Column("lapses_at", Double, nullable=False),
        Column("approved", Boolean),
    )
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private", Text, nullable=False),
    )
    op.create_table(
        "discord_channels",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        Column("progress", Text, nullable=False),
    )
    op.create_table(
        "discord_screens",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        Column("lapses_at", Double, nullable=False, index=True),
        Column("json", Text, nullable=False),
    )
    op.create_table("discord_starters", Column("id", Text, primary_key=True))
    op.add_column("subscriptions", Column("trouble", Text))
    op.add_column("tables", Column("journal_size", BigInteger, nullable=False, server_default="0"))
    text = "record || words || coalesce(secret_words, '')"
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    size = f"length(CAST({text} AS BLOB))" if on_sqlite else f"octet_length({text})"
    op.execute(
        "UPDATE tables SET journal_size = "
        f"(SELECT coalesce(sum({size}), 0) FROM journal WHERE table_id = tables.id)"
    )
