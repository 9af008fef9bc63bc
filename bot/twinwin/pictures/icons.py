"""Each pyramid as an icon for the buttons that move it."""

from functools import partial

from PIL import Image

from bot.engines.pieces import Colour
from bot.engines.twinwin.board import Pyramid, Size
from bot.render.icons import SIDE, DrawIcon, on_tile
from bot.twinwin.pictures.pyramids import WIDTHS, pyramid_sprite


def icon_name(pyramid: Pyramid) -> str:
    return f"{pyramid.size}_{pyramid.colour}_pyramid"


def _icon(pyramid: Pyramid) -> Image.Image:
    sprite = pyramid_sprite(pyramid, False, (SIDE - 4) / WIDTHS[Size.LARGE])
    # Taller than on the board, so that it fills a square.
    return on_tile(sprite.resize((sprite.width, round(1.35 * sprite.height)), Image.Resampling.LANCZOS))


ICONS: dict[str, DrawIcon] = {
    icon_name(pyramid): partial(_icon, pyramid)
    for pyramid in (Pyramid(size, colour) for colour in Colour for size in Size)
}
