"""Goals as people type them, in any of the bot's languages."""

import re
from collections.abc import Iterable
from typing import TypeVar

from bot.cogs.base import CommandReason
from bot.cogs.typed import fold, input_words
from bot.engines.pieces import Colour
from bot.engines.protocol import Refusal
from bot.engines.twinwin.board import Goal, Shape

T = TypeVar("T", Colour, Shape)


def read_goal(typed: str, held: Iterable[Goal]) -> list[Goal]:
    """The held goals that fit. A colour or a shape alone may be enough to tell them apart."""
    words = set(re.findall(r"[^\W_]+", fold(typed)))
    colours, shapes = _named(Colour, words), _named(Shape, words)
    # Half a goal counts only by itself: "purple tree" must not swap a red one.
    if len(colours) > 1 or len(shapes) > 1 or len(colours) + len(shapes) < min(2, len(words) or 1):
        raise Refusal(CommandReason.UNREADABLE_GOAL)
    return [goal for goal in held if colours <= {goal.colour} and shapes <= {goal.shape}]


def _named(values: Iterable[T], words: set[str]) -> set[T]:
    """The colours or shapes that the words name, even if typed with no space between them."""
    return {
        value
        for value in values
        for name in input_words(f"input-{value.value}")
        if any(word.startswith(name) or word.endswith(name) for word in words)
    }
