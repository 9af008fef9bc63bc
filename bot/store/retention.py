"""Deleting what must not or need not be kept."""

from sqlalchemy import delete, select, update

from bot.store.database.connection import Database
from bot.store.games import erase_tables
from bot.store.records.daily import attempt_mark
from bot.store.records.periods import DAY_SECONDS, day_of
from bot.store.schema import (
    NO_GUILD,
    bests,
    dailies,
    jobs,
    marks,
    moderation,
    outages,
    passes,
    ratings,
    replays,
    results,
    server_outages,
    servers,
    solvers,
    spare_threads,
    tables,
    tallies,
    tournaments,
)
from bot.store.servers.marks import add_mark
from bot.store.shards import Shards

KEEP_SECONDS = 30 * 24 * 3600
_RECORDS = (results, tallies, bests, ratings, dailies)
_BATCH = 200


class Retention:
    """Deletes the records of a person who asks for it, and data whose time is up."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep_daily_attempts(self, user_id: int, now: float) -> None:
        """Mark a person's attempts at today's puzzles, so that erasing their records gives no second one."""
        day = day_of(now)
        today = select(dailies.c.game).filter_by(user_id=user_id, guild_id=NO_GUILD, day=day)
        for (game,) in await self._database.rows(today):
            async with self._database.transaction() as connection:
                mark = attempt_mark(user_id, day, game)
                await add_mark(self._database, connection, mark, now, (day + 1) * DAY_SECONDS)

    async def erase_records_of(self, user_id: int) -> None:
        await self._database.write(
            *(delete(table).where(table.c.user_id == user_id) for table in (*_RECORDS, solvers)),
            update(moderation).filter_by(user_id=user_id).values(user_id=None),
            update(moderation).filter_by(moderator_id=user_id).values(moderator_id=None),
        )

    async def erase_expired(self, shards: Shards, now: float) -> None:
        """Servers that removed the bot, replays, outages and tournaments, 30 days on; marks and passes."""
        limit = now - KEEP_SECONDS
        for (guild_id,) in await self._database.rows(
            select(servers.c.guild_id).where(servers.c.removed_at < limit, shards.serving(servers.c.guild_id))
        ):
            await self._erase_server(guild_id)
        await self._database.write(
            delete(replays).where(replays.c.made_at < limit),
            delete(tournaments).where(tournaments.c.ended_at < limit),
            *(delete(table).where(table.c.expires_at < now) for table in (marks, passes)),
            *(delete(table).where(table.c.ended < limit) for table in (outages, server_outages)),
        )

    async def _erase_server(self, guild_id: int) -> None:
        # In batches, so that games elsewhere never wait long for the database.
        batch = select(tables.c.id).where(tables.c.guild_id == guild_id).limit(_BATCH)
        while table_ids := [row[0] for row in await self._database.rows(batch)]:
            async with self._database.transaction() as connection:
                await erase_tables(connection, table_ids)
        for table in (
            *_RECORDS,
            tournaments,
            spare_threads,
            moderation,
            marks,
            jobs,
            server_outages,
            servers,
        ):
            await self._database.write(delete(table).where(table.c.guild_id == guild_id))
