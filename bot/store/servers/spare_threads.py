"""The threads that are left over from a channel's tournaments."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from bot.store.database.connection import Database
from bot.store.schema import spare_threads


class SpareThreads:
    """Keeps threads' ids until a tournament takes them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, guild_id: int, channel_id: int, thread_ids: Sequence[int]) -> None:
        rows = [{"thread_id": each, "guild_id": guild_id, "channel_id": channel_id} for each in thread_ids]
        await self._database.write(self._database.upsert(spare_threads).values(rows).on_conflict_do_nothing())

    async def oldest(self, guild_id: int, channel_id: int) -> int | None:
        query = select(spare_threads.c.thread_id).filter_by(guild_id=guild_id, channel_id=channel_id)
        return next((row[0] for row in await self._database.rows(query.order_by("thread_id").limit(1))), None)

    async def drop(self, thread_id: int) -> None:
        await self._database.write(delete(spare_threads).filter_by(thread_id=thread_id))
