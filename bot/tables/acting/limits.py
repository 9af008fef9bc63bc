"""How much one person or one server may ask for."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.engines.protocol import Refusal
from bot.store.games import GameStore
from bot.store.schema import NO_GUILD
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable


@dataclass(frozen=True, slots=True)
class Limits:
    tables_per_server: int = 500
    tables_per_person: int = 25
    actions_per_second: int = 30


class PerSecond:
    """Counts what each person does within the current second."""

    def __init__(self) -> None:
        self._second = 0
        self._counts: Counter[int] = Counter()

    def count(self, user_id: int, now: float) -> int:
        if int(now) != self._second:
            self._second = int(now)
            self._counts.clear()
        self._counts[user_id] += 1
        return self._counts[user_id]


class LimitChecker:
    def __init__(self, limits: Limits, games: GameStore) -> None:
        self._limits = limits
        self._games = games
        self._actions = PerSecond()
        self._at_work: set[int] = set()
        self._reserved: list[AnyTable] = []

    def count_action(self, user_id: int, now: float) -> None:
        if self._actions.count(user_id, now) > self._limits.actions_per_second:
            raise Refusal(TableReason.TOO_FAST, limit=self._limits.actions_per_second)

    @contextmanager
    def heavy_work_for(self, user_id: int) -> Iterator[None]:
        """Wraps slow work, such as a review. Refuses a person who has such work in progress already."""
        if user_id in self._at_work:
            raise Refusal(TableReason.STILL_WORKING)
        self._at_work.add(user_id)
        try:
            yield
        finally:
            self._at_work.remove(user_id)

    @contextmanager
    def reserving(self, table: AnyTable) -> Iterator[None]:
        """Counts a table that has been admitted toward the limits, while it waits to be stored."""
        self._reserved.append(table)
        try:
            yield
        finally:
            self._reserved.remove(table)

    async def admit_person(self, user_id: int, replaced: Collection[int] = ()) -> None:
        seated = set(await self._games.ids_mentioning(user_id, playing_only=True)).difference(replaced)
        seated.update(each.id for each in self._reserved if user_id in each.people)
        if len(seated) >= self._limits.tables_per_person:
            raise Refusal(TableReason.PERSON_LIMIT, limit=self._limits.tables_per_person, user=user_id)

    async def admit_opening(self, table: AnyTable, replaced: Collection[int]) -> None:
        # An attempt's duel has been counted, and a round cannot wait for somebody to finish other games.
        for user_id in () if table.part_of or table.round else table.people:
            await self.admit_person(user_id, replaced)
        guild_id, limit = table.venue.guild_id, self._limits.tables_per_server
        if guild_id == NO_GUILD or table.private:
            return
        public = set(await self._games.ids_open_in_guild(guild_id, public_only=True))
        public.update(each.id for each in self._reserved if each.venue.guild_id == guild_id)
        if len(public) >= limit:
            raise Refusal(TableReason.SERVER_LIMIT, limit=limit)
