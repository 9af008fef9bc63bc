"""Stored tournaments. The store never parses their snapshots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.games import Conflict
from bot.store.jobs import Job, job_about, put_job
from bot.store.part import StorePart, insert_or_update, select_columns
from bot.store.people.notices import NoticeChanges, change_notices
from bot.store.schema import prizes, spare_threads, tournaments, trophies
from bot.store.servers.moderation import LogLine, add_log_line

RETURN_PRIZES_JOB = "return-prizes"
"""For a front end: takes a forgotten person's prize roles back. Its data lists `SERVER:ROLE` with spaces."""
_SEARCHED_AT_ONCE = 100
"""Few, so that moves get the database in between."""


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    slot: int
    version: int
    snapshot: str
    ended_at: float | None


class TournamentWrite(NamedTuple):
    rows: Sequence[TournamentRow]
    """A tournament, and then any that follows it in its series."""
    jobs: Sequence[tuple[Job, float]]
    notices: NoticeChanges
    podium: Mapping[int, int] | None
    """The first row's ranks by user id, if they have changed."""
    line: LogLine | None


class Trophy(NamedTuple):
    tournament_id: int
    rank: int


class Prize(NamedTuple):
    guild_id: int
    role_id: int
    series: str
    user_id: int
    won_at: float


class TournamentStore(StorePart):
    async def load(self, tournament_id: int) -> str | None:
        snapshot: str | None = await self._value(select(tournaments.c.snapshot).filter_by(id=tournament_id))
        return snapshot

    async def unfinished(self, guild_id: int) -> list[str]:
        return await self._values(select(tournaments.c.snapshot).filter_by(occupies=guild_id))

    async def ids_finished(self, guild_id: int, most: int, skip: int) -> list[int]:
        ended_at = tournaments.c.ended_at
        query = select(tournaments.c.id).filter_by(guild_id=guild_id).where(ended_at.is_not(None))
        return await self._values(query.order_by(ended_at.desc(), tournaments.c.id).limit(most).offset(skip))

    async def ids_mentioning(self, user_id: int) -> list[int]:
        """Searches the text of every snapshot, so it is slow and may also match a longer number."""
        query = select(tournaments.c.id, tournaments.c.snapshot.contains(str(user_id)))
        query, found, after = query.order_by(tournaments.c.id).limit(_SEARCHED_AT_ONCE), list[int](), -1
        while rows := await self._database.rows(query.where(tournaments.c.id > after)):
            found += [tournament_id for tournament_id, mentions in rows if mentions]
            after = rows[-1].id
        return found

    async def trophies(self, guild_id: int, user_id: int) -> list[Trophy]:
        """The latest first."""
        query = select_columns(trophies, Trophy._fields).filter_by(guild_id=guild_id, user_id=user_id)
        return await self._rows_as(Trophy, query.order_by(trophies.c.tournament_id.desc()))

    async def ids_with_trophies_of(self, guild_id: int, user_ids: Sequence[int]) -> list[int]:
        query = select(trophies.c.tournament_id).distinct().filter_by(guild_id=guild_id)
        return await self._values(query.where(trophies.c.user_id.in_(user_ids)))

    async def save(self, write: TournamentWrite) -> None:
        """Stores all of it, or raises `Conflict` if a version is outdated or a slot is taken."""
        try:
            async with self._database.transaction() as connection:
                for row in write.rows:
                    await _put(connection, row)
                if write.podium is not None:
                    await _put_podium(connection, write.rows[0], write.podium)
                if write.line:
                    await connection.execute(add_log_line(self._database, write.line))
                await change_notices(self._database, connection, write.notices)
                for job, due_at in write.jobs:
                    await connection.execute(put_job(self._database, job, due_at))
        except IntegrityError:
            raise Conflict from None


async def _put(connection: AsyncConnection, row: TournamentRow) -> None:
    columns = {**row._asdict(), "occupies": row.guild_id if row.ended_at is None else None}
    advance = update(tournaments).filter_by(id=row.id, version=row.version - 1)
    if not (
        await connection.execute((advance if row.version else insert(tournaments)).values(columns))
    ).rowcount:
        raise Conflict


async def _put_podium(connection: AsyncConnection, row: TournamentRow, ranks: Mapping[int, int]) -> None:
    await connection.execute(delete(trophies).filter_by(tournament_id=row.id))
    for user_id, rank in ranks.items():
        trophy = {"tournament_id": row.id, "user_id": user_id, "guild_id": row.guild_id, "rank": rank}
        await connection.execute(insert(trophies).values(trophy))


class Prizes(StorePart):
    """Who has been given a role as a prize. A row is added before the role, and dropped after it."""

    async def of_role(self, guild_id: int, role_id: int) -> list[Prize]:
        query = select_columns(prizes, Prize._fields).filter_by(guild_id=guild_id, role_id=role_id)
        return await self._rows_as(Prize, query)

    async def put(self, prize: Prize) -> None:
        await self._database.write(insert_or_update(self._database, prizes, prize._asdict()))

    async def drop(self, prize: Prize) -> None:
        await self._database.write(delete(prizes).filter_by(**prize._asdict()))

    async def job_to_return(self, user_id: int) -> Job | None:
        """To be stored as a person's rows go, since the next winner could then not end their roles."""
        held = select(prizes.c.guild_id, prizes.c.role_id).distinct().filter_by(user_id=user_id)
        roles = " ".join(f"{guild_id}:{role_id}" for guild_id, role_id in await self._database.rows(held))
        return job_about(RETURN_PRIZES_JOB, user_id)._replace(data=roles) if roles else None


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
