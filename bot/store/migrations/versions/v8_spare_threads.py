"""The threads that tournaments leave for the next one in their channel."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "spare_threads",
        sa.Column("thread_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
    op.create_index("spare_threads_by_channel", "spare_threads", ["guild_id", "channel_id"])
