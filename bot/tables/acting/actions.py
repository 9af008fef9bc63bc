"""Commits a table's actions one at a time: in the order of arrival, or in a race by their timestamps."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from bot.engines.protocol import Race, Refusal
from bot.store.games import Conflict
from bot.tables.acting.access_rules import AccessRules
from bot.tables.acting.limits import LimitChecker
from bot.tables.acting.races import Races
from bot.tables.deciding import changes
from bot.tables.deciding.annotations import NoteAttendance
from bot.tables.deciding.changes import Change
from bot.tables.repository import TableRepository
from bot.tables.requests import Actor, Press, RefusedAt, TableReason
from bot.tables.table import AnyTable
from bot.tables.timing.clock import Clock
from bot.tables.timing.presence import Presence
from bot.tables.utilities.locks import LocksById

_COMMIT_ATTEMPTS = 8


@dataclass(eq=False)
class ActionRunner:
    repository: TableRepository
    limits: LimitChecker
    access_rules: AccessRules
    presence: Presence
    clock: Clock
    race_window: float
    new_seed: Callable[[], int]

    def __post_init__(self) -> None:
        self._races = Races(self.clock)
        self._locks = LocksById()

    async def act(self, actor: Actor, table_id: int, action: object) -> AnyTable:
        return await self._act(actor, table_id, action, self._arrive(actor))

    async def act_in_channel(
        self, press: Press, channel_id: int, action: object, games: Collection[str] | None, public_only: bool
    ) -> AnyTable:
        arrived = self._arrive(press)
        with self._races.finding(channel_id) as number:
            routing = await self.repository.routing(channel_id, None if public_only else press.user_id, games)
            table = routing.choose(action)
        return await self._act(
            press, table.id, action(table) if callable(action) else action, arrived, number
        )

    async def load_in_turn(self, table_id: int) -> AnyTable:
        """Load a table between two actions, so that this process has committed no later version."""
        async with self._locks[table_id]:
            return await self.repository.load(table_id)

    def decide(self, actor: Actor, table: AnyTable, action: object) -> Change:
        game = self.repository.games[table.game]
        try:
            return changes.decide(game, table, actor, action, self.clock.now(), self.new_seed)
        except Refusal as refusal:
            raise RefusedAt(table, refusal) from None

    def _arrive(self, actor: Actor) -> float:
        now = self.clock.now()
        if isinstance(actor, Press):
            self.limits.count_action(actor.user_id, now)
        return now

    async def _act(
        self, actor: Actor, table_id: int, action: object, arrived: float, number: int | None = None
    ) -> AnyTable:
        try:
            return await self._act_in_order(actor, table_id, action, arrived, number)
        except RefusedAt as refusal:
            if isinstance(actor, Press) and _would_be_a_no_show(refusal.table, actor):
                await self.act(None, table_id, NoteAttendance(actor.user_id))
            raise

    async def _act_in_order(
        self, actor: Actor, table_id: int, action: object, arrived: float, number: int | None
    ) -> AnyTable:
        if not self._races.is_on(table_id):
            with self._races.reading(table_id, number) as number:
                async with self._locks[table_id]:
                    # The action before this one may have begun a race meanwhile.
                    if not self._races.is_on(table_id):
                        table = await self.repository.load(table_id)
                        if change := self._change_without_race(actor, table, action, number):
                            return await self._commit(actor, table, action, change)
                        self._begin_race(table, actor, arrived)
        return await self._act_in_race(actor, table_id, action, arrived)

    def _change_without_race(
        self, actor: Actor, table: AnyTable, action: object, number: int
    ) -> Change | None:
        """`None` if the action must go through a race: it is a call, or an earlier action is on its way."""
        if self._races.has_earlier(number, table.id, table.venue.channel_id):
            return None
        change = self.decide(actor, table, action)
        return change if change.race is Race.NONE else None

    def _begin_race(self, table: AnyTable, actor: Actor, arrived: float) -> None:
        engine = self.repository.games[table.game].engine
        stamp = 0 if table.state is None else engine.stamp(table.state)
        self._races.begin(
            table.id, stamp, table.venue.channel_id, arrived + self._window(table, actor, arrived)
        )

    def _window(self, table: AnyTable, actor: Actor, arrived: float) -> float:
        """How long to wait for an earlier call: from the slowest live page, or from the chat."""
        presence = self.presence
        for_visitors = (actor.at if actor else arrived) + presence.longest_lag(table.id) - arrived
        is_visitor = isinstance(actor, Press) and actor.user_id in presence.people(table.id)
        for_chat = 0 if is_visitor and presence.is_complete(table) else self.race_window
        return max(for_chat, min(for_visitors, presence.longest_lag(table.id)))

    async def _act_in_race(self, actor: Actor, table_id: int, action: object, arrived: float) -> AnyTable:
        # A time-out goes after every action that was made before the race's window closed.
        made_at = actor.at if actor else arrived + self.race_window
        tie_break = actor.interaction_id if isinstance(actor, Press) else None
        stamp = await self._races.wait(table_id, (made_at, tie_break or 0))
        async with self._locks[table_id]:
            table = await self.repository.load(table_id)
            change = self.decide(actor, table, action)
            if isinstance(actor, Press) and actor.seen is None and change.race is Race.CALL:
                # A typed call is for the position at the race's start, as a tapped one is.
                actor = replace(actor, seen=stamp)
                change = self.decide(actor, table, action)
            return await self._commit(actor, table, action, change)

    async def _commit(self, actor: Actor, table: AnyTable, action: object, change: Change) -> AnyTable:
        for _ in range(_COMMIT_ATTEMPTS):
            if isinstance(actor, Press):
                await self._admit(actor.user_id, table, change.table)
            try:
                return await self.repository.commit(table, change, actor, self.clock.now())
            except Conflict:  # Another process acted first: decide again, on what it left.
                table = await self.repository.load(table.id)
                change = self.decide(actor, table, action)
        raise Refusal(TableReason.BUSY)

    async def _admit(self, user_id: int, before: AnyTable, after: AnyTable) -> None:
        """Checks a person whom the action would seat, or seat again."""
        game = self.repository.games[before.game]
        if user_id in changes.playing(game, before):
            return
        is_new = len(after.people) > len(before.people)
        comes_back = before.state is not None and after.seat_of(user_id) in game.engine.present(after.state)
        if is_new or comes_back:
            await self.access_rules.admit_to_seat(before, user_id)
        if is_new:
            await self.limits.admit_person(user_id)
        if is_new and user_id in before.awaited:
            await self.access_rules.note_acceptance(before, user_id)


def _would_be_a_no_show(table: AnyTable, press: Press) -> bool:
    """Whether this refused press is the only sign that a player came to their tournament game."""
    seat, was_running = table.seat_of(press.user_id), not table.closing or press.at <= table.changed_at
    return bool(table.tournament) and was_running and seat is not None and not table.seats[seat].acted_at
