"""Wakes tables and jobs when they are due. Only the next few seconds' deadlines are held in memory."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import nullcontext
from functools import partial

from bot.store.database.connection import StoreUnavailable
from bot.store.jobs import JobId
from bot.store.store import Store
from bot.tables.timing.clock import Alarm
from bot.tables.timing.jobs import JobRunner
from bot.tables.timing.uptime import Uptime
from bot.tables.utilities.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_SWEEP_SIZE = 1000
_OVERDUE_AT_ONCE = 32
"""Limits the catching up after an outage, so that the database stays free for players."""
MOST_WAITING = 200
"""Beyond this many tasks, a job of a kind with its own limit waits in the store, for a later sweep."""

NOTICEABLE_SECONDS = 2
"""A countdown in the chat is corrected once it is wrong by more than this."""
# After an outage, a countdown is corrected at once if it ends within 600 s, or 20 times the outage's length.
_CORRECTED_SECONDS, _CORRECTED_OUTAGES = 600, 20
_CORRECTIONS_A_SWEEP = 40
"""Few, since each correction is a post, and the outage may have come from overload."""

Due = int | JobId
"""A table's id, or a job's."""


class Deadlines:
    """Asks the store every few seconds what is nearly due, and sets an alarm for each.

    During an outage it wakes only the tables that `visited` lists. It leaves tables alone whose game is not
    among `games`.
    """

    def __init__(
        self,
        store: Store,
        uptime: Uptime,
        sweep_seconds: float,
        wake: Callable[[int], Awaitable[None]],
        games: Collection[str],
        tasks: BackgroundTasks,
        visited: Callable[[], Collection[int]],
    ) -> None:
        self._visited = visited
        self._store = store
        self._clock = uptime.clock
        self._uptime = uptime
        self._sweep_seconds = sweep_seconds
        self._wake = wake
        self._games = games
        self._tasks = tasks
        self.jobs = JobRunner(store, uptime.clock, self.set_alarm)
        self._alarms: dict[Due, Alarm] = {}
        self._outdated: list[int] = []
        self._waking: Counter[Due] = Counter()
        self._backlog = asyncio.Semaphore(_OVERDUE_AT_ONCE)
        self._next_sweep: Alarm | None = None
        self._running = False

    def start(self) -> None:
        self._running = True
        self._tasks.spawn(self._keep_sweeping())

    async def stop(self) -> None:
        """Set no more alarms, and wait for the work in progress. The store still holds every deadline."""
        self._running = False
        for alarm in (*self._alarms.values(), self._next_sweep):
            if alarm:
                alarm.cancel()
        self._alarms.clear()
        await self._tasks.finish()

    async def idle(self) -> None:
        await self._tasks.idle()

    async def sweep(self) -> None:
        """Record a heartbeat, and set the alarms that are missing."""
        try:
            if (outage := await self._uptime.beat()) > NOTICEABLE_SECONDS:
                await self._find_outdated(outage)
            if not self._uptime.is_up:
                due = await self._store.games.due_times(self._visited())
                self._set_missing_alarms([each for each in due if each[1] < self._horizon])
                return
            tables = await self._store.games.due(self._horizon, self._store.shards, _SWEEP_SIZE, self._games)
            self._set_missing_alarms(tables)
            self._wake_some_outdated()
            self._set_missing_alarms(await self.jobs.due(self._horizon, _SWEEP_SIZE))
        except StoreUnavailable as error:
            self._uptime.note_failure()
            log.warning("The database is unavailable, and clocks stand still: %s", error)

    @property
    def _horizon(self) -> float:
        return self._clock.now() + 1.5 * self._sweep_seconds

    async def _find_outdated(self, outage: float) -> None:
        """Note the tables whose countdown is corrected now. The others are when their shown time comes."""
        before = self._clock.now() + max(_CORRECTED_SECONDS, _CORRECTED_OUTAGES * outage)
        due = await self._store.games.due(before, self._store.shards, _SWEEP_SIZE, self._games)
        self._outdated = [table_id for table_id, due_at in due if due_at >= self._horizon]

    def _wake_some_outdated(self) -> None:
        some, self._outdated = self._outdated[:_CORRECTIONS_A_SWEEP], self._outdated[_CORRECTIONS_A_SWEEP:]
        now, apart = self._clock.now(), self._sweep_seconds / _CORRECTIONS_A_SWEEP
        self._set_missing_alarms([(table_id, now + index * apart) for index, table_id in enumerate(some)])

    def _set_missing_alarms(self, found: Collection[tuple[Due, float]]) -> None:
        for due, due_at in found:
            if due not in self._alarms and due not in self._waking:
                self.set_alarm(due, due_at, overdue=due_at < self._clock.now())

    def set_alarm(self, due: Due, due_at: float | None, overdue: bool = False) -> None:
        """Replace the alarm of a table or job. A distant deadline is left for a later sweep to find."""
        if alarm := self._alarms.pop(due, None):
            alarm.cancel()
        if self._running and due_at is not None and due_at < self._horizon:
            delay = max(0.0, due_at - self._clock.now())
            self._alarms[due] = self._clock.call_later(delay, partial(self._go_off, due, overdue))

    async def _keep_sweeping(self) -> None:
        try:
            await self.sweep()
        finally:
            if self._running:
                self._next_sweep = self._clock.call_later(
                    self._sweep_seconds, lambda: self._tasks.spawn(self._keep_sweeping())
                )

    def _go_off(self, due: Due, overdue: bool) -> None:
        del self._alarms[due]
        if isinstance(due, JobId) and self.jobs.own_limit(due) and len(self._waking) >= MOST_WAITING:
            return
        self._waking[due] += 1
        self._tasks.spawn(self._handle(due, overdue))

    async def _handle(self, due: Due, overdue: bool) -> None:
        subject = f"table={due}" if isinstance(due, int) else f"job={due.kind}"
        own_limit = None if isinstance(due, int) else self.jobs.own_limit(due)
        try:
            async with own_limit or (self._backlog if overdue else nullcontext()):
                if self._running and (self._uptime.is_up or due in self._visited()):
                    await (self._wake(due) if isinstance(due, int) else self.jobs.run(due))
        except StoreUnavailable as error:
            self._uptime.note_failure()
            log.warning("%s waits for the database: %s", subject, error)
        except Exception:
            log.exception("%s could not be woken", subject)
        finally:
            self._waking[due] -= 1
            if not self._waking[due]:
                del self._waking[due]
