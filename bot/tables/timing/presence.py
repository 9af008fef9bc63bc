"""Who has a table open on this process's live page, and their lag. A restart ends every visit."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.tables.deciding.changes import playing
from bot.tables.feed import Feed
from bot.tables.repository import TableRepository
from bot.tables.table import AnyTable
from bot.tables.timing.clock import Alarm, Clock
from bot.tables.utilities.tasks import BackgroundTasks

MOST_LAG_SECONDS = 0.3
"""Races make up for no more lag than this, so faking a slow connection gains little."""
_SETTLING_SECONDS = 2
"""A page that reconnects within this long causes no post."""


@dataclass(slots=True, eq=False)
class Visit:
    """One open page."""

    table_id: int
    user_id: int
    since: float
    lag: float = 0
    """Its round trip in seconds, at most `MOST_LAG_SECONDS`. The front end keeps it up to date."""


class Presence:
    def __init__(self, repository: TableRepository, feed: Feed, clock: Clock, tasks: BackgroundTasks) -> None:
        self._repository = repository
        self._feed = feed
        self._clock = clock
        self._tasks = tasks
        self._visits: dict[int, list[Visit]] = {}
        self._changes: dict[int, tuple[Alarm, set[int]]] = {}
        """For each table: who has come or gone, and the alarm at which the feed is told."""

    def enter(self, table_id: int, user_id: int) -> Visit:
        if user_id not in self.people(table_id):
            self._note_change(table_id, user_id)
        visit = Visit(table_id, user_id, self._clock.now())
        self._visits.setdefault(table_id, []).append(visit)
        return visit

    def leave(self, visit: Visit) -> None:
        self._visits[visit.table_id].remove(visit)
        if not self._visits[visit.table_id]:
            del self._visits[visit.table_id]
        if visit.user_id not in self.people(visit.table_id):
            self._note_change(visit.table_id, visit.user_id)

    def stop(self) -> None:
        for alarm, _ in self._changes.values():
            alarm.cancel()
        self._changes.clear()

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
        people = playing(self._repository.games[table.game], table)
        return max(map(arrivals.__getitem__, people)) if people and arrivals.keys() >= set(people) else None

    def is_complete(self, table: AnyTable) -> bool:
        """Whether every player is on the live page, so that the game needs no chat to go on."""
        return self.complete_since(table) is not None

    def _note_change(self, table_id: int, user_id: int) -> None:
        if table_id not in self._changes:
            alarm = self._clock.call_later(
                _SETTLING_SECONDS,
                lambda: self._tasks.spawn(self._tell_feed(table_id, self._changes.pop(table_id)[1])),
            )
            self._changes[table_id] = alarm, set()
        self._changes[table_id][1].add(user_id)

    async def _tell_feed(self, table_id: int, changed: set[int]) -> None:
        with suppress(Refusal, StoreUnavailable):
            table = await self._repository.load(table_id)
            if not (table.closing or changed.isdisjoint(table.people)):
                self._feed.tell_of_presence(table)
