"""Twin Win's pictures."""

from bot.twinwin.pictures.goals import goals_picture
from bot.twinwin.pictures.table import table_picture

__all__ = ["goals_picture", "table_picture"]
