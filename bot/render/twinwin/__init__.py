"""Twin Win's pictures."""

from bot.render.twinwin.goals import goals_picture
from bot.render.twinwin.table import frame, table_picture

__all__ = ["frame", "goals_picture", "table_picture"]
