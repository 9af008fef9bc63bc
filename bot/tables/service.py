"""The table service: every change is decided, committed, and only then shown."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engines.protocol import Race, Refusal, Timeout
from bot.players.pool import SearchPool
from bot.store.daily import DailyAttempt
from bot.store.database import StoreUnavailable
from bot.store.games import Conflict
from bot.store.store import Store
from bot.tables import changes, lobby, play
from bot.tables.changes import Change
from bot.tables.clock import Clock
from bot.tables.countdowns import computer_seat, seed_for
from bot.tables.deadlines import Deadlines
from bot.tables.game import Game, dump_posts
from bot.tables.limits import Doorkeeper, Limits
from bot.tables.locks import TableLocks
from bot.tables.races import Races
from bot.tables.repository import TableRepository
from bot.tables.requests import Actor, Close, ComputerPress, Opening, Press, RefusedAt, TableReason
from bot.tables.table import AnyTable, Closing, Countdown, Posts
from bot.tables.uptime import Uptime

log = logging.getLogger(__name__)

Listener = Callable[[AnyTable], Awaitable[None]]

_COMMIT_ATTEMPTS = 8


@dataclass(frozen=True, slots=True)
class Pacing:
    race_window: float = 0.15
    """How long a call waits for earlier ones, and a time-out for presses, that are still on their way."""
    sweep_seconds: float = 2


def secret_seed() -> int:
    return secrets.randbits(128)


class Tables:
    def __init__(
        self,
        store: Store,
        games: Iterable[Game],
        clock: Clock,
        pool: SearchPool,
        limits: Limits,
        pacing: Pacing,
        new_seed: Callable[[], int] = secret_seed,
    ) -> None:
        self.store = store
        self.clock = clock
        self.uptime = Uptime(store.uptime, clock, longest_gap=3 * pacing.sweep_seconds)
        self.ledger = TableRepository(store.games, games, self.uptime)
        self.deadlines = Deadlines(store, clock, self.uptime, pacing.sweep_seconds, self._wake)
        self._pool = pool
        self._grace = pacing.race_window
        self._new_seed = new_seed
        self._doorkeeper = Doorkeeper(limits, store.games)
        self._races = Races(clock, pacing.race_window)
        self._locks = TableLocks()
        self._listener: Listener | None = None

    async def start(self, listener: Listener) -> None:
        """Begin firing deadlines. The listener shows the changes that no caller is waiting for."""
        self._listener = listener
        await self.uptime.load()
        self.deadlines.start()

    async def admit(self, press: Press, opening: Opening) -> AnyTable:
        """The lobby that an opening would make, not yet stored. Refuses bad options and too many tables."""
        now = self.clock.now()
        self._doorkeeper.count_action(press.user_id, now)
        table = lobby.open_lobby(self.ledger.games[opening.game], press, opening, secrets.randbits(48), now)
        await self._doorkeeper.admit_person(press.user_id)
        await self._doorkeeper.admit_table(opening.venue.guild_id)
        return table

    async def open(self, press: Press, opening: Opening, daily: tuple[int, int] | None = None) -> AnyTable:
        """A new table with the caller seated. `daily` is the day and the seed of a daily puzzle."""
        table = await self.admit(press, opening)
        game, now = self.ledger.games[opening.game], self.clock.now()
        change, attempt = Change(table, "open"), None
        if daily:
            day, seed = daily
            change = changes.deal(game, replace(table, day=day), seed, now)
            attempt = DailyAttempt(press.user_id, opening.venue.guild_id, day, table.id, press.name)
        elif opening.start_at_once:
            change = changes.deal(game, table, self._new_seed(), now)
        try:
            return await self.ledger.create(change, press, now, attempt)
        except Conflict:
            raise Refusal(TableReason.CHANNEL_TAKEN) from None

    async def act(self, actor: Actor, table_id: int, action: object) -> AnyTable:
        """Commit an action and return the table after it, or raise a `Refusal` and change nothing."""
        arrived = self.clock.now()
        if isinstance(actor, Press):
            self._doorkeeper.count_action(actor.user_id, arrived)
        if not self._races.is_on(table_id):
            with self._races.reading(table_id):
                async with self._locks[table_id]:
                    # The action before this one may have begun a race meanwhile.
                    if not self._races.is_on(table_id) and (
                        table := await self._commit(actor, table_id, action, arrived=arrived)
                    ):
                        return table
        # Whatever arrives during a race takes its place in it, so a time-out cannot overtake a call.
        made = (
            actor.at if actor else arrived + self._grace,
            actor.interaction_id if isinstance(actor, Press) else 0,
        )
        stamp = await self._races.wait(table_id, made)
        async with self._locks[table_id]:
            table = await self._commit(actor, table_id, action, raced_for=stamp)
        assert table
        return table

    def decide(self, actor: Actor, table: AnyTable, action: object) -> Change:
        """What an action would do, without doing it. Raises `RefusedAt` as `act` would."""
        try:
            return changes.decide(
                self.ledger.games[table.game], table, actor, action, self.clock.now(), self._new_seed
            )
        except Refusal as refusal:
            raise RefusedAt(table, refusal) from None

    async def act_unasked(self, table_id: int, action: object, actor: Actor = None) -> None:
        """Act with nobody waiting for an answer: the listener shows the change, and a refusal is fine."""
        with suppress(Refusal):
            await self._tell(await self.act(actor, table_id, action))

    async def shown(self, table: AnyTable, posts: Posts) -> bool:
        """Note a post, which starts the clocks that it shows. False if the table has moved on."""
        if table.computers and (computer := self.ledger.games[table.game].computer):
            self._pool.warm_up(computer)
        return await self._schedule(table.with_posts(posts), dump_posts(posts))

    async def postpone(self, table: AnyTable, posts: Posts, seconds: float) -> None:
        """A post failed for now. No new clock runs until another try succeeds."""
        await self.store.games.schedule(
            table.id, table.version, self.clock.now() + seconds, dump_posts(posts)
        )

    def deadline(self, countdown: Countdown) -> float:
        """When a countdown ends; for one not yet shown, when it would if shown now."""
        since = self.clock.now() if countdown.since is None else countdown.since
        return self.uptime.deadline(since, countdown.seconds)

    async def _commit(
        self,
        actor: Actor,
        table_id: int,
        action: object,
        arrived: float | None = None,
        raced_for: int | None = None,
    ) -> AnyTable | None:
        """`None` if the action turns out to be a call, which has begun a race instead."""
        for _ in range(_COMMIT_ATTEMPTS):
            table = await self.ledger.load(table_id)
            game, now = self.ledger.games[table.game], self.clock.now()
            if (
                raced_for is not None
                and isinstance(actor, Press)
                and actor.seen is None
                and play.race_of(game.engine, table, actor, action) is Race.CALL
            ):
                actor = replace(actor, seen=raced_for)
            change = self.decide(actor, table, action)
            if isinstance(actor, Press) and len(change.table.people) > len(table.people):
                await self._doorkeeper.admit_person(actor.user_id)
            if arrived is not None and change.race is not Race.NONE:
                self._races.begin(table_id, game.engine.stamp(table.state), arrived)
                return None
            with suppress(Conflict):  # Another process acted first: decide again, on what it left.
                return await self.ledger.commit(table, change, actor, now)
        raise Refusal(TableReason.BUSY)

    async def _schedule(self, table: AnyTable, posts: str | None = None) -> bool:
        due_at = min(map(self._fires_at, table.countdowns), default=None)
        current = await self.store.games.schedule(table.id, table.version, due_at, posts)
        # Only the process that hears a server's players can tell whether they had their chance.
        if current and self.store.shards.serves(table.venue.guild_id):
            self.deadlines.arm(table.id, due_at)
        return current

    def _fires_at(self, countdown: Countdown) -> float:
        return self.deadline(countdown) + (self._grace if computer_seat(countdown) is None else 0)

    async def _wake(self, table_id: int) -> None:
        try:
            table = await self.ledger.load(table_id)
        except Refusal:
            return
        countdown = min(table.countdowns, key=self._fires_at, default=None)
        if not table.is_shown:
            await self._tell(table)
        elif countdown is None or self._fires_at(countdown) > self.clock.now() + 0.001:
            await self._schedule(table)
        else:
            await self._tell(await self._fire(table, countdown))

    async def _fire(self, table: AnyTable, countdown: Countdown) -> AnyTable | None:
        try:
            seat = computer_seat(countdown)
            if seat is None:
                return await self.act(None, table.id, Timeout(countdown.key))
            return await self._play_computer(
                table, ComputerPress(seat, self.deadline(countdown), countdown.key)
            )
        except StoreUnavailable:
            raise
        except Exception as error:
            if isinstance(error, Refusal) and (await self.ledger.load(table.id)).version > table.version:
                return None
            # The deadline would fail again at every sweep, and hold the channel for ever.
            log.exception("table=%d cannot go on after %s", table.id, countdown.key)
            return await self.act(None, table.id, Close(Closing.BROKEN))

    async def _play_computer(self, table: AnyTable, press: ComputerPress) -> AnyTable:
        game, level = self.ledger.games[table.game], table.seats[press.seat].level
        assert game.computer
        assert level
        view = game.engine.view(table.state, press.seat)
        action = await self._pool.choose(game.computer, view, level, seed_for(table, press.seat))
        try:
            game.engine.apply(table.state, press.seat, action)
        except Refusal:
            log.error("table=%d: the computer chose an illegal action", table.id)
            action = game.computer.fallback(view)
        return await self.act(press, table.id, action)

    async def _tell(self, table: AnyTable | None) -> None:
        if table and self._listener:
            await self._listener(table)
