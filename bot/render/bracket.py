"""Up to four rounds of a knockout."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.canvas import WIDTH, blank, blend
from bot.render.palette import GOLD, INDEX, INK, IVORY, MIST, SLATE, WELL
from bot.render.pen import plate
from bot.render.png import encode
from bot.render.text import drawable, write
from bot.words.phrases import shortened

MOST_COLUMNS = 4
_MARGIN, _GAP, _TOP = 12, 20, 60
_ROW, _MATCH = 48, 116
_WIDEST = 340
_LETTER_WIDTH = 16


class Look(Enum):
    """A name's plate and ink."""

    OPEN = (IVORY, INK)
    WON = (GOLD, INK)
    OUT = (WELL, MIST)
    EMPTY = (SLATE, IVORY)


class Place(NamedTuple):
    name: str
    look: Look


class Column(NamedTuple):
    heading: str
    places: Sequence[Place]
    """From the top down. Each two are a match."""


def draw_bracket(columns: Sequence[Column]) -> bytes:
    """Each column must have half as many places as the one before."""
    count = len(columns)
    width = min(_WIDEST, (WIDTH - 2 * _MARGIN - (count - 1) * _GAP) // count)
    canvas = blank(_TOP + len(columns[0].places) // 2 * _MATCH + _MARGIN // 2)
    first_left = (WIDTH - count * width - (count - 1) * _GAP) // 2
    for depth, (heading, places) in enumerate(columns):
        left, pitch = first_left + depth * (width + _GAP), _MATCH << depth
        write(canvas, heading, (left + width // 2, _TOP // 2 + 2), 30, MIST, room=width)
        for index, place in enumerate(places):
            middle = _TOP + index // 2 * pitch + pitch // 2
            _name(canvas, place, left, middle + (1 if index % 2 else -_ROW - 1), width)
            if depth and index % 2:
                _join(canvas, left, middle, pitch // 4)
    return encode(canvas)


def _name(canvas: Image.Image, place: Place, left: int, top: int, width: int) -> None:
    face, ink = place.look.value
    blend(canvas, plate(width, _ROW, 8, face), (left, top))
    if name := shortened(drawable(place.name), width // _LETTER_WIDTH):
        write(canvas, name, (left + 8, top + _ROW // 2), 32, ink, on=face, room=width - 16, align="left")


def _join(canvas: Image.Image, left: int, middle: int, reach: int) -> None:
    """The lines from two matches to the one that their winners play."""
    pen, bend = ImageDraw.Draw(canvas), left - _GAP // 2
    for y in (middle - reach, middle + reach):
        pen.line([(left - _GAP, y), (bend, y), (bend, middle), (left - 1, middle)], INDEX[MIST], 3, "curve")
