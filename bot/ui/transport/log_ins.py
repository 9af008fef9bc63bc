"""Keeps log-ins to the gateway within Discord's limits. Past the daily limit, Discord resets the token."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.store.database.connection import StoreUnavailable
from bot.store.schema import NO_GUILD
from bot.store.servers.marks import Mark, MarkKind
from bot.store.store import Store
from bot.tables.timing.clock import Clock
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.outbox import Outbox

log = logging.getLogger(__name__)

_FEW_LOG_INS = 100
RESERVE = 10
"""Log-ins that are never spent, since other processes may log in after this one has read the count."""
_APART_SECONDS = 5.5
"""Discord takes `max_concurrency` log-ins in 5 s. The extra half second allows for network delay."""
_POLL_SECONDS = 0.5


class LogInLimit(NamedTuple):
    remaining: int
    resets_in: float
    max_concurrency: int

    def wait_for(self, shards: int) -> float:
        """Seconds to wait before a start, so that a crash loop cannot use up the log-ins before the reset."""
        if self.remaining - shards >= _FEW_LOG_INS:
            return 0
        return self.resets_in * shards / max(self.remaining - RESERVE, shards)


class LogIns:
    """Asks Discord how many log-ins are left, and has the shards of all processes take turns."""

    def __init__(self, client: discord.AutoShardedClient, outbox: Outbox, store: Store, clock: Clock) -> None:
        self._client = client
        self._outbox = outbox
        self._store = store
        self._clock = clock
        self._limit = LogInLimit(_FEW_LOG_INS, 0, 1)
        self._counted: set[int] = set()
        """The shards whose first log-in `wait_while_few_are_left` has already counted."""

    async def wait_while_few_are_left(self) -> None:
        """Call this before connecting, since discord.py gives up on a shard that waits for minutes."""
        self._limit, shards = await self._fetch_limit(), self._store.shards.ids
        await self._wait(self._limit.wait_for(len(shards)))
        self._counted = set(shards)

    async def take_turn(self, shard_id: int, is_first: bool) -> None:
        """Returns when the shard may log in."""
        if shard_id in self._counted:
            self._counted.remove(shard_id)
        else:
            with suppress(*FAILURES):
                self._limit = await self._fetch_limit()
                await self._wait(self._limit.resets_in if self._limit.remaining <= RESERVE else 0)
        if self._store.shards.count > 1:
            turn = Mark(MarkKind.LOG_IN, NO_GUILD, (shard_id % self._limit.max_concurrency,))
            with suppress(StoreUnavailable):
                while not await self._store.marks.claim(turn, self._clock.now(), _APART_SECONDS):  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_SECONDS)
                return
        if not is_first:
            await asyncio.sleep(_APART_SECONDS)

    async def _fetch_limit(self) -> LogInLimit:
        async def fetch() -> discord.SessionStartLimits:
            try:
                return await self._client.fetch_session_start_limits()
            except discord.GatewayNotFound as error:  # It wraps the HTTP error that the outbox must see.
                raise error.__cause__ or error from None

        limit = await self._outbox.request(fetch)
        return LogInLimit(limit.remaining, limit.reset_after / 1000, limit.max_concurrency)

    async def _wait(self, seconds: float) -> None:
        if seconds:
            log.warning(
                "Only %d of the day's log-ins are left, and Discord resets the token when they run out. "
                "Waiting %d s. If the bot has been crashing, the cause is earlier in this log",
                self._limit.remaining,
                seconds,
            )
            await asyncio.sleep(seconds)
