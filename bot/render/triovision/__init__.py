"""Triovision's pictures."""

from bot.render.triovision.hands import HandPicture, hand_pictures
from bot.render.triovision.table import frame, table_picture

__all__ = ["HandPicture", "frame", "hand_pictures", "table_picture"]
