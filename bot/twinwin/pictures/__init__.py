"""Twin Win's pictures."""

from bot.twinwin.pictures.goals import goals_picture, goals_strip
from bot.twinwin.pictures.table import board_frame, frame, study_picture, table_picture

__all__ = ["board_frame", "frame", "goals_picture", "goals_strip", "study_picture", "table_picture"]
