"""Triovision's pictures."""

from bot.triovision.pictures.table import table_picture

__all__ = ["table_picture"]
