"""Links and sessions for the live table."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "passes",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("is_session", sa.Boolean, nullable=False),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("passes_by_table", "passes", ["table_id"])
    op.create_index("passes_by_user", "passes", ["user_id"])
    op.create_index("passes_by_expiry", "passes", ["expires_at"])
