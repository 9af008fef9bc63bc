"""Stops the clocks of people who are away."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tables.deciding.changes import awaited_people
from bot.tables.game import Game
from bot.tables.table import AnyTable, Countdown


def with_absences(game: Game, table: AnyTable, away: Mapping[int, float], now: float) -> AnyTable:
    """The table with its clocks stopped until all whom it waits for are back."""
    if not (away or table.away):
        return table
    until = max((away.get(user_id, 0) for user_id in awaited_people(game, table)), default=0)

    def paused(countdown: Countdown) -> Countdown:
        longer = max(until, now) - max(countdown.paused_until, now)
        return replace(countdown, seconds=countdown.seconds + longer, paused_until=until)

    return replace(table, away=tuple(sorted(away.items())), countdowns=tuple(map(paused, table.countdowns)))
