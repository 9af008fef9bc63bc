from io import BytesIO

from PIL import Image

from bot.render.palette import GOLD, IVORY, SLATE
from bot.render.podium import Placed, podium_picture
from bot.render.text import drawable
from bot.words.catalogue import catalogue


def step_colours(*ranks):
    """From left to right, near the floor."""
    picture = podium_picture([Placed(rank, "W" * 32, "12 points") for rank in ranks], catalogue())
    image = Image.open(BytesIO(picture.draw())).convert("RGB")
    return [image.getpixel((x, 368)) for x in (132, 360, 588)]


def test_the_winner_stands_in_the_middle_and_those_who_share_a_rank_stand_alike():
    assert step_colours(1, 2, 3, 3) == [IVORY, GOLD, SLATE]
    assert step_colours(1, 1, 3) == [GOLD, GOLD, SLATE]


def test_a_name_that_the_font_lacks_is_spelt_in_latin_letters_and_stays_whole_in_the_alt_text():
    spelt = {
        "Žofia Ёлка 王🎉": "Žofia Ёлка Wang",
        "𝓕𝓸𝔁": "Fox",
        "さくら": "sakura",
        "민준": "MinJun",
        "🐻": "bear",
    }
    assert {name: drawable(name) for name in spelt} == spelt
    assert all(map(drawable, ("محمد", "דוד", "प्रिया", "สมชาย")))
    picture = podium_picture([Placed(1, "玩家", "2 points")], catalogue())
    assert (picture.alt, picture.draw()[:4]) == ("Podium: 1. 玩家, 2 points", b"\x89PNG")
