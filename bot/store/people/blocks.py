"""The people and servers that the operator has shut out. Each is a mark, so it outlives `/forgetme`."""

from sqlalchemy import delete, select

from bot.store.database.connection import Database
from bot.store.jobs import job_about, put_job
from bot.store.part import StorePart
from bot.store.schema import jobs, marks
from bot.store.servers.marks import BLOCKS, Mark, MarkKind, Marks, add_mark, hash_of, remove_marks

BLOCK_JOB = "block"
"""The job that takes a blocked person or server out of what is running."""


def _mark(discord_id: int) -> Mark:
    return Mark(MarkKind.BLOCK, BLOCKS, (discord_id,))


class Blocks(StorePart):
    """`id in blocks` answers from memory, as of the last `load`. A person and a server never share an id."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._key = ""
        self._hashes: frozenset[str] = frozenset()

    def __contains__(self, discord_id: int) -> bool:
        return bool(self._hashes) and hash_of(self._key, _mark(discord_id)) in self._hashes

    async def load(self) -> None:
        hashes = frozenset(await self._values(select(marks.c.hash).filter_by(guild_id=BLOCKS)))
        if hashes and not self._key:
            self._key = await Marks(self._database).key()
        self._hashes = hashes

    async def add(self, discord_id: int, now: float, job_at: float) -> bool:
        """False if the id was blocked already."""
        async with self._database.transaction() as connection:
            await connection.execute(put_job(self._database, job_about(BLOCK_JOB, discord_id), job_at))
            return await add_mark(self._database, connection, _mark(discord_id), now) == 1

    async def remove(self, discord_id: int) -> bool:
        """False if the id was not blocked."""
        async with self._database.transaction() as connection:
            await connection.execute(delete(jobs).filter_by(kind=BLOCK_JOB, key=str(discord_id)))
            return await remove_marks(connection, [_mark(discord_id)])
