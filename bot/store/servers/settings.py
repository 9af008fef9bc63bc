"""Each server's settings, and whether the bot is still in it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import select, update

from bot.store.jobs import Job, put_job
from bot.store.part import StorePart, insert_or_update, select_columns
from bot.store.schema import servers
from bot.store.shards import Shards

_BATCH = 500


class ServerSettings(NamedTuple):
    channels: Collection[int] = ()
    """Where games may start; empty for anywhere."""
    threads: bool = False
    slow_clocks: bool = False
    language: str | None = None
    """`None` follows the server's language in Discord."""
    daily_channel: int | None = None
    daily_posted: int | None = None
    """The latest day whose daily post was made."""
    all_icons: bool = False
    daily_since: int | None = None
    """The day on which the daily's channel was chosen."""
    timezone: str | None = None


class Servers(StorePart):
    async def settings(self, guild_id: int) -> ServerSettings:
        query = select_columns(servers, ServerSettings._fields).filter_by(guild_id=guild_id)
        rows = await self._database.rows(query)
        return ServerSettings(*rows[0]) if rows else ServerSettings()

    async def change(self, guild_id: int, **columns: Any) -> None:
        """Set only these columns, so that two moderators do not undo each other's changes."""
        await self._database.write(
            insert_or_update(self._database, servers, {"guild_id": guild_id, **columns})
        )

    async def change_with_job(self, job: Job, due_at: float, **columns: Any) -> None:
        """Change the settings of a job's server, and store the job, both or neither."""
        change = insert_or_update(self._database, servers, {"guild_id": job.guild_id, **columns})
        await self._database.write(change, put_job(self._database, job, due_at))

    async def note_daily_post(self, guild_id: int, channel_id: int, day: int) -> None:
        """Record a day's post, unless the daily has since moved to another channel that still needs one."""
        unmoved = update(servers).filter_by(guild_id=guild_id, daily_channel=channel_id)
        await self._database.write(unmoved.values(daily_posted=day))

    async def posts(self, guild_id: int) -> str:
        """The record of the server's latest news."""
        return await self._value(select(servers.c.posts).filter_by(guild_id=guild_id)) or "{}"

    async def unwelcomed(self, guild_ids: Collection[int]) -> set[int]:
        welcomed = select(servers.c.guild_id).where(servers.c.welcomed)
        rows = await self._database.rows_among(welcomed, servers.c.guild_id, guild_ids)
        return set(guild_ids).difference(guild_id for (guild_id,) in rows)

    async def note_welcomed(self, guild_ids: Collection[int]) -> None:
        rows = [{"guild_id": guild_id, "welcomed": True} for guild_id in guild_ids]
        put = self._database.upsert(servers).on_conflict_do_update(
            index_elements=["guild_id"], set_={"welcomed": True}
        )
        for start in range(0, len(rows), _BATCH):
            async with self._database.transaction() as connection:
                await connection.execute(put, rows[start : start + _BATCH])

    async def reconcile(self, present: Collection[int], shards: Shards, now: float) -> None:
        """Catch up on the removals and returns that happened while the bot was down."""
        query = select(servers.c.guild_id, servers.c.removed_at).where(shards.serving(servers.c.guild_id))
        rows = await self._database.rows(query)
        gone = [guild_id for guild_id, removed_at in rows if guild_id not in present and removed_at is None]
        back = [guild_id for guild_id, removed_at in rows if guild_id in present and removed_at is not None]
        for guild_ids, removed_at in ((gone, now), (back, None)):
            for start in range(0, len(guild_ids), _BATCH):
                batch = servers.c.guild_id.in_(guild_ids[start : start + _BATCH])
                await self._database.write(update(servers).where(batch).values(removed_at=removed_at))
