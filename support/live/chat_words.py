"""Finds the words in a text that make sense only in the chat."""

import re
from functools import cache

from bot.games import LIVE_GAMES
from bot.web.page_texts import words_for

_CHAT_ONLY = re.compile(
    r"`|<[t#/]|^-?#|(?<!\w)/[a-z]+|\b(?:its number|card's number|picture|menu|typed?)\b", re.MULTILINE
)


@cache
def _labels_not_on_the_page(say):
    """The page has the word Goals only as a heading. The rules name modes, which `/play` has buttons for."""
    own = {label for game in LIVE_GAMES.values() for label in words_for(game, say)["buttons"].values()}
    modes = {label for label, name in say._button_ids.items() if name.startswith("button-start-")}
    return set(say._button_ids) - own - modes | {say("button-goals")}


def chat_words(text, say):
    """Commands, markup and buttons that the page lacks. Advice on what to do in Discord is allowed."""
    missing = [bold for bold in re.findall(r"\*\*(.+?)\*\*", text) if bold in _labels_not_on_the_page(say)]
    return [*_CHAT_ONLY.findall(re.sub("/live|/daily", "", text) if "Discord" in text else text), *missing]
