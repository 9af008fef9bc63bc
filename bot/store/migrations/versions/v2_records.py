"""Results, ratings, daily puzzles and servers' settings."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("rated_games", sa.Integer),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
    )
    op.create_index("results_by_guild", "results", ["guild_id"])
    op.create_index("results_by_player", "results", ["user_id", "guild_id", "game", "rated_games"])
    op.create_table(
        "tallies",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Integer, nullable=False),
    )
    op.create_index("tallies_by_guild", "tallies", ["guild_id"])
    op.create_table(
        "bests",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("millis", sa.BigInteger, nullable=False),
    )
    op.create_index("bests_by_guild", "bests", ["guild_id"])
    op.create_table(
        "ratings",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_index("ratings_by_rank", "ratings", ["guild_id", "game", "points", "user_id"])
    op.create_table(
        "dailies",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer),
        sa.Column("misses", sa.Integer),
        sa.Column("millis", sa.BigInteger),
    )
    op.create_index("dailies_by_rank", "dailies", ["guild_id", "day", "hints", "millis"])
    op.create_index("dailies_by_table", "dailies", ["table_id"])
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channels", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("threads", sa.Boolean, nullable=False, server_default="0"),
        sa.Column("slow_clocks", sa.Boolean, nullable=False, server_default="0"),
        sa.Column("language", sa.Text),
        sa.Column("removed_at", sa.Double),
    )
    op.create_index("servers_by_removal", "servers", ["removed_at"])
