"""A server's choice to have pieces on all buttons."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.add_column("servers", sa.Column("all_icons", sa.Boolean, nullable=False, server_default="0"))
