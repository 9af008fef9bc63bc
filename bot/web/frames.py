"""Builds what one person's page shows of a table, and the patch from one such frame to the next."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from bot.engines.protocol import HandOver, Leave, Refusal
from bot.players.protocol import Level
from bot.render.chips import ChipStyle
from bot.tables.deciding import lobby
from bot.tables.deciding.countdowns import LOBBY
from bot.tables.finished.summary import Summary
from bot.tables.requests import AddComputer, ChangeComputer, Join, Press, Start, Withdraw
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.text import players
from bot.web.live_game import Frame, LiveGame, LiveTableText, button_labels, chip
from bot.words import phrases
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines

REMATCH = "rematch"
_LOBBY_ACTIONS: dict[str, object] = {
    "join": Join(),
    "decline": Withdraw(only_declines=True),
    "start": Start(),
    "leave": Withdraw(),
    "add-computer": AddComputer(),
    **{f"level {level}": ChangeComputer(level) for level in Level},
    "remove-computer": ChangeComputer(None),
}
TABLE_ACTIONS = _LOBBY_ACTIONS | {"resign": Leave(resigns=True), "hand-over": HandOver()}
_BUTTONS = "join decline start leave add-computer remove-computer resign hand-over rematch cancel"
_PAGE_TEXTS = "position board you live can-go empty sound offline"
_CHAT_MARKUP = re.compile(r"^(-#|#+) |`", re.MULTILINE)


class Timing(NamedTuple):
    seconds: float
    ends: float | None
    """When the clock runs out; `None` until it has started."""


def words_for(game: LiveGame[Any, Any], say: Catalogue) -> Frame:
    """The texts that a page gets once: the game's own, and those that every table needs."""
    own = game.words(say)
    levels = {f"level {level}": say("button-level", level=level.value) for level in Level}
    return own | {
        "language": say.language,
        "buttons": button_labels(_BUTTONS, say) | levels | own.get("buttons", {}),
        "texts": {name: say(f"page-{name}") for name in _PAGE_TEXTS.split()} | own.get("texts", {}),
    }


def frame_of(
    tables: Tables,
    game: LiveGame[Any, Any],
    table: AnyTable,
    reader: Press,
    say: Catalogue,
    timings: Mapping[str, Timing],
    summary: Summary | None,
) -> Frame:
    """One reader's frame. It is built from their view, so it holds nobody else's secrets."""
    seat = table.seat_of(reader.user_id)
    text: LiveTableText[Any, Any] = LiveTableText.of(tables, table, seat, say, summary)
    frame: Frame = {
        "table": str(table.id),
        "game": table.game,
        "title": text.name(game.title(table.options, say)),
        "phase": "ended" if table.closing else "lobby" if table.in_lobby else "playing",
        "stamp": text.stamp,
        "me": seat,
        "names": {str(each): players.name(sitter, say, quote=str) for each, sitter in enumerate(table.seats)},
        "live": [each for each, sitter in enumerate(table.seats) if sitter.user_id in text.live],
        "seats": [chip(each, ChipStyle.WAITING) for each in range(len(table.seats))],
    }
    if table.state is not None:
        is_shut_out = table.tournament and seat is None
        frame |= game.frame(text, [] if is_shut_out else tables.legal_actions(table, reader.user_id))
    if table.closing:
        frame |= _ended(text, table, reader, frame.get("news"))
    elif table.in_lobby:
        frame |= _lobby(tables, game, text, table, reader)
    elif reader.user_id in tables.playing(table):
        frame |= _leaving(tables, table, reader, say, frame)
    timing = timings.get(frame.pop("timer", None) or "")
    frame["clock"] = timing and _without_none(timing._asdict())
    for part in ("status", "news"):
        frame[part] = plain(frame.get(part) or "")
    return _without_none(frame)


def patch(old: Frame, new: Frame) -> Frame:
    """The JSON Merge Patch from `old` to `new`: objects are merged, `None` removes, all else replaces."""
    changes: Frame = {name: None for name in old if name not in new}
    for name, value in new.items():
        if (before := old.get(name)) != value:
            changes[name] = (
                patch(before, value) if isinstance(before, dict) and isinstance(value, dict) else value
            )
    return changes


def refusal_text(refusal: Refusal, say: Catalogue) -> str:
    """A refusal for the page. A `live-refusal-` text replaces one that would name a chat command."""
    own = f"live-refusal-{refusal.reason.value}"
    return say(own) if say.has(own) else plain(phrases.refusal(refusal, "<@{}>".format, say))


def plain(text: str) -> str:
    """The text without chat markup, except for `**` and players' mentions."""
    return _CHAT_MARKUP.sub("", text)


def _without_none(parts: Frame) -> Frame:
    return {name: value for name, value in parts.items() if value is not None}


def _lobby(
    tables: Tables, game: LiveGame[Any, Any], text: LiveTableText[Any, Any], table: AnyTable, reader: Press
) -> Frame:
    say, rules, legal = text.say, tables.games[table.game], []
    for name, action in _LOBBY_ACTIONS.items():
        with suppress(Refusal):
            lobby.apply(rules, table, reader, action, reader.at)
            legal.append(name)
    if "decline" in legal:
        legal.remove("leave")
    is_seated = reader.user_id in table.people
    usual = ["start", "leave", "add-computer"] if is_seated else ["join"]
    return {
        "status": text.lobby_state(rules.engine.seats(table.options)),
        "news": lines(game.introduction(table.options, say), text.whether_rated()),
        "timer": LOBBY,
        "rematch": table.rematch_of is not None,
        "urgent": reader.user_id in table.awaited,
        "buttons": [name for name in _LOBBY_ACTIONS if name in usual or name in legal],
        "chosen": f"level {table.seats[table.computers[-1]].level}" if table.computers else None,
        "legal": legal,
    }


def _leaving(tables: Tables, table: AnyTable, reader: Press, say: Catalogue, frame: Frame) -> Frame:
    legal = ["resign"]
    if not table.can_be_rated:
        with suppress(Refusal):
            tables.decide(reader, table, HandOver())
            legal.append("hand-over")
    question = "resign-question-rated" if tables.leaving_is_rated(reader, table) else "resign-question"
    return {
        "menu": [*frame.get("menu", ()), "resign"],
        "legal": [*frame["legal"], *legal],
        "question": say(question),
    }


def _ended(text: LiveTableText[Any, Any], table: AnyTable, reader: Press, news: str | None) -> Frame:
    may_rematch = not table.tournament and reader.user_id in (*table.people, *table.awaited)
    return {
        "status": text.verdict(),
        "news": lines(
            None if text.voided else news,
            text.say("live-next-in-chat") if table.tournament else None,
            text.rating_changes(),
        ),
        "buttons": [REMATCH] if may_rematch else [],
        "legal": [REMATCH] if may_rematch else [],
    }
