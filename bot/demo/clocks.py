"""Clocks that make simcord run in real time. Its own stands still between a test's steps."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from datetime import UTC, datetime
from time import monotonic  # By name, because simcord replaces `time.monotonic` with a reading of `WallTime`.
from typing import Any

from simcord import Env

from bot.tables.timing.clock import Alarm, SystemClock


class WallTime:
    """Stands in for simcord's clock, so that snowflakes, timestamps and timers follow the real time."""

    @property
    def elapsed(self) -> float:
        return monotonic()

    def now(self) -> datetime:
        return datetime.now(UTC)

    def advance(self, seconds: float) -> None:
        """Real time passes by itself."""


class TableClock(SystemClock):
    """Hides the tables' timers from simcord, which would hold back a press until they had all fired."""

    env: Env

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        return Context().run(self._arm, seconds, callback)

    async def run_apart(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs work and hides its tasks from simcord, which would wait for a server's sockets for ever."""

        async def run() -> None:
            with self.env.time_context():
                await work

        await Context().run(asyncio.create_task, run())

    def _arm(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        # The callback inherits this context. Without it, discord.py would send webhooks to the real Discord.
        with self.env.time_context():
            return asyncio.get_running_loop().call_later(seconds, callback)
