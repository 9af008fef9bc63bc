"""How much one person or one server may ask for."""

from collections import Counter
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


class LimitChecker:
    """Refuses an action, a seat or a table that would go over the `Limits`."""

    def __init__(self, limits: Limits, games: GameStore) -> None:
        self._limits = limits
        self._games = games
        self._second = 0
        self._actions: Counter[int] = Counter()

    def count_action(self, user_id: int, now: float) -> None:
        if int(now) != self._second:
            self._second = int(now)
            self._actions.clear()
        self._actions[user_id] += 1
        if self._actions[user_id] > self._limits.actions_per_second:
            raise Refusal(TableReason.TOO_FAST, limit=self._limits.actions_per_second)

    async def admit_person(self, user_id: int) -> None:
        if len(await self._games.ids_naming(user_id, playing_only=True)) >= self._limits.tables_per_person:
            raise Refusal(TableReason.PERSON_LIMIT, limit=self._limits.tables_per_person, user=user_id)

    async def admit_opening(self, table: AnyTable) -> None:
        for user_id in table.people:
            await self.admit_person(user_id)
        await self.admit_table(table.venue.guild_id)

    async def admit_table(self, guild_id: int) -> None:
        limit = self._limits.tables_per_server
        if guild_id != NO_GUILD and len(await self._games.ids_open_in_guild(guild_id)) >= limit:
            raise Refusal(TableReason.SERVER_LIMIT, limit=limit)
