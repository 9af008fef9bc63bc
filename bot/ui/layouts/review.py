"""The buttons that every game's review has, and the message that shares a step or a replay."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.players.review import Review
from bot.ui import wording
from bot.ui.layouts.scene import Scene
from bot.ui.screen import Block, Button, Row, Screen, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def result_button(duel_id: int, say: Catalogue) -> Button:
    return Button(say("button-result"), Tag("result", "", duel_id), ButtonStyle.primary)


def review_button(table_id: int, say: Catalogue) -> Button:
    return Button(say("button-review"), Tag("review", "", table_id))


def step_screen(
    blocks: Sequence[Block],
    table_id: int,
    review: Review[Any],
    index: int,
    share: Sequence[Button],
    say: Catalogue,
) -> Screen:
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
    own = [button for block in blocks if isinstance(block, Row) for button in block.buttons]
    return Screen([*shown, turning, *rows([*own, *share], 2)])


def shared_screen(scene: Scene[Any, Any], title: str, user_id: int, blocks: Sequence[Block]) -> Screen:
    """A replay or a review's step for the channel, with no button but the one to the whole review."""
    say = scene.say
    heading = say(
        "shared-game", player=wording.mention(user_id), game=title, players=wording.names(scene.seats, say)
    )
    review = [Row([review_button(scene.table_id, say)])] if scene.has_review and not scene.private else []
    return Screen([heading, *(block for block in blocks if not isinstance(block, Row)), *review])
