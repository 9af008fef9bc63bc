"""The games side by side, for the welcome card."""

from collections.abc import Callable, Mapping

from PIL import Image

from bot.render.canvas import WIDTH, blank
from bot.render.palette import IVORY, indexed
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import write
from bot.words.catalogue import Catalogue

_TOP, _HEIGHT, _GAP = 64, 400, 8
_STATUS_BAR = 64
"""The top of a table's picture, whose seats and turns mean nothing here."""


def covers_picture(covers: Mapping[str, Callable[[], Image.Image]], say: Catalogue) -> Picture:
    """`covers` draws each game's table, by the game's name."""
    return Picture("games.png", say("alt-covers", games=say.join(covers)), lambda: _draw(covers))


def _draw(covers: Mapping[str, Callable[[], Image.Image]]) -> bytes:
    canvas, width = blank(_HEIGHT), (WIDTH - _GAP) // len(covers) - _GAP
    for index, (name, draw) in enumerate(covers.items()):
        table, left = draw(), _GAP + index * (width + _GAP)
        table = table.crop((0, _STATUS_BAR, *table.size)).convert("RGB")
        table.thumbnail((width, _HEIGHT - _TOP - _GAP), Image.Resampling.LANCZOS)
        canvas.paste(indexed(table), (left + (width - table.width) // 2, _TOP))
        write(canvas, name, (left + width // 2, _TOP // 2), 40, IVORY, room=width)
    return encode(canvas)
