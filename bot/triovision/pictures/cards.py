"""Pieces, and the cards that show three of them."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engines.pieces import Colour
from bot.engines.triovision.board import Card, Side
from bot.engines.triovision.state import View
from bot.render.canvas import Position, lay_centred, on_background
from bot.render.marks import draw_mark
from bot.render.palette import EDGE, GLOW, GOLD, INK, IVORY, PAINTS, RGB, SAND, TABLE, WELL, indexed
from bot.render.pen import Pen, plate
from bot.render.text import write


class CardFormat(NamedTuple):
    """A size of card: a line for the number above a grid of three by two."""

    cell: int
    margin: int
    heading: int

    @property
    def size(self) -> tuple[int, int]:
        return 3 * self.cell + 2 * self.margin, self.heading + 2 * self.cell + self.margin + 3

    def centre(self, column: int, row: int) -> Position:
        return (
            self.margin + column * self.cell + self.cell // 2,
            self.heading + row * self.cell + self.cell // 2,
        )


ON_TABLE = CardFormat(cell=46, margin=5, heading=31)
IN_HAND = CardFormat(cell=41, margin=5, heading=32)
ENLARGED = CardFormat(cell=72, margin=9, heading=42)


def marked_card(view: View) -> int | None:
    """The number of the card to light up: the named one, or else the hinted one."""
    if view.named_card:
        return view.named_card.number
    return view.hint.card if view.hint else None


def draw_card(
    canvas: Image.Image,
    card: Card,
    title: str,
    corner: Position,
    form: CardFormat,
    *,
    lit: bool = False,
    on: RGB = TABLE,
) -> None:
    canvas.paste(_face(card, form, lit, on), corner)
    width, _ = form.size
    size = form.heading * 5 // 6
    at = (corner[0] + width // 2, corner[1] + form.heading // 2 + 1)
    write(canvas, title, at, size, INK, on=GOLD if lit else IVORY, room=width - 24)


@lru_cache(maxsize=3)
def dark_plate(width: int, height: int, radius: int) -> Image.Image:
    return indexed(on_background(plate(width, height, radius, WELL), TABLE))


@lru_cache(maxsize=24)
def piece(colour: Colour, diameter: int) -> Image.Image:
    """A wooden disc seen from above, with a little of its side."""
    paint = PAINTS[colour]
    depth = diameter / 20
    x, y, radius, line = diameter / 2, (diameter - depth) / 2, (diameter - depth) / 2, max(1.5, diameter / 36)
    pen = Pen(diameter, diameter)
    pen.disc((x, y + depth), radius, paint.outline)
    pen.disc((x, y), radius, paint.outline)
    pen.disc((x, y + depth), radius - line, paint.shade)
    pen.disc((x, y), radius - line, paint.face)
    draw_mark(pen, colour, (x, y), radius * 0.5)
    return pen.sprite()


@lru_cache(maxsize=256)
def _face(card: Card, form: CardFormat, lit: bool, background: RGB) -> Image.Image:
    surface = _blank_card(form, lit, background).copy()
    walk, turn = (1, 0) if card.side is Side.LEFT else (0, 1)
    for column, (row, colour) in enumerate(zip((walk, walk, turn), card.colours, strict=True)):
        lay_centred(surface, piece(colour, form.cell - 4), form.centre(column, row))
    return indexed(surface)


@lru_cache(maxsize=12)
def _blank_card(form: CardFormat, lit: bool, background: RGB) -> Image.Image:
    width, height = form.size
    surface = on_background(plate(width, height, 12, GOLD if lit else IVORY, EDGE), background)
    cell = plate(form.cell - 3, form.cell - 3, form.cell // 6, GLOW if lit else SAND)
    for column in range(3):
        for row in range(2):
            lay_centred(surface, cell, form.centre(column, row))
    return surface
