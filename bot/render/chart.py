"""A player's rating over their latest games."""

from collections.abc import Sequence

from bot.render.canvas import WIDTH, blank, blend
from bot.render.palette import GOLD, IVORY, MIST, SLATE, TABLE, WELL
from bot.render.pen import Pen
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import write
from bot.words.catalogue import Catalogue

HEIGHT = 270
PLOT_CORNER = (100, 68)
PLOT_WIDTH, PLOT_HEIGHT = 604, 186
_INSET = 26
_SMALLEST_SPAN = 20
"""The least range of the vertical axis, so that a change of a point or two looks small."""


def rating_chart(ratings: Sequence[int], say: Catalogue) -> Picture:
    """A chart of the ratings, which are given oldest first."""
    if not ratings:
        raise ValueError("A rating chart needs at least one rating")
    values = tuple(ratings)
    alt = say("alt-ratings", ratings=", ".join(map(str, values)))
    return Picture("rating.png", alt, lambda: _draw(values, say))


def _draw(ratings: tuple[int, ...], say: Catalogue) -> bytes:
    canvas = blank(HEIGHT)
    write(canvas, say("picture-rating"), (PLOT_CORNER[0], 36), 30, IVORY, room=400, align="left")
    write(canvas, str(ratings[-1]), (WIDTH - 18, 36), 38, GOLD, room=180, align="right")

    middle = (min(ratings) + max(ratings)) // 2
    reach = max(max(ratings) - middle, _SMALLEST_SPAN // 2)

    def height_of(rating: int) -> float:
        return PLOT_HEIGHT / 2 - (rating - middle) / reach * (PLOT_HEIGHT / 2 - _INSET)

    pen = Pen(PLOT_WIDTH, PLOT_HEIGHT)
    pen.rectangle((0, 0, PLOT_WIDTH, PLOT_HEIGHT), WELL, 14)
    for level in (middle - reach, middle, middle + reach):
        y = round(height_of(level))
        pen.rectangle((12, y - 1, PLOT_WIDTH - 12, y + 1), SLATE)
        at = (PLOT_CORNER[0] - 12, PLOT_CORNER[1] + y)
        write(canvas, str(level), at, 24, MIST, on=TABLE, room=80, align="right")

    step = (PLOT_WIDTH - 2 * _INSET) / max(1, len(ratings) - 1)
    points = [(PLOT_WIDTH - _INSET - age * step, height_of(each)) for age, each in enumerate(ratings[::-1])]
    pen.line(points, GOLD, 4)
    for point in points:
        pen.disc(point, 5.5, GOLD)
    pen.disc(points[0], 11, GOLD)
    pen.disc(points[0], 6, IVORY)
    blend(canvas, pen.sprite(), PLOT_CORNER)
    return encode(canvas)
