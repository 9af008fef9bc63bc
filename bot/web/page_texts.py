"""The page's fixed texts, and the chat's texts as the page can show them."""

import re
from typing import Any

from bot.engines.protocol import Refusal
from bot.players.protocol import Level
from bot.tables.table import AnyTable
from bot.tables.text import players
from bot.web.live_game import Frame, LiveGame, button_labels
from bot.words import phrases
from bot.words.catalogue import Catalogue

_BUTTONS = "join decline start leave add-computer remove-computer resign hand-over rematch share cancel"
_PAGE_TEXTS = "position board you live can-go empty sound offline watching rules close"
_CHAT_MARKUP = re.compile(r"^(-#|#+) |`", re.MULTILINE)
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")


def words_for(game: LiveGame[Any, Any], say: Catalogue) -> Frame:
    """The texts that a page gets once: the game's own, and those that every table needs."""
    own = game.words(say)
    levels = {f"level {level}": say("button-level", level=level.value) for level in Level}
    return own | {
        "language": say.language,
        "buttons": button_labels(_BUTTONS, say) | levels | own.get("buttons", {}),
        "texts": {name: say(f"page-{name}") for name in _PAGE_TEXTS.split()} | own.get("texts", {}),
    }


def seat_names(table: AnyTable, say: Catalogue) -> dict[str, str]:
    """Several computers get their seat's label. It comes first, since a narrow chip cuts a name short."""
    names = [players.name(sitter, say, quote=str) for sitter in table.seats]
    if len(table.computers) > 1:
        for seat in table.computers:
            names[seat] = f"{phrases.seat_label(seat, say)} {names[seat]}"
    return {str(seat): name for seat, name in enumerate(names)}


def refusal_text(refusal: Refusal, say: Catalogue) -> str:
    """A refusal's `live-refusal-` text, or else the chat's without its advice on what to type.

    A sentence that sends the reader to Discord is kept.
    """
    own = f"live-refusal-{refusal.reason.value}"
    if say.has(own):
        return say(own, **{"player": f"<@{refusal.details.get('seat')}>", **refusal.details})
    sentences = _BETWEEN_SENTENCES.split(phrases.refusal(refusal, "<@{}>".format, say))
    return plain(" ".join(each for each in sentences if "`" not in each or "Discord" in each))


def plain(text: str) -> str:
    """The text without chat markup, except for `**` and players' mentions."""
    return _CHAT_MARKUP.sub("", text)
