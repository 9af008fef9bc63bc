"""People's preferences, days away and notices; a server's welcome, and the record of its news."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"

_RELAXED = """occupies IS NOT NULL AND game = 'twinwin' AND snapshot LIKE '%"options":{"pace":"relaxed"%'"""


def upgrade() -> None:
    op.add_column("servers", sa.Column("welcomed", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("servers", sa.Column("daily_since", sa.Integer))
    op.add_column("servers", sa.Column("posts", sa.Text, nullable=False, server_default="{}"))
    op.execute("UPDATE servers SET daily_since = daily_posted, welcomed = (removed_at IS NULL)")
    op.create_table(
        "preferences",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("notify", sa.Text, nullable=False),
        sa.Column("timezone", sa.Text),
    )
    op.create_table(
        "absences",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("began", sa.Double, primary_key=True),
        sa.Column("ends", sa.Double, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("subject_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("other_id", sa.BigInteger),
    )
    op.create_index("notices_by_other", "notices", ["other_id"])
    op.create_table(
        "inboxes",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    _adopt_relaxed_tables()
    op.execute(
        "UPDATE ratings SET established = true WHERE games >= 5 AND (guild_id, game) IN "
        "(SELECT guild_id, game FROM ratings GROUP BY guild_id, game HAVING count(*) = 2)"
    )


def _adopt_relaxed_tables() -> None:
    """Every player gets a last call; the job drops those of people who are not to play."""
    for statement in (
        "INSERT INTO notices (user_id, subject_id, kind, serial, guild_id, at) "
        "SELECT user_id, id, 'last-call', version, guild_id, 0 FROM tables "
        f"JOIN attendance ON table_id = id WHERE playing AND {_RELAXED}",
        "INSERT INTO jobs (kind, key, data, guild_id, tries, due_at) "
        "SELECT DISTINCT 'notices', CAST(user_id AS TEXT), '', user_id, 0, 1 FROM notices",
        f"UPDATE tables SET occupies = -occupies WHERE {_RELAXED}",
    ):
        op.get_bind().execute(sa.text(statement.replace(":", "\\:")))
