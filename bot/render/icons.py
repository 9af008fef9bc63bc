"""Pieces as small pictures for buttons."""

from collections.abc import Callable
from functools import cache
from io import BytesIO

from PIL import Image

from bot.render.palette import IVORY, RGB
from bot.render.pen import plate

SIDE = 128
"""The size of an emoji, as Discord asks for it."""

DrawIcon = Callable[[], Image.Image]


def on_tile(sprite: Image.Image, colour: RGB = IVORY) -> Image.Image:
    """The sprite on a space of the board, without which it would vanish on a button of its own colour."""
    tile = plate(SIDE, SIDE, 22, colour).copy()
    tile.alpha_composite(sprite, ((SIDE - sprite.width) // 2, (SIDE - sprite.height) // 2))
    return tile


@cache
def icon_file(draw: DrawIcon) -> bytes:
    file = BytesIO()
    draw().save(file, "PNG")
    return file.getvalue()
