"""`/forgetme`, in small steps that leave the database to moves. A job finishes it, even after a crash."""

import asyncio

from bot.community.passes import Passes
from bot.community.tournaments.service import Tournaments
from bot.store.jobs import Job, job_about
from bot.store.retention import FORGET_JOB
from bot.store.store import Store
from bot.tables.acting.forgetting import forget
from bot.tables.service import Tables

FIRST_STEPS = 4
"""These have no pauses between them, so that somebody with few games is forgotten at once."""
PAUSE_SECONDS = 0.1
TAKE_OVER_SECONDS = 2
"""Whoever asks takes the first steps. After this long the job goes on with the rest."""
_CLAIM_SECONDS = 15


class Forgetting:
    """Anything that the person plays before it is done is forgotten too."""

    def __init__(self, tables: Tables, store: Store, tournaments: Tournaments, passes: Passes) -> None:
        self._tables = tables
        self._store = store
        self._tournaments = tournaments
        self._passes = passes
        # One at a time, so that many requests together weigh no more than one.
        tables.handle_jobs(FORGET_JOB, self._go_on, _CLAIM_SECONDS, at_once=1)

    async def request(self, user_id: int) -> None:
        """Once this returns, the person will be forgotten whatever happens to the process."""
        job = job_about(FORGET_JOB, user_id)
        await self._tables.schedule(job, self._tables.clock.now() + TAKE_OVER_SECONDS)

    async def begin(self, user_id: int) -> bool:
        """Takes the person out of all that is running, and deletes a little. False if more steps follow."""
        await self._passes.end(user_id)
        await self._tournaments.forget(user_id)  # Before the tables, so that none can seat the person again.
        for _ in range(FIRST_STEPS):
            if await forget(self._tables, self._store, user_id):
                await self._store.retention.end_forgetting(user_id)
                return True
        return False

    async def is_done(self, user_id: int) -> bool:
        return not await self._store.retention.is_forgetting(user_id)

    async def complete(self, user_id: int) -> None:
        """Does it all in this process, and keeps putting off the job meanwhile."""
        await self.request(user_id)
        is_done = await self.begin(user_id)
        while not is_done:
            await self.request(user_id)
            await asyncio.sleep(PAUSE_SECONDS)
            is_done = await self._step(user_id)

    async def _go_on(self, job: Job) -> float | None:
        return None if await self._step(int(job.key)) else self._tables.clock.now() + PAUSE_SECONDS

    async def _step(self, user_id: int) -> bool:
        """The last step begins again, for any session or tournament that the person has entered meanwhile."""
        if any(table.tournament for table in await self._tables.played_by(user_id)):
            await self._tournaments.forget(user_id)  # Or it would hand one opponent after another a win.
        return await forget(self._tables, self._store, user_id) and await self.begin(user_id)
