"""Each colour's mark, so that colour is never the only signal."""

from math import cos, pi, sin

from bot.engines.pieces import Colour
from bot.render.palette import PAINTS
from bot.render.pen import Pen, Point

MARKS: dict[Colour, str] = {
    Colour.RED: "●",
    Colour.YELLOW: "★",
    Colour.GREEN: "▲",
    Colour.BLUE: "✚",
    Colour.BLACK: "◆",
}
"""The shapes that pictures draw, as characters for buttons."""


def _star(radii: list[float], drop: float = 0) -> list[Point]:
    turn = 2 * pi / len(radii)
    return [(radius * sin(turn * at), drop - radius * cos(turn * at)) for at, radius in enumerate(radii)]


_ARM = [(-0.34, -1.0), (0.34, -1.0), (0.34, -0.34)]
# Sized by eye to look equally heavy within a radius of about 1.
_OUTLINES: dict[Colour, list[Point]] = {
    Colour.RED: _star([0.92] * 48),
    Colour.YELLOW: _star([1.16, 0.5] * 5, drop=0.08),
    Colour.GREEN: [(0, -1.02), (1.02, 0.78), (-1.02, 0.78)],
    Colour.BLUE: [
        (x * c - y * s, x * s + y * c) for c, s in [(1, 0), (0, 1), (-1, 0), (0, -1)] for x, y in _ARM
    ],
    Colour.BLACK: [(0, -1.12), (0.86, 0), (0, 1.12), (-0.86, 0)],
}


def draw_mark(pen: Pen, colour: Colour, centre: Point, radius: float) -> None:
    points = [(centre[0] + x * radius, centre[1] + y * radius) for x, y in _OUTLINES[colour]]
    pen.polygon(points, PAINTS[colour].mark)
