"""What a player is asked before they give up a game."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.ui.layouts.scene import Scene
from bot.ui.screen import Button, Row, Screen, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

_MOST_TABLES = 15


def resign_button(scene: Scene[Any, Any]) -> Button:
    return Button(scene.say("button-resign"), scene.tag("ask-resign"))


def resign_screen(table_id: int, question: str, may_hand_over: bool, say: Catalogue) -> Screen:
    resign = Button(say("button-resign"), Tag("leave", "resign", table_id), ButtonStyle.danger)
    hand_over = (
        [Row([Button(say("button-hand-over"), Tag("hand-over", "", table_id))])] if may_hand_over else []
    )
    return Screen([question, Row([resign, cancel_button(say)]), *hand_over])


def which_table_screen(names: Sequence[tuple[int, str]], say: Catalogue) -> Screen:
    buttons = [
        Button(name, Tag("leave", "", table_id), ButtonStyle.danger)
        for table_id, name in names[:_MOST_TABLES]
    ]
    return Screen([say("leave-question"), *rows([*buttons, cancel_button(say)], 1)])


def cancel_button(say: Catalogue) -> Button:
    return Button(say("button-cancel"), Tag("stay"))
