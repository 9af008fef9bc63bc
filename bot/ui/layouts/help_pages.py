"""The answers to `/help` and `/tutorial`."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import ButtonStyle

from bot.ui.layouts.scene import Layout
from bot.ui.screen import Block, Button, Link, Row, Screen, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue, catalogue


def rules_screen(
    layouts: Mapping[str, Layout[Any, Any]], say: Catalogue, terms_url: str | None = None
) -> Screen:
    """The rules of each game that has a `help-` text, above the button for its lesson."""
    blocks: list[Block] = []
    for game, layout in layouts.items():
        if catalogue().has(f"help-{game}"):
            blocks += [say(f"help-{game}"), *rows(_lesson_buttons([layout], say), 1)]
    commands = Button(say("button-commands"), Tag("commands"))
    privacy = Button(say("button-privacy"), Tag("privacy"))
    terms = [Row([Link(say("button-terms"), terms_url)])] if terms_url else []
    return Screen([*blocks, Row([commands, privacy]), *terms])


def tutorial_screen(layouts: Iterable[Layout[Any, Any]], say: Catalogue) -> Screen:
    return Screen([say("tutorial-choose"), *rows(_lesson_buttons(layouts, say), 3)])


def _lesson_buttons(layouts: Iterable[Layout[Any, Any]], say: Catalogue) -> list[Button]:
    lessons = [layout.lesson for layout in layouts if layout.lesson]
    return [Button(say(f"button-{each}"), Tag("tutorial", each), ButtonStyle.primary) for each in lessons]
