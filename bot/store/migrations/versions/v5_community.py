"""Tournaments, moderation, marks, established ratings, and the daily's post and sharing."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("results", sa.Column("established", sa.Boolean))
    op.add_column("results", sa.Column("steps", sa.JSON))
    op.drop_index("results_by_guild", "results")
    op.create_index("results_by_time", "results", ["guild_id", "ended_at"])
    op.add_column("dailies", sa.Column("ranked", sa.Boolean, nullable=False, server_default="1"))
    op.add_column("dailies", sa.Column("shared", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("servers", sa.Column("daily_channel", sa.BigInteger))
    op.add_column("servers", sa.Column("daily_posted", sa.Integer))
    _establish_ratings()
    op.create_table(
        "tournaments",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("occupies", sa.BigInteger),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double),
    )
    op.create_index("tournaments_by_occupied_server", "tournaments", ["occupies"], unique=True)
    op.create_index("tournaments_by_guild", "tournaments", ["guild_id", "id"])
    op.create_table(
        "moderation",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("moderator_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("table_id", sa.BigInteger),
    )
    op.create_index("moderation_by_time", "moderation", ["guild_id", "at"])
    op.create_index("moderation_by_moderator", "moderation", ["moderator_id"])
    op.create_index("moderation_by_user", "moderation", ["user_id"])
    op.create_table(
        "marks",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double),
    )
    op.create_index("marks_by_guild", "marks", ["guild_id"])
    op.create_index("marks_by_expiry", "marks", ["expires_at"])


def _establish_ratings() -> None:
    op.add_column("ratings", sa.Column("established", sa.Boolean, nullable=False, server_default="0"))
    op.execute(
        "UPDATE ratings SET established = TRUE WHERE games >= 5 AND 3 <= ("
        " SELECT count(DISTINCT other.user_id) FROM results AS own"
        " JOIN results AS other ON other.table_id = own.table_id AND other.seat != own.seat"
        " WHERE own.user_id = ratings.user_id AND own.guild_id = ratings.guild_id"
        " AND own.game = ratings.game AND own.rated_games > 0)"
    )
    op.drop_index("ratings_by_rank", "ratings")
    op.create_index("ratings_by_rank", "ratings", ["guild_id", "game", "established", "points", "user_id"])
