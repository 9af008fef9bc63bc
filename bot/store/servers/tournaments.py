"""Stored tournaments. To the store a snapshot is only text."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.store.database.connection import Database
from bot.store.games import Conflict
from bot.store.jobs import Job, putting
from bot.store.schema import tournaments


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    version: int
    snapshot: str
    ended_at: float | None


class TournamentStore:
    """Reads and writes tournaments' rows."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, tournament_id: int) -> str | None:
        return await self._latest(tournaments.c.id == tournament_id)

    async def latest(self, guild_id: int) -> str | None:
        """A server's running tournament, or else its last one."""
        return await self._latest(tournaments.c.guild_id == guild_id)

    async def ids_mentioning(self, user_id: int) -> list[int]:
        """It reads every snapshot, which is rare enough, and may find too many."""
        query = select(tournaments.c.id).where(tournaments.c.snapshot.contains(str(user_id)))
        return [row.id for row in await self._database.rows(query)]

    async def save(self, row: TournamentRow, jobs: Sequence[tuple[Job, float]]) -> None:
        """Store a version with its jobs. Raises `Conflict` if it is outdated, or its server is taken."""
        columns = {**row._asdict(), "occupies": row.guild_id if row.ended_at is None else None}
        advance = update(tournaments).filter_by(id=row.id, version=row.version - 1)
        try:
            async with self._database.transaction() as connection:
                statement = advance.values(columns) if row.version else insert(tournaments).values(columns)
                if not (await connection.execute(statement)).rowcount:
                    raise Conflict
                for job, due_at in jobs:
                    await connection.execute(putting(self._database, job, due_at))
        except IntegrityError:
            raise Conflict from None

    async def _latest(self, condition: ColumnElement[bool]) -> str | None:
        query = select(tournaments.c.snapshot).where(condition).order_by(tournaments.c.id.desc()).limit(1)
        return next((row.snapshot for row in await self._database.rows(query)), None)
