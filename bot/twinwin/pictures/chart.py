"""How far each player was from a win, turn by turn. A win is at the top."""

from functools import lru_cache

from PIL import Image

from bot.render.canvas import WIDTH, around, blank, blend
from bot.render.palette import CORAL, GOLD, INDEX, IVORY, MIST, RGB, SLATE, WELL
from bot.render.pen import Pen, plate
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import lettering, write
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

Series = tuple[tuple[int | None, ...], ...]
"""For each seat, its distance at each step; `None` once it has left."""

HEIGHT = 176
FURTHEST = 8
"""Any greater distance is drawn at the bottom of the chart."""
_LEFT, _TOP, _WIDTH, _HEIGHT = 52, 44, 652, 124
_INSET_X, _INSET_Y = 24, 18
_DANGER = 2
_COLOURS = (GOLD, IVORY, CORAL)
_STEPS_IN_WORDS = 40


def distance_chart(series: Series, step: int, say: Catalogue) -> Picture:
    """The chart with a marker at `step`. Its alt text lists the distances up to that step."""
    lists = (
        f"{seat_label(seat, say)}: "
        + ", ".join(str(each) for each in values[: step + 1][-_STEPS_IN_WORDS:] if each is not None)
        for seat, values in enumerate(series)
    )
    return Picture(
        "chart.png", say("alt-distances", distances="; ".join(lists)), lambda: _draw(series, step, say)
    )


def _draw(series: Series, step: int, say: Catalogue) -> bytes:
    canvas, x = _lines(series, say).copy(), _LEFT + round(_x(step, len(series[0])))
    canvas.paste(INDEX[MIST], (x - 1, _TOP, x + 1, _TOP + _HEIGHT))
    for seat, values in enumerate(series):
        if (distance := values[step]) is not None:
            # Side by side, where two are equally far.
            aside = 30 * sum(_level(other[step]) == _level(distance) for other in series[:seat])
            dot = _dot(seat, _COLOURS[seat])
            centre = (x + (aside if x < WIDTH // 2 else -aside), _TOP + round(_y(distance, 0)))
            blend(canvas, dot, around(centre, dot))
    return encode(canvas)


@lru_cache(maxsize=32)
def _lines(series: Series, say: Catalogue) -> Image.Image:
    """The chart without the step's marker, which is all that changes from step to step."""
    canvas, pen = blank(HEIGHT), Pen(_WIDTH, _HEIGHT)
    write(canvas, say("picture-moves-from-win"), (_LEFT, 22), 26, IVORY, room=420, align="left")
    pen.rectangle((0, 0, _WIDTH, _HEIGHT), WELL, 14)
    for level in (0, _DANGER, FURTHEST):
        y = round(_y(level, 0))
        pen.rectangle((10, y - 1, _WIDTH - 10, y + 1), SLATE)
        label = f"{level}+" if level == FURTHEST else str(level)
        write(canvas, label, (_LEFT - 8, _TOP + y), 21, MIST, align="right")
    for seat, values in enumerate(series):
        legend_at = (WIDTH - 16 - 62 * (len(series) - 1 - seat), 22)
        write(canvas, seat_label(seat, say), legend_at, 26, _COLOURS[seat], align="right")
        points = [
            (_x(step, len(values)), _y(each, seat)) for step, each in enumerate(values) if each is not None
        ]
        if points:
            pen.line(points, _COLOURS[seat], 3.5)
    blend(canvas, pen.sprite(), (_LEFT, _TOP))
    return canvas


@lru_cache(maxsize=3)
def _dot(seat: int, colour: RGB) -> Image.Image:
    """A dot with the seat's number, so that the lines can be told apart without colour."""
    dot, number = plate(30, 30, 15, colour).copy(), lettering(str(seat + 1), 22, WELL)
    dot.alpha_composite(number, around((15, 15), number))
    return dot


def _level(distance: int | None) -> int | None:
    return None if distance is None else min(distance, FURTHEST)


def _x(step: int, steps: int) -> float:
    return _INSET_X + (_WIDTH - 2 * _INSET_X) * step / max(1, steps - 1)


def _y(distance: int, seat: int) -> float:
    """Each line is a little lower than the one before, so that none hides another."""
    return _INSET_Y + (_HEIGHT - 2 * _INSET_Y) * min(distance, FURTHEST) / FURTHEST + 3 * seat
