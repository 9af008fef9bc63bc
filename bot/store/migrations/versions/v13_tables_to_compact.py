"""An index of the tables that await compaction."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    where = sa.text("NOT open AND snapshot != ''")
    op.create_index("tables_to_compact", "tables", ["id"], sqlite_where=where, postgresql_where=where)
