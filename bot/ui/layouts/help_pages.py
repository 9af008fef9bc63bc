"""The rules in brief, and the way to the lessons."""

from discord import ButtonStyle

from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.ui.screen import Button, Link, Row, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue


def rules_screen(say: Catalogue) -> Screen:
    twin_win, triovision = _lesson_buttons(say)
    commands = Button(say("button-commands"), Tag("commands"))
    privacy = Button(say("button-privacy"), Tag("privacy"))
    return Screen(
        [
            say("help-twinwin"),
            Row([twin_win]),
            say("help-triovision"),
            Row([triovision]),
            Row([commands, privacy]),
        ]
    )


def privacy_screen(policy_url: str | None, say: Catalogue) -> Screen:
    """What the bot stores, and the operator's own policy if the developer portal links to one."""
    policy = [Row([Link(say("button-privacy-policy"), policy_url)])] if policy_url else []
    return Screen([say("help-privacy"), *policy])


def tutorial_screen(say: Catalogue) -> Screen:
    return Screen([say("tutorial-choose"), Row(_lesson_buttons(say))])


def _lesson_buttons(say: Catalogue) -> list[Button]:
    return [
        Button(say(f"button-{lesson.name}"), Tag("tutorial", lesson.name), ButtonStyle.primary)
        for lesson in (TWIN_WIN_LESSON, TRIOVISION_LESSON)
    ]
