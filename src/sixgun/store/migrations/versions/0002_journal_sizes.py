"""Each table keeps count of its journal's bytes, so that its size is known without reading it."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("journal_size", BigInteger, nullable=False, server_default="0"))
    text = "record || words || coalesce(secret_words, '')"
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    size = f"length(CAST({text} AS BLOB))" if on_sqlite else f"octet_length({text})"
    op.execute(
        "UPDATE tables SET journal_size = "
        f"(SELECT coalesce(sum({size}), 0) FROM journal WHERE table_id = tables.id)"
    )
