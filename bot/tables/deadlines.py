"""Wakes tables when they are due. Only the next few seconds' deadlines are held in memory."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from functools import partial
from typing import Any

from bot.store.database import StoreUnavailable
from bot.store.store import Store
from bot.tables.clock import Alarm, Clock
from bot.tables.uptime import Uptime

log = logging.getLogger(__name__)

_SWEEP_SIZE = 1000
_WAKING_AT_ONCE = 32
"""A backlog after an outage must leave the database and Discord's rate limit to the players."""


async def finish(tasks: set[asyncio.Task[Any]]) -> None:
    """Wait for tasks to end. If the wait is cancelled, so are they."""
    await asyncio.gather(*tasks, return_exceptions=True)


class Deadlines:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        uptime: Uptime,
        sweep_seconds: float,
        wake: Callable[[int], Awaitable[None]],
    ) -> None:
        self._store = store
        self._clock = clock
        self._uptime = uptime
        self._sweep_seconds = sweep_seconds
        self._wake = wake
        self._alarms: dict[int, Alarm] = {}
        self._waking: dict[int, int] = {}
        self._backlog = asyncio.Semaphore(_WAKING_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()
        self._next_sweep: Alarm | None = None
        self._running = False

    def start(self) -> None:
        self._running = True
        self._spawn(self._keep_sweeping())

    async def stop(self) -> None:
        """Arm nothing more, and wait for what has fired. The store still holds every deadline."""
        self._running = False
        for alarm in (*self._alarms.values(), self._next_sweep):
            if alarm:
                alarm.cancel()
        self._alarms.clear()
        await finish(self._tasks)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def arm(self, table_id: int, due_at: float | None, overdue: bool = False) -> None:
        """Replace a table's alarm. A distant deadline is left for a later sweep to find."""
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if self._running and due_at is not None and due_at < self._horizon:
            delay = max(0.0, due_at - self._clock.now())
            self._alarms[table_id] = self._clock.call_later(delay, partial(self._ring, table_id, overdue))

    @property
    def _horizon(self) -> float:
        return self._clock.now() + 1.5 * self._sweep_seconds

    async def sweep(self) -> None:
        try:
            await self._uptime.beat()
            if not self._uptime.is_up:
                return
            for table_id, due_at in await self._store.games.due(
                self._horizon, self._store.shards, _SWEEP_SIZE
            ):
                if table_id not in self._alarms and table_id not in self._waking:
                    self.arm(table_id, due_at, overdue=due_at < self._clock.now())
        except StoreUnavailable as error:
            self._uptime.note_failure()
            log.warning("The database is unavailable, and clocks stand still: %s", error)

    async def _keep_sweeping(self) -> None:
        try:
            await self.sweep()
        finally:
            if self._running:
                self._next_sweep = self._clock.call_later(
                    self._sweep_seconds, lambda: self._spawn(self._keep_sweeping())
                )

    def _ring(self, table_id: int, overdue: bool) -> None:
        del self._alarms[table_id]
        self._waking[table_id] = self._waking.get(table_id, 0) + 1
        self._spawn(self._wake_table(table_id, overdue))

    async def _wake_table(self, table_id: int, overdue: bool) -> None:
        try:
            async with self._backlog if overdue else nullcontext():
                if self._running and self._uptime.is_up:
                    await self._wake(table_id)
        except StoreUnavailable as error:
            self._uptime.note_failure()
            log.warning("table=%d waits for the database: %s", table_id, error)
        except Exception:
            log.exception("table=%d could not be woken", table_id)
        finally:
            self._waking[table_id] -= 1
            if not self._waking[table_id]:
                del self._waking[table_id]

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
