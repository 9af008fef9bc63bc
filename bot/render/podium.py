"""The first three of a tournament, a season or a daily puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.render.canvas import WIDTH, around, blank, blend
from bot.render.palette import CORAL, EDGE, GLOW, GOLD, INK, IVORY, MIST, RGB, SLATE, UMBER
from bot.render.pen import Pen, plate
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import drawable, write
from bot.words.catalogue import Catalogue
from bot.words.phrases import shortened

HEIGHT = 400
_FLOOR = HEIGHT - 18
_STEP_WIDTH = 220
_CENTRES = (WIDTH // 2, WIDTH // 2 - 228, WIDTH // 2 + 228)


class Placed(NamedTuple):
    rank: int
    name: str
    score: str


class _Step(NamedTuple):
    height: int
    face: RGB
    edge: RGB
    ink: RGB


_STEPS = {1: _Step(226, GOLD, UMBER, INK), 2: _Step(178, IVORY, EDGE, INK), 3: _Step(134, SLATE, MIST, IVORY)}


def podium_picture(top: Sequence[Placed], say: Catalogue) -> Picture:
    """Up to three people, the best first. Those who share a rank stand equally high."""
    shown = tuple(top[: len(_CENTRES)])
    alt = say("alt-podium", places="; ".join(f"{each.rank}. {each.name}, {each.score}" for each in shown))
    return Picture("podium.png", alt, lambda: _draw(shown))


def _draw(top: tuple[Placed, ...]) -> bytes:
    canvas = blank(HEIGHT)
    shift = _STEP_WIDTH // 2 if len(top) == 2 else 0
    for (rank, name, score), centre in zip(top, _CENTRES, strict=False):
        step, x, room = _STEPS[rank], centre + shift, _STEP_WIDTH - 16
        summit = _FLOOR - step.height
        blend(
            canvas, plate(_STEP_WIDTH, step.height, 16, step.face, step.edge), (x - _STEP_WIDTH // 2, summit)
        )
        write(canvas, str(rank), (x, summit + 46), 64, step.ink, on=step.face)
        write(canvas, score, (x, summit + 102), 30, step.ink, on=step.face, room=room)
        if letters := drawable(name):
            write(canvas, shortened(letters, 18), (x, summit - 28), 36, IVORY, room=room)
        if rank == 1:
            crown = _crown()
            blend(canvas, crown, around((x, summit - 96), crown))
    return encode(canvas)


def _crown() -> Image.Image:
    pen, tips = Pen(112, 80), [(12, 22), (56, 10), (100, 22)]
    pen.polygon([tips[0], (36, 44), tips[1], (76, 44), tips[2], (90, 62), (22, 62)], GOLD, grow=2)
    pen.rectangle((20, 68, 92, 78), GOLD, 4)
    for tip in tips:
        pen.disc(tip, 8, GLOW)
    pen.disc((56, 48), 7, CORAL)
    return pen.sprite()
