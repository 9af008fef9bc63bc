"""Deleting what must not or need not be kept."""

from collections.abc import Sequence
from operator import eq

from sqlalchemy import Update, and_, delete, or_, select, update

from bot.store import schema
from bot.store.games import delete_tables
from bot.store.jobs import Job, put_job
from bot.store.part import StorePart
from bot.store.people.activity import activity_mark
from bot.store.people.blocks import BLOCK_JOB
from bot.store.people.notices import NOTICES_JOB
from bot.store.people.preferences import ABSENCE_JOB, YEAR_SECONDS
from bot.store.records.daily import attempt_mark, refresh_daily_posts
from bot.store.records.periods import DAY_SECONDS, day_of
from bot.store.servers.marks import Marks
from bot.store.servers.tournaments import RETURN_PRIZES_JOB
from bot.store.shards import Shards

KEEP_SECONDS = 30 * 24 * 3600
FORGET_JOB = "forget"
"""It is stored for as long as a person is being forgotten."""
PERSONAL_JOBS = (ABSENCE_JOB, NOTICES_JOB, BLOCK_JOB, FORGET_JOB, RETURN_PRIZES_JOB)
OWN_TABLES = (
    *(schema.results, schema.tallies, schema.bests, schema.ratings, schema.dailies, schema.solvers),
    *(schema.preferences, schema.absences, schema.notices, schema.trophies, schema.prizes),
)
"""A row of these belongs to its `user_id` alone. It goes into their export, and `/forgetme` deletes it."""
_BATCH = 200
_RECORDS_A_STEP = 25


class Retention(StorePart):
    async def keep_daily_attempts(self, user_id: int, now: float) -> None:
        """Mark a person's attempts at today's puzzles, so that erasing their records gives no second one."""
        day = day_of(now)
        today = select(schema.dailies.c.game).filter_by(user_id=user_id, guild_id=schema.NO_GUILD, day=day)
        for game in await self._values(today):
            await Marks(self._database).add(attempt_mark(user_id, day, game), now, (day + 1) * DAY_SECONDS)

    async def some_tables_of(self, user_id: int, most: int) -> list[int]:
        return await self._values(select(schema.attendance.c.table_id).filter_by(user_id=user_id).limit(most))

    async def erase_attendance(self, table_id: int, user_id: int) -> None:
        await self._database.write(delete(schema.attendance).filter_by(table_id=table_id, user_id=user_id))

    async def shorten_history_of(self, user_id: int) -> bool:
        """Deletes a few results or dailies. False once so few are left that they can go all together."""
        for table in (schema.results, schema.dailies):
            some = select(*table.primary_key).filter_by(user_id=user_id).limit(_RECORDS_A_STEP)
            if len(keys := await self._database.rows(some)) == _RECORDS_A_STEP:
                await self._database.write(
                    *([_refresh_daily_posts_of(user_id)] if table is schema.dailies else []),
                    delete(table).where(or_(*(and_(*map(eq, table.primary_key, key)) for key in keys))),
                )
                return True
        return False

    async def erase_records_of(self, user_id: int, jobs: Sequence[Job], now: float) -> None:
        """Also stores the jobs that take back messages and prize roles, so that a crash loses none."""
        await Marks(self._database).remove([activity_mark(user_id)])
        await self._database.write(
            _refresh_daily_posts_of(user_id),
            *(delete(table).filter_by(user_id=user_id) for table in OWN_TABLES),
            update(schema.notices).filter_by(other_id=user_id).values(other_id=None),
            update(schema.moderation).filter_by(user_id=user_id).values(user_id=None),
            update(schema.moderation).filter_by(moderator_id=user_id).values(moderator_id=None),
            *(
                delete(schema.jobs).filter_by(kind=kind, key=str(user_id))
                for kind in (ABSENCE_JOB, NOTICES_JOB)
            ),
            *(put_job(self._database, job, now) for job in jobs),
        )

    async def is_forgetting(self, user_id: int) -> bool:
        """An inbox without notices still has messages to take back, and goes with the last of them."""
        is_forgetting = schema.jobs.c.kind.in_((FORGET_JOB, RETURN_PRIZES_JOB))
        job = select(schema.jobs).filter_by(key=str(user_id)).where(is_forgetting).exists()
        inbox, notice = (
            select(each).filter_by(user_id=user_id).exists() for each in (schema.inboxes, schema.notices)
        )
        return bool(await self._value(select(job | (inbox & ~notice))))

    async def end_forgetting(self, user_id: int) -> None:
        await self._database.write(delete(schema.jobs).filter_by(kind=FORGET_JOB, key=str(user_id)))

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


def _refresh_daily_posts_of(user_id: int) -> Update:
    return refresh_daily_posts(schema.dailies.c.user_id == user_id)
