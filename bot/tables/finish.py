"""What a finished game means for its players' records."""

from bot.engines.protocol import Ending, Result, Seat
from bot.players.protocol import Level
from bot.store.results import Best, Finish, Finisher, daily_score
from bot.tables.calls import call_bests
from bot.tables.game import Game
from bot.tables.table import AnyTable, Closing

_RATED_ENDINGS = (Ending.WON, Ending.DRAW, Ending.FORFEIT)


def finish_of(game: Game, table: AnyTable, now: float) -> Finish | None:
    """`None` where nothing counts: a lesson, a given position, or a game that was abandoned or closed."""
    if not game.recorded or table.from_position or table.closing is not Closing.FINISHED:
        return None
    result = game.engine.result(table.state)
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
        )
        for seat, sitter in enumerate(table.seats)
        if sitter.user_id is not None
    )
    rated = result.ending in _RATED_ENDINGS and table.can_be_rated
    daily = None
    if table.day is not None and result.time_trial and table.played_ms is not None:
        daily = daily_score(result.penalty, result.mistakes, table.played_ms)
    return Finish(table.id, table.venue.guild_id, table.game, now, rated, finishers, daily)


def _tallies(table: AnyTable, result: Result, seat: Seat) -> dict[str, int]:
    counts = dict(result.counts[seat]) if result.counts else {}
    if len(table.seats) == 1:
        return {"solo-games": 1, **counts}
    outcome = "wins" if seat in result.winners else "draws" if result.places[seat] == 1 else "losses"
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
