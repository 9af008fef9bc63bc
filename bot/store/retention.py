"""Deleting what must not or need not be kept."""

from sqlalchemy import delete, select, update

from bot.store import schema
from bot.store.games import delete_tables
from bot.store.part import StorePart
from bot.store.people.preferences import ABSENCE_JOB, YEAR_SECONDS
from bot.store.records.daily import attempt_mark, refresh_daily_posts
from bot.store.records.periods import DAY_SECONDS, day_of
from bot.store.servers.marks import Marks
from bot.store.shards import Shards

KEEP_SECONDS = 30 * 24 * 3600
_PLAYER_RECORDS = (schema.results, schema.tallies, schema.bests, schema.ratings, schema.dailies)
_OWN = (schema.solvers, schema.preferences, schema.absences, schema.notices, schema.trophies, schema.prizes)
_BATCH = 200


class Retention(StorePart):
    async def keep_daily_attempts(self, user_id: int, now: float) -> None:
        """Mark a person's attempts at today's puzzles, so that erasing their records gives no second one."""
        day = day_of(now)
        today = select(schema.dailies.c.game).filter_by(user_id=user_id, guild_id=schema.NO_GUILD, day=day)
        for game in await self._values(today):
            await Marks(self._database).add(attempt_mark(user_id, day, game), now, (day + 1) * DAY_SECONDS)

    async def erase_records_of(self, user_id: int) -> None:
        await self._database.write(
            refresh_daily_posts(schema.dailies.c.user_id == user_id),
            *(delete(table).filter_by(user_id=user_id) for table in (*_PLAYER_RECORDS, *_OWN)),
            delete(schema.jobs).filter_by(kind=ABSENCE_JOB, key=str(user_id)),
            update(schema.notices).filter_by(other_id=user_id).values(other_id=None),
            update(schema.moderation).filter_by(user_id=user_id).values(user_id=None),
            update(schema.moderation).filter_by(moderator_id=user_id).values(moderator_id=None),
        )

    async def erase_expired(self, shards: Shards, now: float) -> None:
        """Deletes what has expired; and after 30 days replays, outages and servers."""
        limit, servers = now - KEEP_SECONDS, schema.servers.c
        removed = select(servers.guild_id).where(servers.removed_at < limit, shards.serving(servers.guild_id))
        for guild_id in await self._values(removed):
            await self._erase_server(guild_id)
        await self._database.write(
            delete(schema.replays).where(schema.replays.c.made_at < limit),
            delete(schema.absences).where(schema.absences.c.ends < now - YEAR_SECONDS),
            *(delete(table).where(table.c.expires_at < now) for table in (schema.marks, schema.passes)),
            *(
                delete(table).where(table.c.ended < limit)
                for table in (schema.outages, schema.server_outages)
            ),
        )

    async def _erase_server(self, guild_id: int) -> None:
        # In batches, so that games elsewhere never wait long for the database.
        batch = select(schema.tables.c.id).filter_by(guild_id=guild_id).limit(_BATCH)
        while table_ids := await self._values(batch):
            await self._database.write(*delete_tables(table_ids))
        # The server's own row goes last, so that an interrupted erasure is taken up again.
        for table in sorted(schema.metadata.tables.values(), key=lambda each: each is schema.servers):
            if "guild_id" in table.c:
                await self._database.write(delete(table).filter_by(guild_id=guild_id))
