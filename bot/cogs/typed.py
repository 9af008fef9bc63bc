"""Moves and words as people type them, in any of the bot's languages."""

import re
import unicodedata
from functools import cache

from discord import app_commands

from bot.cogs.base import CommandReason
from bot.engines.pieces import Move
from bot.engines.protocol import Refusal
from bot.words.catalogue import LANGUAGES, catalogue

MOST_CHARACTERS = 100
Text = app_commands.Range[str, 1, MOST_CHARACTERS]

_SPACE = re.compile(r"([a-z]) ?([0-9]{1,2})(?![0-9])")
# The remark in brackets after a suggestion, which Discord sends along if the player edits it.
_REMARK = re.compile(r"\([^()0-9]*\)")
_LOOK_ALIKES = {
    "a": "аα🅰🇦",
    "b": "вбβ🅱🇧",
    "c": "сц🇨",
    "d": "дδ🇩",
    "x": "хχ",
    " ": "ー",
}
"""What Cyrillic, Greek, emoji and Japanese keyboards give for a column's letter, and for a dash."""
_TO_LATIN = str.maketrans({other: letter for letter, others in _LOOK_ALIKES.items() for other in others})


def read_moves(typed: str, example: str = "A2 C3, D2 B2") -> tuple[Move, ...]:
    """Reads `A1 B2, C3 D4`, with any punctuation or none, and with words such as "to" and "then"."""
    plain = _REMARK.sub(" ", fold(typed))
    spaces = [f"{column.upper()}{row}" for column, row in _SPACE.findall(plain)]
    leftovers = set(re.findall(r"[^\W_]+", _SPACE.sub(" ", plain)))
    if not spaces or len(spaces) % 2 or not leftovers <= input_words("input-connectors"):
        raise Refusal(CommandReason.UNREADABLE_MOVE, example=example)
    return tuple(map(Move, spaces[::2], spaces[1::2]))


def fold(typed: str) -> str:
    """Plain lower-case letters and digits, without accents or invisible marks. Refuses over-long text."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(CommandReason.TEXT_TOO_LONG, limit=MOST_CHARACTERS)
    letters = unicodedata.normalize("NFKD", typed).casefold().translate(_TO_LATIN)
    return "".join(
        str(unicodedata.digit(letter, letter))
        for letter in letters
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


def matches(typed: str, suggestion: str) -> bool:
    """Whether an autocomplete suggestion fits what has been typed so far."""
    connectors = input_words("input-connectors")
    typed_part, whole = (
        "".join(
            word for word in re.findall(r"[^\W_]+", fold(each[:MOST_CHARACTERS])) if word not in connectors
        )
        for each in (typed, suggestion)
    )
    return typed_part in whole


@cache
def input_words(message_id: str) -> frozenset[str]:
    return frozenset(fold(word) for language in LANGUAGES for word in catalogue(language)(message_id).split())
