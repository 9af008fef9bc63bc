"""The buttons that every game's review has."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.players.review import Review
from bot.ui.screen import Block, Button, Row, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def review_button(table_id: int, say: Catalogue) -> Button:
    return Button(say("button-review"), Tag("review", "", table_id))


def screen(blocks: Sequence[Block], table_id: int, review: Review[Any], index: int, say: Catalogue) -> Screen:
    """Adds Back, Next and a jump to the next key step, which wraps round from the last to the first."""
    key = next((each for each in review.key_steps if each > index), review.key_steps[0])

    def button(label: str, step: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        # The tag holds the label, since two buttons may lead to one step and must not share an id.
        tag = Tag("review.step", f"{step}:{label}", table_id)
        return Button(say(f"button-{label}"), tag, style, step != index and step in range(len(review.steps)))

    turning = Row(
        [button("back", index - 1), button("next", index + 1), button("key-moment", key, ButtonStyle.primary)]
    )
    shown = [block for block in blocks if not isinstance(block, Row)]
    return Screen([*shown, turning, *(block for block in blocks if isinstance(block, Row))])
