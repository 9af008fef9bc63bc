"""Checks an opening against its game and the limits, and stores the new table."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.games import Duplicate, GameStore
from bot.store.records.daily import DailyAttempt
from bot.tables.acting.access_rules import AccessRules
from bot.tables.acting.limits import LimitChecker
from bot.tables.deciding import changes, lobby
from bot.tables.deciding.changes import OPEN, Change
from bot.tables.repository import TableRepository
from bot.tables.requests import Opening, Press, TableReason
from bot.tables.table import AnyTable, Sitter
from bot.tables.timing.clock import Clock

_COMPUTER_SEED_BITS = 48

MakePlace = Callable[[AnyTable], Awaitable[Opening]]
"""Makes a thread for a lobby, and gives the opening with that `venue`, `announced` and `jobs_at_end`."""


@dataclass(frozen=True, slots=True)
class TableOpener:
    repository: TableRepository
    store: GameStore
    limits: LimitChecker
    access_rules: AccessRules
    clock: Clock
    new_seed: Callable[[], int]

    async def _admitted_lobby(self, press: Press, opening: Opening) -> AnyTable:
        game, now = self.repository.game(opening.game), self.clock.now()
        self.limits.count_action(press.user_id, now)
        table = lobby.lobby_for(
            game, [lobby.sitter_for(press, now)], opening, secrets.randbits(_COMPUTER_SEED_BITS), now
        )
        if not table.private:
            await self.access_rules.require_allowed_channel(table.venue)
            if table.venue.answers_only and game.is_unhurried(table.options):
                raise Refusal(TableReason.RELAXED_NEEDS_BOT)
        await self._admit(table, opening)
        return table

    async def open(self, press: Press, opening: Opening, daily: tuple[int, int] | None) -> AnyTable:
        table = await self._admitted_lobby(press, opening)
        if daily is None:
            return await self._open_admitted(table, opening, press)
        day, seed = daily
        game = self.repository.game(opening.game)
        dealt = changes.deal(game, replace(table, day=day), seed, self.clock.now())
        attempt = DailyAttempt(press.user_id, opening.venue.guild_id, day, table.id, press.name)
        return await self.repository.create(dealt, press, attempt)

    async def open_elsewhere(self, press: Press, opening: Opening, make_place: MakePlace) -> AnyTable:
        table = await self._admitted_lobby(press, opening)
        with self.limits.reserving(table):
            if await self.store.has_applied(press.interaction_id):
                raise Duplicate
            moved = await make_place(table)
            table = replace(
                table,
                venue=moved.venue,
                announced=moved.announced,
                jobs_at_end=tuple(moved.jobs_at_end.items()),
            )
            return await self._open_admitted(table, moved, press)

    async def open_for(self, key: str, sitters: Sequence[Sitter], opening: Opening) -> AnyTable:
        game, now = self.repository.game(opening.game), self.clock.now()
        try:
            table = lobby.lobby_for(game, sitters, opening, secrets.randbits(_COMPUTER_SEED_BITS), now)
            await self._admit(table, opening)
            return await self.repository.create(self._first_change(table, opening), request_key=key)
        except Refusal:
            # A repeat is refused because of its own first table, which has the key and counts toward limits.
            table_id = await self.store.id_opened_by(key)
            if table_id is None:
                raise
        return await self.repository.load(table_id)

    async def _open_admitted(self, lobby: AnyTable, opening: Opening, press: Press) -> AnyTable:
        table = await self.repository.create(self._first_change(lobby, opening), press)
        with suppress(StoreUnavailable):  # The table is open, and its host must be told so.
            await self.access_rules.count_invitations(table)
        return table

    async def _admit(self, table: AnyTable, opening: Opening) -> None:
        await self.access_rules.admit_opening(table)
        await self.limits.admit_opening(table, opening.replaces)

    def _first_change(self, table: AnyTable, opening: Opening) -> Change:
        game, now = self.repository.game(opening.game), self.clock.now()
        if table.from_position:
            seated = replace(table, seats=lobby.in_turn_order(table), turn_order=())
            return changes.start_from(game, seated, opening.position, now)
        if opening.start_at_once or game.is_duel:
            return changes.deal(game, table, self.new_seed(), now)
        return Change(table, OPEN)
