"""Work to be done later, which a restart must not lose. A job's row stays until a run has succeeded."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, Update, and_, delete, select, update

from bot.store.database.connection import Database
from bot.store.part import StorePart, insert_or_update, select_columns
from bot.store.schema import NO_GUILD, jobs
from bot.store.shards import Shards


class JobId(NamedTuple):
    kind: str
    key: str


class Job(NamedTuple):
    kind: str
    """Chooses the handler. It is stored, so it must stay the same between releases."""
    key: str
    """Tells the jobs of one kind apart."""
    data: str = ""
    guild_id: int = NO_GUILD
    """The process that serves this server runs it."""
    table_id: int | None = None
    """The table whose end it waits for, if any."""
    tries: int = 0
    """How often it has been started, counting the run in progress."""

    @property
    def id(self) -> JobId:
        return JobId(self.kind, self.key)


def job_about(kind: str, user_id: int) -> Job:
    """A person's job. Their id picks its process as a server's would, so that no two processes run it."""
    return Job(kind, str(user_id), guild_id=user_id)


def release_jobs_of(table_id: int, at: float) -> Update:
    """A statement that makes the jobs that waited for a table's end due."""
    return update(jobs).where(jobs.c.table_id == table_id, jobs.c.due_at.is_(None)).values(due_at=at)


def put_job(database: Database, job: Job, due_at: float) -> Executable:
    """A statement that stores a job, in place of any with the same kind and key."""
    return insert_or_update(database, jobs, {**job._asdict(), "tries": 0, "due_at": due_at})


class JobStore(StorePart):
    async def put(self, job: Job, due_at: float) -> None:
        await self._database.write(put_job(self._database, job, due_at))

    async def due(
        self, before: float, shards: Shards, kinds: Collection[str], limit: int
    ) -> list[tuple[JobId, float]]:
        """The jobs of these shards and kinds that are due before a time, earliest first."""
        # `+ ""` makes the database use the index of due times, and not read all the jobs of a kind.
        query = select(jobs.c.kind, jobs.c.key, jobs.c.due_at).where(
            jobs.c.due_at < before, (jobs.c.kind + "").in_(kinds), shards.serving(jobs.c.guild_id)
        )
        rows = await self._database.rows(query.order_by(jobs.c.due_at).limit(limit))
        return [(JobId(kind, key), due_at) for kind, key, due_at in rows]

    async def claim(self, job_id: JobId, now: float, until: float) -> Job | None:
        """Take a due job, and hide it from other processes `until` then. `None` if it is gone or not due."""
        take = update(jobs).where(_with_id(job_id), jobs.c.due_at <= now)
        async with self._database.transaction() as connection:
            if not (await connection.execute(take.values(due_at=until, tries=jobs.c.tries + 1))).rowcount:
                return None
            query = select_columns(jobs, Job._fields).where(_with_id(job_id))
            return Job(*(await connection.execute(query)).one())

    async def remove(self, claimed: Job) -> None:
        """Delete a job that has run, unless it was stored anew meanwhile."""
        await self._database.write(delete(jobs).where(_with_id(claimed.id), jobs.c.tries == claimed.tries))

    async def repeat(self, claimed: Job, due_at: float) -> bool:
        """Set the next run of a job that has succeeded. False if it was stored anew meanwhile."""
        unchanged = update(jobs).where(_with_id(claimed.id), jobs.c.tries == claimed.tries)
        async with self._database.transaction() as connection:
            return bool((await connection.execute(unchanged.values(due_at=due_at, tries=0))).rowcount)

    async def retry(self, claimed: Job, due_at: float) -> None:
        """Set the next try of a job that failed, unless it was stored anew meanwhile."""
        unchanged = update(jobs).where(_with_id(claimed.id), jobs.c.tries == claimed.tries)
        await self._database.write(unchanged.values(due_at=due_at))


def _with_id(job_id: JobId) -> ColumnElement[bool]:
    return and_(jobs.c.kind == job_id.kind, jobs.c.key == job_id.key)
