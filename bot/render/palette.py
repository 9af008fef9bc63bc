"""Every colour in every picture, and the one palette that holds them and a few blends.

Spaces and cards are ivory on dark blue, so that black pyramids show on both of Discord's themes.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from bot.engines.pieces import Colour

RGB = tuple[int, int, int]

# Channels are multiples of 4: Pillow looks colours up by their top six bits, so these map to themselves.
TABLE = (20, 44, 64)
WELL = (12, 28, 44)
SLATE = (44, 76, 100)
MIST = (148, 176, 196)
IVORY = (248, 240, 224)
SAND = (228, 216, 192)
EDGE = (188, 168, 136)
UMBER = (108, 88, 60)
WHITE = (252, 252, 252)
INK = (20, 24, 32)
GOLD = (244, 180, 64)
GLOW = (252, 228, 160)
CORAL = (252, 132, 116)
BLUSH = (252, 204, 192)
RUST = (176, 56, 40)
SHADED = (216, 200, 172)
"""Ivory under a shadow."""
_NEAREST_BLEND = 58


class Paint(NamedTuple):
    face: RGB
    shade: RGB
    outline: RGB
    mark: RGB


PAINTS = {
    Colour.RED: Paint((212, 52, 36), (160, 32, 24), (100, 16, 16), WHITE),
    Colour.YELLOW: Paint((252, 212, 44), (220, 164, 20), (116, 80, 8), INK),
    Colour.GREEN: Paint((48, 180, 132), (24, 136, 96), (8, 76, 56), INK),
    Colour.BLUE: Paint((36, 88, 212), (24, 60, 156), (12, 32, 92), WHITE),
    Colour.BLACK: Paint((60, 60, 68), (36, 36, 44), (0, 0, 0), WHITE),
}


def _edges() -> Iterator[tuple[RGB, RGB]]:
    """The colours that meet, the most frequent first."""
    yield from [(TABLE, IVORY), (IVORY, INK), (TABLE, GOLD), (GOLD, INK), (IVORY, UMBER), (TABLE, MIST)]
    yield from [(WELL, MIST), (WELL, CORAL), (WELL, SLATE), (TABLE, EDGE), (IVORY, SAND), (IVORY, SHADED)]
    yield from [(GOLD, GLOW), (GLOW, UMBER), (WHITE, SAND), (BLUSH, RUST), (BLUSH, INK), (IVORY, SLATE)]
    for face, shade, outline, mark in PAINTS.values():
        yield from [(outline, IVORY), (outline, GLOW), (outline, face), (face, mark), (face, shade)]


def _colours() -> list[RGB]:
    """Blends smooth the edges. One that is near another colour is left out, as it only makes files larger."""
    colours = list(dict.fromkeys(colour for edge in _edges() for colour in edge))
    for start, end in _edges():
        for share in (1 / 2, 1 / 4, 3 / 4):
            red, green, blue = (4 * round((a + (b - a) * share) / 4) for a, b in zip(start, end, strict=True))
            if min(math.dist((red, green, blue), each) for each in colours) >= _NEAREST_BLEND:
                colours.append((red, green, blue))
    return colours


COLOURS = _colours()
INDEX = {colour: index for index, colour in enumerate(COLOURS)}
PALETTE = bytes(channel for colour in COLOURS for channel in colour)
UNUSED_INDEX = len(COLOURS)
"""A palette index that no picture uses, so a replay can use it for "as in the frame before"."""

_REFERENCE = Image.new("P", (1, 1))
_REFERENCE.putpalette(PALETTE)


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the palette's nearest colours."""
    return image.quantize(palette=_REFERENCE, dither=Image.Dither.NONE)
