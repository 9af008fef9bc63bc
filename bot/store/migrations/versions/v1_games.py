"""Tables, their logs, and what keeps their clocks fair."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.BigInteger),
        sa.Column("occupies", sa.BigInteger),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("posts", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
    )
    op.create_index("tables_by_channel", "tables", ["channel_id", "open"])
    op.create_index("tables_by_due_time", "tables", ["due_at"])
    op.create_index("tables_by_guild", "tables", ["guild_id", "open"])
    op.create_index("tables_by_occupied_channel", "tables", ["occupies"], unique=True)
    op.create_table(
        "actions",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("interaction_id", sa.BigInteger),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("payload", sa.Text),
    )
    op.create_index("actions_by_interaction", "actions", ["interaction_id"], unique=True)
    op.create_table(
        "attendance",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("playing", sa.Boolean, nullable=False),
    )
    op.create_index("attendance_by_user", "attendance", ["user_id", "playing"])
    op.create_table(
        "heartbeats",
        sa.Column("shard", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("shard", sa.Integer, primary_key=True),
        sa.Column("began", sa.Double, primary_key=True),
        sa.Column("ended", sa.Double, nullable=False),
    )
    op.create_table(
        "facts",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "replays",
        sa.Column("table_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("gif", sa.LargeBinary, nullable=False),
    )
    op.create_index("replays_by_age", "replays", ["made_at"])
