"""A picture's thumbnail is kept beside it. Older pictures get theirs when they are next shown."""

from alembic import op
from sqlalchemy import Column, ForeignKeyConstraint, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "thumbnails",
        Column("table_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("webp", LargeBinary, nullable=False),
        ForeignKeyConstraint(
            ["table_id", "id"], ["pictures.table_id", "pictures.id"], ondelete="CASCADE"
        ),
    )
