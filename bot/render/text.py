"""Words as sprites, made to fit whatever the language."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.engines.protocol import Ending, Result
from bot.paths import ASSETS
from bot.render.canvas import WIDTH, Position, on_background
from bot.render.palette import RGB, TABLE, indexed
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

FONT = ASSETS / "fonts" / "Manrope-ExtraBold.ttf"
_SMALLEST = 20
"""The smallest size that is readable on a phone. A text that is still too long is narrowed."""


@lru_cache(maxsize=48)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=256)
def lettering(text: str, size: int, colour: RGB, room: int = WIDTH) -> Image.Image:
    """One line, at most `room` wide, with its capitals centred on the sprite's height."""
    height = 2 * round(size * 0.64)
    length = max(1, _font(size).getlength(text))
    font = _font(min(size, max(_SMALLEST, int(size * room / length))))
    left, _, right, _ = font.getbbox(text)
    mask = Image.new("L", (max(1, int(right - left)), height))
    ImageDraw.Draw(mask).text((-left, round(height / 2 + font.size * 0.36)), text, 255, font, anchor="ls")
    if mask.width > room:
        mask = mask.resize((room, height), Image.Resampling.LANCZOS)
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


@lru_cache(maxsize=512)
def _label(text: str, size: int, colour: RGB, background: RGB, room: int) -> Image.Image:
    sprite = lettering.__wrapped__(text, size, colour, room)
    # A label is opaque, so its blank rows would wipe out whatever lies close above or below.
    _, top, _, bottom = sprite.getbbox() or (0, 0, 0, 0)
    spare = min(top, sprite.height - bottom)
    return indexed(on_background(sprite.crop((0, spare, sprite.width, sprite.height - spare)), background))


def write(
    canvas: Image.Image,
    text: str,
    at: Position,
    size: int,
    colour: RGB,
    *,
    on: RGB = TABLE,
    room: int = WIDTH,
    align: Literal["left", "centre", "right"] = "centre",
) -> None:
    """Write on a plain part of the canvas, whose colour is `on`."""
    label = _label(text, size, colour, on, room)
    shift = {"left": 0, "centre": label.width // 2, "right": label.width}[align]
    canvas.paste(label, (at[0] - shift, at[1] - label.height // 2))


def drawable(name: str) -> str:
    """A name with the characters that the font lacks in Latin letters. Emoji go, unless they are all."""
    font, plain = _font(_SMALLEST), unicodedata.normalize("NFKC", name)
    lacking = bytes(font.getmask("\U0010ffff"))  # The box that stands for any unknown character.

    def spelt(character: str) -> str:
        if character == " " or bytes(font.getmask(character)) != lacking:
            return character
        return "" if unicodedata.category(character).startswith("S") else anyascii(character)

    return " ".join(("".join(map(spelt, plain)).strip() or re.sub("[:_]", " ", anyascii(plain))).split())


def verdict(result: Result, say: Catalogue) -> str:
    if len(result.winners) > 1:
        return say("picture-shared-win")
    if result.winners:
        return say("picture-wins", seat=seat_label(result.winners[0], say))
    return say("picture-draw" if result.ending is Ending.DRAW else "picture-game-over")
