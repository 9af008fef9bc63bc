"""Stored jobs, tables' request keys, when a version was first shown, and a daily for each game."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", sa.Column("shown_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("request_key", sa.Text))
    op.create_index("tables_by_request", "tables", ["request_key"], unique=True)
    op.create_table(
        "jobs",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.BigInteger),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
    )
    op.create_index("jobs_by_due_time", "jobs", ["due_at"])
    op.create_index("jobs_by_table", "jobs", ["table_id"])
    _give_dailies_a_game()


def _give_dailies_a_game() -> None:
    # By copying, since SQLite cannot change a primary key.
    op.create_table(
        "dailies_by_game",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer),
        sa.Column("misses", sa.Integer),
        sa.Column("millis", sa.BigInteger),
    )
    op.execute(
        "INSERT INTO dailies_by_game SELECT "
        "user_id, guild_id, day, 'triovision', table_id, name, hints, misses, millis FROM dailies"
    )
    op.drop_table("dailies")
    op.rename_table("dailies_by_game", "dailies")
    op.create_index("dailies_by_rank", "dailies", ["guild_id", "day", "hints", "millis"])
    op.create_index("dailies_by_table", "dailies", ["table_id"])
