"""Clocks that make simcord run in real time, and can skip ahead. Its own stands still between steps."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from datetime import UTC, datetime
from time import monotonic  # By name, because simcord replaces `time.monotonic` with a reading of `WallTime`.
from typing import Any

from simcord import Env


class WallTime:
    """Stands in for simcord's clock, so that snowflakes, timestamps and timers follow the real time."""

    skipped = 0.0

    @property
    def elapsed(self) -> float:
        return monotonic()

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.time() + self.skipped, UTC)

    def advance(self, seconds: float) -> None:
        """Real time passes by itself."""


class _Alarm:
    def __init__(self, clock: "TableClock", at: float, callback: Callable[[], object]) -> None:
        self.at = at
        self._clock = clock
        self._callback = callback
        self._timer: asyncio.TimerHandle | None = None

    def arm(self) -> None:
        self.cancel()
        self._clock.alarms.add(self)
        self._timer = Context().run(self._set_timer)

    def cancel(self) -> None:
        self._clock.alarms.discard(self)
        if self._timer:
            self._timer.cancel()

    def _set_timer(self) -> asyncio.TimerHandle:
        # The callback inherits this context. Without it, discord.py would send webhooks to the real Discord.
        with self._clock.env.time_context():
            return asyncio.get_running_loop().call_later(self.at - self._clock.now(), self._go_off)

    def _go_off(self) -> None:
        self.cancel()
        self._callback()


class TableClock:
    """Hides the tables' timers from simcord, which would hold back a press until they had all fired."""

    env: Env

    def __init__(self) -> None:
        self.wall = WallTime()
        self.alarms: set[_Alarm] = set()

    def now(self) -> float:
        return time.time() + self.wall.skipped

    def call_later(self, seconds: float, callback: Callable[[], object]) -> _Alarm:
        alarm = _Alarm(self, self.now() + seconds, callback)
        alarm.arm()
        return alarm

    async def skip(self, seconds: float, finish_work: Callable[[], Awaitable[None]]) -> None:
        """Moves on from alarm to alarm, and lets the bot finish what each one starts."""
        until = self.now() + seconds
        while self.now() < until:
            await finish_work()
            self.wall.skipped += max(0, min([until, *(each.at for each in self.alarms)]) - self.now())
            for alarm in list(self.alarms):
                alarm.arm()
            await asyncio.sleep(0.001)  # Those that are due go off.
        await finish_work()

    async def run_apart(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs work and hides its tasks from simcord, which would wait for a server's sockets for ever."""

        async def run() -> None:
            with self.env.time_context():
                await work

        await Context().run(asyncio.create_task, run())
