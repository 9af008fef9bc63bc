"""The label that stands for a seat, with its score where the game has one."""

from enum import Enum
from functools import lru_cache

from PIL import Image

from bot.render.canvas import lay_centred, on_background
from bot.render.palette import CORAL, GOLD, INK, IVORY, MIST, SLATE, TABLE, WELL, indexed
from bot.render.pen import plate
from bot.render.text import lettering

CHIP_HEIGHT = 44


class ChipStyle(Enum):
    """A chip's background colour and text colour."""

    ACTIVE = (GOLD, INK)
    WAITING = (SLATE, IVORY)
    PLAIN = (WELL, IVORY)
    SITTING_OUT = (WELL, CORAL)
    OUT = (WELL, MIST)


@lru_cache(maxsize=256)
def chip(label: str, style: ChipStyle, width: int, score: int | None = None) -> Image.Image:
    background, colour = style.value
    surface = on_background(plate(width, CHIP_HEIGHT, 12, background), TABLE)
    middle, label_width = CHIP_HEIGHT // 2, width if score is None else width // 2 + 2
    name = lettering(label, 27 if score is None else 23, colour, label_width - 10)
    lay_centred(surface, name, (label_width // 2, middle))
    if score is not None:
        field, digits = (WELL, MIST) if style is ChipStyle.OUT else (IVORY, INK)
        centre = ((label_width + width) // 2 - 3, middle)
        lay_centred(surface, plate(width - label_width - 2, CHIP_HEIGHT - 8, 9, field), centre)
        lay_centred(surface, lettering(str(score), 28, digits, width - label_width - 8), centre)
    if style is ChipStyle.OUT:
        lay_centred(surface, plate(label_width - 8, 2, 0, colour), (label_width // 2, middle))
    return indexed(surface)
