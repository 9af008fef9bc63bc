"""Several tournaments in a server at once, their trophies and prizes, and a server's time zone."""

import json

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.add_column("servers", sa.Column("timezone", sa.Text))
    op.add_column("tournaments", sa.Column("slot", sa.Integer, nullable=False, server_default="0"))
    op.drop_index("tournaments_by_occupied_server", "tournaments")
    op.drop_index("tournaments_by_guild", "tournaments")
    op.create_index("tournaments_by_occupied_slot", "tournaments", ["occupies", "slot"], unique=True)
    op.create_index("tournaments_by_end", "tournaments", ["guild_id", "ended_at"])
    trophies = op.create_table(
        "trophies",
        sa.Column("tournament_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("rank", sa.Integer, nullable=False),
    )
    op.create_index("trophies_by_player", "trophies", ["user_id", "guild_id"])
    op.create_table(
        "prizes",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("role_id", sa.BigInteger, primary_key=True),
        sa.Column("series", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("won_at", sa.Double, nullable=False),
    )
    ended = sa.text("SELECT id, guild_id, snapshot FROM tournaments WHERE ended_at IS NOT NULL")
    for tournament_id, guild_id, snapshot in op.get_bind().execute(ended).all():
        merits = {
            each["user_id"]: (each["points"], each["wins"]) for each in json.loads(snapshot)["entrants"]
        }
        for user_id, merit in merits.items():
            rank = 1 + sum(other > merit for other in merits.values())
            if rank <= 3 and merit[0]:
                row = {"tournament_id": tournament_id, "user_id": user_id, "guild_id": guild_id, "rank": rank}
                op.execute(trophies.insert().values(row))
