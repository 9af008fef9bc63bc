"""Stored tournaments. The store never parses their snapshots."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.store.games import Conflict
from bot.store.jobs import Job, put_job
from bot.store.part import StorePart
from bot.store.schema import spare_threads, tournaments


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    version: int
    snapshot: str
    ended_at: float | None


class TournamentStore(StorePart):
    async def load(self, tournament_id: int) -> str | None:
        return await self._latest(tournaments.c.id == tournament_id)

    async def latest(self, guild_id: int) -> str | None:
        """A server's running tournament, or else its last one."""
        return await self._latest(tournaments.c.guild_id == guild_id)

    async def ids_mentioning(self, user_id: int) -> list[int]:
        """Searches the text of every snapshot, so it is slow and may also match a longer number."""
        query = select(tournaments.c.id).where(tournaments.c.snapshot.contains(str(user_id)))
        return await self._values(query)

    async def save(self, row: TournamentRow, jobs: Sequence[tuple[Job, float]]) -> None:
        """Store a version with its jobs. Raises `Conflict` if it is outdated, or the server has another."""
        columns = {**row._asdict(), "occupies": row.guild_id if row.ended_at is None else None}
        advance = update(tournaments).filter_by(id=row.id, version=row.version - 1)
        try:
            async with self._database.transaction() as connection:
                statement = advance.values(columns) if row.version else insert(tournaments).values(columns)
                if not (await connection.execute(statement)).rowcount:
                    raise Conflict
                for job, due_at in jobs:
                    await connection.execute(put_job(self._database, job, due_at))
        except IntegrityError:
            raise Conflict from None

    async def _latest(self, condition: ColumnElement[bool]) -> str | None:
        query = select(tournaments.c.snapshot).where(condition).order_by(tournaments.c.id.desc()).limit(1)
        snapshot: str | None = await self._value(query)
        return snapshot


class SpareThreads(StorePart):
    """The threads that a channel's tournaments have left over, until the next one takes them."""

    async def keep(self, guild_id: int, channel_id: int, thread_ids: Sequence[int]) -> None:
        rows = [{"thread_id": each, "guild_id": guild_id, "channel_id": channel_id} for each in thread_ids]
        await self._database.write(self._database.upsert(spare_threads).values(rows).on_conflict_do_nothing())

    async def oldest(self, guild_id: int, channel_id: int) -> int | None:
        query = select(spare_threads.c.thread_id).filter_by(guild_id=guild_id, channel_id=channel_id)
        return min(await self._values(query), default=None)

    async def drop(self, thread_id: int) -> None:
        await self._database.write(delete(spare_threads).filter_by(thread_id=thread_id))
