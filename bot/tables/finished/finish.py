"""What a finished game means for its players' records."""

from enum import StrEnum

from bot.engines.protocol import Ending, Result, Seat
from bot.players.protocol import Level
from bot.store.records.bests import Best
from bot.store.records.rating_model import Skill
from bot.store.records.results import Finish, Finisher, Forgotten, daily_score
from bot.tables.deciding.calls import call_bests, is_too_fast
from bot.tables.game import Game
from bot.tables.table import AnyTable, Closing

_RATED_ENDINGS = (Ending.WON, Ending.DRAW, Ending.FORFEIT)


class Unrated(StrEnum):
    """Why a game that was set to be rated, or a daily, did not count."""

    TOO_SHORT = "too-short"
    TOO_FAST = "too-fast"
    SAME_PEOPLE = "same-people"


def finish_of(game: Game, table: AnyTable, now: float) -> Finish | None:
    """`None` where nothing counts: a lesson, a given position, or a game that was abandoned or closed."""
    result = game.engine.result(table.state) if table.closing is Closing.FINISHED else None
    if result and result.challenge:
        challenge = table.people[0], result.challenge
        return Finish(table.id, table.venue.guild_id, table.game, now, False, (), challenge=challenge)
    if not game.recorded or table.from_position:
        return None
    if result is None or not (result.winners or result.ending is Ending.DRAW):
        return None
    finishers = tuple(
        Finisher(
            seat,
            sitter.user_id,
            sitter.name,
            result.places[seat],
            seat in result.winners,
            _tallies(table, result, seat),
            _bests(table, result, seat),
            sitter.late,
        )
        for seat, sitter in enumerate(table.seats)
        if sitter.user_id is not None
    )
    forgotten = tuple(
        Forgotten(result.places[seat], {name: Skill(mu, sigma) for name, mu, sigma in sitter.skills})
        for seat, sitter in enumerate(table.seats)
        if not (sitter.user_id or sitter.level or sitter.late)
    )
    rated = result.ending in _RATED_ENDINGS and table.can_be_rated and not why_unrated(table, result)
    daily = None
    if table.day is not None and result.time_trial and table.played_ms is not None:
        daily = daily_score(result.penalty, result.mistakes, table.played_ms)
    venue = table.venue
    return Finish(
        table.id,
        venue.guild_id,
        game.counts_for or table.game,
        now,
        rated,
        finishers,
        daily,
        forgotten,
        in_tournament=table.tournament is not None,
        too_fast=_too_fast(table, result),
        announced_in=None if venue.answers_only else (venue.outer_channel_id, venue.language),
    )


def why_unrated(table: AnyTable, result: Result) -> Unrated | None:
    """Never `SAME_PEOPLE`, since only the store knows how often people have played each other."""
    if _too_fast(table, result):
        return Unrated.TOO_FAST
    return Unrated.TOO_SHORT if table.can_be_rated and result.too_short else None


def _too_fast(table: AnyTable, result: Result) -> tuple[int, ...]:
    """The winners who were faster than a person can be, if a rating or a ranking is at stake."""
    if not table.can_be_rated and table.day is None:
        return ()
    return tuple(table.seats[seat].user_id or 0 for seat in result.winners if is_too_fast(table.seats[seat]))


def _tallies(table: AnyTable, result: Result, seat: Seat) -> dict[str, int]:
    counts = dict(result.counts[seat]) if result.counts else {}
    if len(table.seats) == 1:
        return {"solo-games": 1, **counts}
    outcome = "wins" if seat in result.winners else "draws" if result.places[seat] == 1 else "losses"
    if outcome == "wins" and table.seats[seat].hinted:
        outcome = "hinted-wins"
    counts |= {"games": 1, outcome: 1}
    levels = [level for level in Level if any(sitter.level is level for sitter in table.seats)]
    if levels:
        counts[f"{outcome}:{levels[-1]}"] = 1
    return counts


def _bests(table: AnyTable, result: Result, seat: Seat) -> dict[str, Best]:
    bests = call_bests(table.seats[seat])
    if result.time_trial and table.played_ms is not None:
        bests[result.time_trial] = Best(result.penalty, table.played_ms)
    return bests
