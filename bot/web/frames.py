"""Builds what one person's page shows of a table, and the patch from one such frame to the next."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from bot.engines.protocol import HandOver, Leave, Refusal
from bot.players.protocol import Level
from bot.render.chips import ChipStyle
from bot.store.records.daily import DailyRanking
from bot.tables.deciding import lobby
from bot.tables.deciding.countdowns import LOBBY
from bot.tables.finished.summary import Summary
from bot.tables.requests import AddComputer, ChangeComputer, Join, Press, Start, Withdraw
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.text import players
from bot.web.live_game import Frame, LiveGame, LiveTableText, chip
from bot.web.page_texts import plain, seat_names
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines, stopwatch

REMATCH, SHARE = "rematch", "share"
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


class Timing(NamedTuple):
    seconds: float
    ends: float | None
    """When the clock runs out; `None` until it has started."""
    since: float | None = None
    """Set for the stopwatch: when it would have shown zero, had it never stood still."""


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
        "names": seat_names(table, say),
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
    if away := [
        text.player(each) for each, sitter in enumerate(table.seats) if sitter.user_id in dict(table.away)
    ]:
        frame["news"] = lines(say("live-away", players=say.join(away)), frame.get("news"))
    seated = table.people if table.closing else tables.playing(table)
    frame["watching"] = reader.user_id not in (*seated, *table.awaited) or None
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
    usual = ["start", "leave", "add-computer"] if reader.user_id in table.people else []
    return {
        "status": _lobby_status(text, table, rules.engine.seats(table.options), legal),
        "news": lines(game.introduction(table.options, say), text.terms()),
        "timer": LOBBY,
        "rematch": text.is_rematch,
        "urgent": reader.user_id in table.awaited,
        "buttons": [name for name in _LOBBY_ACTIONS if name in usual or name in legal],
        "chosen": f"level {table.seats[table.computers[-1]].level}" if table.computers else None,
        "legal": legal,
    }


def _lobby_status(
    text: LiveTableText[Any, Any], table: AnyTable, seats: range, legal: Collection[str]
) -> str:
    say, host = text.say, text.player(table.seat_or_next(table.people[0]))
    asks = say("live-asks-rematch" if text.is_rematch else "live-invites", player=host)
    if "decline" in legal:
        return lines(asks, say("live-answer-invitation"))
    if "leave" in legal or table.awaited:
        return lines(asks if text.is_rematch and table.awaited else None, text.lobby_state(seats))
    return say("live-take-a-seat" if "join" in legal else "live-lobby-full")


def _leaving(tables: Tables, table: AnyTable, reader: Press, say: Catalogue, frame: Frame) -> Frame:
    legal = ["resign"]
    if not table.can_be_rated:
        with suppress(Refusal):
            tables.decide(reader, table, HandOver())
            legal.append("hand-over")
    return {
        "menu": [*frame.get("menu", ()), "resign"],
        "legal": [*frame["legal"], *legal],
        "question": players.resign_question(
            tables.games[table.game], table, tables.leaving_is_rated(reader, table), say
        ),
    }


def _ended(text: LiveTableText[Any, Any], table: AnyTable, reader: Press, news: str | None) -> Frame:
    say, daily = text.say, text.summary.daily
    has_played = table.state is not None and reader.user_id in table.people
    buttons = [REMATCH] if has_played and not (table.tournament or table.part_of) else []
    if has_played and table.day is not None and text.result and text.result.time_trial and not text.voided:
        buttons.insert(0, SHARE)
    return {
        "status": text.verdict(),
        "news": lines(None if text.voided else news, text.records(), _what_follows(table, say)),
        "ranking": _ranking(daily.ranking, reader, say) if daily and daily.ranking else None,
        "buttons": buttons,
        "legal": buttons,
    }


def _what_follows(table: AnyTable, say: Catalogue) -> str | None:
    if table.part_of:
        return say("live-duel-in-chat")
    if table.tournament:
        return say("live-next-in-chat")
    if table.state is None:
        return say("live-start-in-chat")
    return None if table.day is None else say("live-daily-next")


def _ranking(ranking: DailyRanking, reader: Press, say: Catalogue) -> Frame | None:
    """The day's best in this server. Their names stand apart from the texts, as the seats' do."""
    rows = [
        {
            "name": score.name,
            "result": say("best-time", time=stopwatch(score.millis), hints=score.hints),
            "own": score.user_id == reader.user_id,
        }
        for score in ranking.top
    ]
    rank = ranking.own_rank
    own = say("live-own-rank", rank=rank, total=ranking.finishers) if rank else None
    heading = " · ".join(filter(None, [say("daily-ranking"), own]))
    return {"heading": heading, "rows": rows} if rows else None
