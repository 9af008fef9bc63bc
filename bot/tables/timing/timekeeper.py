"""Starts a table's clocks once it has been shown, and acts when they run out."""

import logging
from contextlib import suppress
from functools import partial

from bot.engines.protocol import Refusal, Timeout
from bot.players.pool import SearchPool
from bot.store.database.connection import StoreUnavailable
from bot.store.store import Store
from bot.tables.acting.actions import ActionRunner
from bot.tables.deciding.countdowns import computer_seat, may_call, seed_for
from bot.tables.feed import Feed
from bot.tables.game import dump_posts
from bot.tables.repository import POST_OWED_SECONDS, TableRepository
from bot.tables.requests import Close, ComputerPress
from bot.tables.table import AnyTable, Closing, Countdown, Posts
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.timing.deadlines import NOTICEABLE_SECONDS, Deadlines
from bot.tables.timing.presence import Presence
from bot.tables.timing.uptime import Uptime
from bot.tables.utilities.tasks import BackgroundTasks

log = logging.getLogger(__name__)


class Timekeeper:
    """Keeps each table's due time in the store, and handles the table when that time comes.

    It then sends the time-out, plays the computer's action, or repeats a version that has not been shown.
    """

    def __init__(
        self,
        store: Store,
        repository: TableRepository,
        actions: ActionRunner,
        feed: Feed,
        pool: SearchPool,
        uptime: Uptime,
        presence: Presence,
        tasks: BackgroundTasks,
        grace: float,
        sweep_seconds: float,
    ) -> None:
        self._store = store
        self._repository = repository
        self._actions = actions
        self._feed = feed
        self._pool = pool
        self._clock = uptime.clock
        self._uptime = uptime
        self._presence = presence
        self._grace = grace
        self.deadlines = Deadlines(
            store, uptime, sweep_seconds, self._wake, list(repository.games), tasks, presence.table_ids
        )

    async def mark_shown(self, table_id: int, version: int) -> None:
        table, now = await self._repository.load(table_id), self._clock.now()
        if table.version == version and not table.clocks_run:
            retry_at = now + POST_OWED_SECONDS if self._feed.owes_post(table, now) else None
            await self.schedule(table.shown(now, table.posts), retry_at=retry_at)

    def deadline_at(self, table: AnyTable, countdown: Countdown) -> float:
        """The deadline that players are shown. A clock that is held back is shown as if it started now."""
        return self._ends(table, countdown, min(table.posts.clocks_from, self._clock.now()))

    def first_deadline(self, table: AnyTable) -> float | None:
        return min((self.deadline_at(table, each) for each in table.countdowns), default=None)

    def announced_deadline(self, table: AnyTable) -> float | None:
        """`first_deadline` for any process. Only the table's own knows its outages; others read its post."""
        is_foreign = table.is_shown and not self._store.shards.serves(table.venue.guild_id)
        return table.posts.deadline if is_foreign and table.posts.deadline else self.first_deadline(table)

    def shows_old_deadline(self, table: AnyTable) -> bool:
        """Whether an outage or a held clock has moved the countdown since the chat's message was built."""
        posts = table.posts
        is_settled = posts.clocks_from <= self._clock.now() and self._uptime.is_up_for(table.venue.guild_id)
        if not (posts.deadline and table.is_shown and is_settled):
            return False
        return abs((self.first_deadline(table) or posts.deadline) - posts.deadline) > NOTICEABLE_SECONDS

    def _ends(self, table: AnyTable, countdown: Countdown, clocks_from: float) -> float:
        since = self._clock.now() if countdown.since is None else countdown.since
        if computer_seat(countdown) is None:
            since = max(since, clocks_from)
        live_since = self._presence.complete_since(table)
        return self._uptime.deadline(since, countdown.seconds, table.venue.guild_id, live_since)

    async def schedule(
        self, table: AnyTable, posts: Posts | None = None, retry_at: float | None = None
    ) -> bool:
        """Store when the table is next due. False if this copy of it is out of date."""
        if table.computers and (computer := self._repository.games[table.game].computer):
            self._pool.warm_up(computer)
        fires_at = self._next_firing(table)
        due_at = min((at for at in (fires_at, retry_at) if at is not None), default=None)
        current = await self._store.games.schedule(
            table.id, table.version, due_at, dump_posts(posts) if posts else None, table.shown_at
        )
        # Only the process that gets a server's presses can tell whether its players had time to act.
        if current and self._store.shards.serves(table.venue.guild_id):
            self.deadlines.set_alarm(table.id, fires_at)
        if current and table.clocks_run:
            self._feed.tell_of_clocks(table)
        return current

    def _next_firing(self, table: AnyTable) -> float | None:
        if not table.clocks_run:
            return None
        return min((self._fires_at(table, each) for each in table.countdowns), default=None)

    def _future_retry(self, posts: Posts) -> float | None:
        return posts.retry_at if (posts.retry_at or 0) > self._clock.now() else None

    def _fires_at(self, table: AnyTable, countdown: Countdown) -> float:
        ends = self._ends(table, countdown, table.posts.clocks_from)
        grace = max(self._grace, self._presence.longest_lag(table.id))
        return ends + grace if computer_seat(countdown) is None else ends

    async def _wake(self, table_id: int) -> None:
        with suppress(Refusal):
            table = await self._actions.load_in_turn(table_id)
            if not (self._uptime.is_up or self._presence.is_complete(table)):
                return
            fires_at = self._next_firing(table)
            if fires_at is not None and fires_at <= self._clock.now() + EARLY_ALARM_SECONDS:
                await self._fire(table, min(table.countdowns, key=partial(self._fires_at, table)))
            elif table.clocks_run and not (
                self._feed.owes_post(table, self._clock.now()) or self.shows_old_deadline(table)
            ):
                await self.schedule(table, retry_at=self._future_retry(table.posts))
            else:
                self._feed.repeat(table)
                if fires_at is not None:
                    self.deadlines.set_alarm(table.id, fires_at)

    async def _fire(self, table: AnyTable, countdown: Countdown) -> None:
        seat, game = computer_seat(countdown), self._repository.games[table.game]
        # A time-out or a computer's call would be unfair while people's presses do not arrive.
        needs_chat = (seat is None or may_call(game, table, seat)) and not self._presence.is_complete(table)
        if needs_chat and not await self._uptime.has_all_presses(table.venue.guild_id):
            return
        try:
            if seat is None:
                await self._actions.act(None, table.id, Timeout(countdown.key))
            else:
                await self._play_computer(
                    table, ComputerPress(seat, self.deadline_at(table, countdown), countdown.key)
                )
        except StoreUnavailable:
            raise
        except Exception as error:
            if isinstance(error, Refusal) and (await self._repository.load(table.id)).version > table.version:
                return
            # The deadline would fail again at every sweep, and hold the channel for ever.
            log.exception("table=%d cannot go on after %s", table.id, countdown.key)
            await self._actions.act(None, table.id, Close(Closing.BROKEN))

    async def _play_computer(self, table: AnyTable, press: ComputerPress) -> None:
        game, level = self._repository.games[table.game], table.seats[press.seat].level
        assert game.computer
        assert level
        view = game.engine.view(table.state, press.seat)
        action = await self._pool.choose(game.computer, view, level, seed_for(table, press.seat))
        try:
            game.engine.apply(table.state, press.seat, action)
        except Refusal:
            log.error("table=%d: the computer chose an illegal action", table.id)
            action = game.computer.fallback(view)
        await self._actions.act(press, table.id, action)
