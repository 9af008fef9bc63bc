"""Triovision's pictures."""

from bot.triovision.pictures.hands import HandPart, HandPicture, hand_pictures, paired_hands
from bot.triovision.pictures.table import CARDS_PER_ROW, card_places, frame, table_picture

__all__ = [
    "CARDS_PER_ROW",
    "HandPart",
    "HandPicture",
    "card_places",
    "frame",
    "hand_pictures",
    "paired_hands",
    "table_picture",
]
