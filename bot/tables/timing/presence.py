"""Who has a table before their eyes outside the chat, and how far behind they see it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from bot.tables.deciding.changes import playing
from bot.tables.game import Game
from bot.tables.table import AnyTable
from bot.tables.timing.clock import Clock

MOST_LAG_SECONDS = 0.3
"""No more than this is made up for, which also bounds what feigning a slow connection can gain."""


@dataclass(slots=True, eq=False)
class Visit:
    """One open page."""

    table_id: int
    user_id: int
    since: float
    lag: float = 0
    """Its round trip in seconds, at most `MOST_LAG_SECONDS`. The front end keeps it up to date."""


class Presence:
    """Knows this process's visits. It stores nothing, since a restart ends them all."""

    def __init__(self, games: Mapping[str, Game], clock: Clock) -> None:
        self._games = games
        self._clock = clock
        self._visits: dict[int, list[Visit]] = {}
        self.on_change: Callable[[int, int], None] = lambda table_id, user_id: None
        """Set by the chat: told when a person has come to a table, or has gone."""

    def enter(self, table_id: int, user_id: int) -> Visit:
        visit, is_new = Visit(table_id, user_id, self._clock.now()), user_id not in self.people(table_id)
        self._visits.setdefault(table_id, []).append(visit)
        if is_new:
            self.on_change(table_id, user_id)
        return visit

    def leave(self, visit: Visit) -> None:
        self._visits[visit.table_id].remove(visit)
        if not self._visits[visit.table_id]:
            del self._visits[visit.table_id]
        if visit.user_id not in self.people(visit.table_id):
            self.on_change(visit.table_id, visit.user_id)

    def table_ids(self) -> Collection[int]:
        return self._visits.keys()

    def people(self, table_id: int) -> set[int]:
        return {visit.user_id for visit in self._visits.get(table_id, ())}

    def longest_lag(self, table_id: int) -> float:
        return max((visit.lag for visit in self._visits.get(table_id, ())), default=0)

    def complete_since(self, table: AnyTable) -> float | None:
        """Since when every player of a running game has been here; `None` if one is not."""
        if table.id not in self._visits or table.state is None:
            return None
        arrivals = {visit.user_id: visit.since for visit in reversed(self._visits[table.id])}
        people = playing(self._games[table.game], table)
        return max(map(arrivals.__getitem__, people)) if people and arrivals.keys() >= set(people) else None

    def is_complete(self, table: AnyTable) -> bool:
        """Whether the game needs no chat to go on."""
        return self.complete_since(table) is not None
