"""Anti-aliased shapes: drawn four times too large, then averaged down. Slow, so sprites are cached."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render.palette import GLOW, GOLD, RGB, UMBER

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Ink = RGB | tuple[int, int, int, int]

CLEAR = (0, 0, 0, 0)
SHADOW = (132, 100, 44, 72)
_OVERSAMPLING = 4


class Pen:
    """Draws one sprite. A shape replaces what is under it, so drawing in `CLEAR` cuts a hole."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    def rectangle(self, box: Box, ink: Ink, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_enlarged_box(box), round(radius * _OVERSAMPLING), ink)

    def disc(self, centre: Point, radius: float, ink: Ink) -> None:
        x, y = centre
        self._draw.ellipse(_enlarged_box((x - radius, y - radius, x + radius, y + radius)), ink)

    def line(self, points: Sequence[Point], ink: Ink, width: float) -> None:
        """A line with round ends and corners."""
        self._draw.line(_enlarged(points), ink, round(width * _OVERSAMPLING))
        for point in points:
            self.disc(point, width / 2, ink)

    def polygon(self, points: Sequence[Point], ink: Ink, grow: float = 0) -> None:
        """A polygon; growing it rounds its corners."""
        self._draw.polygon(_enlarged(points), ink)
        if grow:
            self.line([*points, points[0]], ink, 2 * grow)

    def sprite(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)


@lru_cache(maxsize=8)  # Few, since they are large, and most callers keep what they make of one.
def plate(width: int, height: int, radius: int, face: RGB, edge: RGB | None = None) -> Image.Image:
    """A rounded tile or card. Its edge shows below it, as the thickness of cardboard does."""
    pen = Pen(width, height)
    if edge:
        pen.rectangle((0, 0, width, height), edge, radius)
    pen.rectangle((0, 0, width, height - (4 if edge else 0)), face, radius)
    return pen.sprite()


def rim(width: int, height: int, radius: int, colour: RGB, thickness: int) -> Image.Image:
    pen = Pen(width, height)
    pen.rectangle((0, 0, width, height), colour, radius)
    pen.rectangle((thickness, thickness, width - thickness, height - thickness), CLEAR, radius - thickness)
    return pen.sprite()


@lru_cache(maxsize=8)
def lit_plate(width: int, height: int, radius: int) -> Image.Image:
    """A tile or card that is singled out. The dark line does that without colour."""
    pen = Pen(width, height)
    for inset, ink in [(0, GOLD), (4, UMBER), (6.5, GLOW)]:
        pen.rectangle((inset, inset, width - inset, height - inset), ink, radius - inset)
    return pen.sprite()


def _enlarged(points: Iterable[Point]) -> list[Point]:
    return [(round(x * _OVERSAMPLING - 0.5), round(y * _OVERSAMPLING - 0.5)) for x, y in points]


def _enlarged_box(box: Box) -> Box:
    left, top, right, bottom = (round(edge * _OVERSAMPLING) for edge in box)
    return left, top, right - 1, bottom - 1
