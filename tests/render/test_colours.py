import unicodedata
from itertools import combinations

import pytest
from coloraide import Color
from PIL import Image, ImageChops

from bot.engines.pieces import Colour
from bot.render import palette
from bot.render.marks import MARKS, draw_mark
from bot.render.palette import PAINTS
from bot.render.pen import Pen

DISCORD_DARK = (49, 51, 56)


def color(rgb):
    return Color("srgb", [channel / 255 for channel in rgb])


@pytest.mark.parametrize("deficiency", [None, "protan", "deutan", "tritan"])
def test_the_five_colours_stay_apart_for_colour_blind_players(deficiency):
    seen = {colour: color(paint.face) for colour, paint in PAINTS.items()}
    if deficiency:
        seen = {colour: each.filter(deficiency).clip() for colour, each in seen.items()}
    for first, second in combinations(Colour, 2):
        assert seen[first].delta_e(seen[second], method="2000") >= 20, (first, second)


@pytest.mark.parametrize("colour", Colour)
def test_marks_stand_out_on_their_piece_and_outlines_on_every_space(colour):
    paint = PAINTS[colour]
    assert color(paint.mark).contrast(color(paint.face)) >= 4.5
    for space in (palette.IVORY, palette.SAND, palette.GLOW, palette.GOLD, palette.BLUSH):
        assert color(paint.outline).contrast(color(space)) >= 3


def test_black_pyramids_stand_on_spaces_that_stand_out_on_the_dark_theme():
    for space in (palette.IVORY, palette.GLOW):
        assert color(PAINTS[Colour.BLACK].face).contrast(color(space)) >= 7
        assert color(space).contrast(color(DISCORD_DARK)) >= 7


def test_drawn_marks_differ_in_shape_at_phone_size():
    shapes = {}
    for colour in Colour:
        pen = Pen(12, 12)
        draw_mark(pen, colour, (6, 6), 5)
        shapes[colour] = pen.sprite().getchannel("A")
    for first, second in combinations(Colour, 2):
        assert ImageChops.difference(shapes[first], shapes[second]).getextrema()[1] > 128, (first, second)


def test_each_colour_has_its_own_plain_character():
    assert [unicodedata.name(MARKS[colour]) for colour in Colour] == [
        "BLACK CIRCLE",
        "BLACK STAR",
        "BLACK UP-POINTING TRIANGLE",
        "HEAVY GREEK CROSS",
        "BLACK DIAMOND",
    ]


def test_blending_leaves_the_palettes_own_colours_alone():
    assert palette.UNUSED_INDEX < 256
    swatches = Image.frombytes("RGB", (len(palette.COLOURS), 1), palette.PALETTE)
    assert palette.indexed(swatches).tobytes() == bytes(range(len(palette.COLOURS)))
