"""Runs stored jobs, each at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.store.database.connection import StoreUnavailable
from bot.store.jobs import Job, JobId
from bot.store.store import Store
from bot.tables.timing.clock import EARLY_ALARM_SECONDS, Clock
from bot.tables.utilities.locks import LocksById

log = logging.getLogger(__name__)

JobHandler = Callable[[Job], Awaitable[float | None]]
"""It may return the time at which the job is to run again."""

CLAIM_SECONDS = 60
"""A job that has neither succeeded nor failed after this long is started again, as after a crash."""
_LONGEST_RETRY_SECONDS = 3600


class TryLater(Exception):
    """Raised by a handler for a temporary failure, such as Discord's. Its text goes to the log."""


class JobRunner:
    """Hands each due job to the handler of its kind, and tries again later if that raises an error.

    A crash can come between a run and the record of it, so a handler must be harmless when run twice.
    A job whose kind has no handler here stays stored for a process that has one. One process never
    runs the same job twice at once.
    """

    def __init__(self, store: Store, clock: Clock, set_alarm: Callable[[JobId, float], None]) -> None:
        self._store = store
        self._clock = clock
        self._set_alarm = set_alarm
        self._handlers: dict[str, tuple[JobHandler, float]] = {}
        self._locks = LocksById()
        self._own_limits: dict[str, asyncio.Semaphore] = {}

    def handle(self, kind: str, handler: JobHandler, claim_seconds: float, at_once: int | None) -> None:
        self._handlers[kind] = handler, claim_seconds
        if at_once:
            self._own_limits[kind] = asyncio.Semaphore(at_once)

    def own_limit(self, job_id: JobId) -> asyncio.Semaphore | None:
        """For a kind whose jobs fall due by the thousand, and must not hold up any others."""
        return self._own_limits.get(job_id.kind)

    async def schedule(self, job: Job, at: float) -> None:
        await self._store.jobs.put(job, at)
        self.expect(job, at)

    def expect(self, job: Job, at: float) -> None:
        """For a job that the caller has stored itself: run it on time, without waiting for a sweep."""
        if job.kind in self._handlers and self._store.shards.serves(job.guild_id):
            self._set_alarm(job.id, at)

    async def due(self, before: float, limit: int) -> list[tuple[JobId, float]]:
        """Up to `limit` jobs of each kind that has its own limit, and as many of all the others."""
        groups = [self._handlers.keys() - self._own_limits.keys(), *({kind} for kind in self._own_limits)]
        found = [
            await self._store.jobs.due(before, self._store.shards, each, limit) for each in groups if each
        ]
        return [job for jobs in found for job in jobs]

    async def run(self, job_id: JobId) -> None:
        async with self._locks[job_id]:
            await self._run(job_id)

    async def _run(self, job_id: JobId) -> None:
        handler, claim_seconds = self._handlers[job_id.kind]
        now = self._clock.now()
        job = await self._store.jobs.claim(job_id, now + EARLY_ALARM_SECONDS, now + claim_seconds)
        if job is None:
            return
        try:
            again = await handler(job)
        except Exception as error:
            if isinstance(error, TryLater | StoreUnavailable):
                log.warning("job=%s will be tried again: %s", job.kind, error)
            else:
                log.exception("job=%s failed at try %d, and will be tried again", job.kind, job.tries)
            await self._store.jobs.retry(job, self._clock.now() + min(2**job.tries, _LONGEST_RETRY_SECONDS))
        else:
            if again is None:
                await self._store.jobs.remove(job)
            elif await self._store.jobs.repeat(job, again):
                self._set_alarm(job_id, again)
