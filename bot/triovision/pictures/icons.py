"""Each piece as an icon for the pad: as it stands, and picked up."""

from functools import partial

from PIL import Image

from bot.engines.pieces import Colour
from bot.engines.triovision.board import START, pieces
from bot.render.icons import SIDE, DrawIcon, on_tile
from bot.render.palette import GOLD, INK, IVORY
from bot.render.pen import rim
from bot.triovision.pictures.cards import piece


def icon_name(colour: Colour, picked: bool) -> str:
    return f"{colour}_piece" + ("_picked" if picked else "")


def _icon(colour: Colour, picked: bool) -> Image.Image:
    tile = on_tile(piece(colour, 76 if picked else 112), GOLD if picked else IVORY)
    if picked:
        tile.alpha_composite(rim(SIDE, SIDE, 22, INK, 10))
    return tile


ICONS: dict[str, DrawIcon] = {
    icon_name(colour, picked): partial(_icon, colour, picked)
    for colour in pieces(START).values()
    for picked in (False, True)
}
