"""The SQL schema. A change here needs a file in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", DateTime, nullable=False),  # UTC
    Column("restless", Boolean, key="partner_due", nullable=False),  # A partner may have a move.
    Column("state", Text, nullable=False),  # The snapshot's head. The rest is in `parts`.
    Column("journal_size", BigInteger, nullable=False, server_default="0"),  # Bytes, with receipts.
)

# The index is partial, so that a move at a table with no partner does not write to it. PostgreSQL
# gets the same from its migrations: naming its dialect here would import it on every start.
PARTNER_DUE = text("restless")
Index("ix_tables_restless", tables.c.id, sqlite_where=PARTNER_DUE)

ARRIVING = -1
"""The version of a new table whose journal is still being written."""
WHOLE = tables.c.version != ARRIVING
"""The condition that a table is visible: it is neither being imported nor being deleted."""

parts = Table(
    "parts",
    metadata,
    _table_id(),
    Column("name", Text, primary_key=True),
    Column("json", Text, nullable=False),
    Column("version", Integer, nullable=False),  # The table's version when this was written.
)

pictures = Table(
    "pictures",
    metadata,
    _table_id(),
    Column("id", Text, primary_key=True),
    Column("webp", LargeBinary, nullable=False),
)

# A thumbnail is made from its picture when it is first asked for.
thumbnails = Table(
    "thumbnails",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("webp", LargeBinary, nullable=False),
    ForeignKeyConstraint(
        ["table_id", "id"], ["pictures.table_id", "pictures.id"], ondelete="CASCADE"
    ),
)

journal = Table(
    "journal",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True),
    Column("struck", Boolean, nullable=False),
    # For searching: each wording folded, and the seats that were told the secret one.
    Column("words", Text, nullable=False),
    Column("secret_seats", Text),
    Column("secret_words", Text),
    Column("record", Text, nullable=False),
)

credentials = Table(
    "credentials",
    metadata,
    _table_id(),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),  # A secret's digest, or an id of Discord's.
    Column("role", Text, nullable=False),
    Column("seat", Text),
    Column("expires_at", Double),  # Unix time.
    Column("held_by_host", Boolean, nullable=False),
    Column("claim_id", Text),
    Column("claim_name", Text),
    Column("claim_code", Text),
    Column("claim_approved", Boolean),
    sqlite_with_rowid=False,
)

receipts = Table(
    "receipts",
    metadata,
    _table_id(),
    Column("seat", Text, primary_key=True),  # Empty for an anonymous command.
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("after", Integer, nullable=False),
    Column("through", Integer, nullable=False),
    sqlite_with_rowid=False,
)

subscriptions = Table(
    "subscriptions",
    metadata,
    _table_id(),
    Column("kind", Text, primary_key=True),
    Column("seat", Text, primary_key=True),  # Empty for the story mirror.
    Column("device", Text, primary_key=True),  # Empty except for Web Push.
    Column("id", Text, nullable=False, unique=True),
    Column("service", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("link", Text, nullable=False),
    Column("stopped", Text),
    Column("queued", Integer, nullable=False),
    Column("sent", Integer, nullable=False),
    Column("part", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("due_at", Double, nullable=False),  # Unix time. If leased, the lease's end.
    Column("lease", Text),
    Column("trouble", Text),  # Why the last message did not arrive.
)

# The server's one Web Push key, made when a browser first asks. Every push subscription needs it.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
)

# Discord's ids are 64 bits and unsigned, so they are kept as text.
discord_channels = Table(
    "discord_channels",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    Column("progress", Text, nullable=False),  # JSON.
)

discord_screens = Table(
    "discord_screens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("lapses_at", Double, nullable=False, index=True),  # Unix time.
    Column("json", Text, nullable=False),
)

discord_starters = Table("discord_starters", metadata, Column("id", Text, primary_key=True))

OWED = subscriptions.c.queued > subscriptions.c.sent
"""The condition that a subscription has a message still to be sent."""
Index("ix_subscriptions_owed", subscriptions.c.due_at, sqlite_where=OWED)
