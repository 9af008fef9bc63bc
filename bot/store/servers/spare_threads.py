"""The threads that are left over from a channel's tournaments."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from bot.store.part import StorePart
from bot.store.schema import spare_threads


class SpareThreads(StorePart):
    """Keeps threads' ids until a tournament takes them."""

    async def keep(self, guild_id: int, channel_id: int, thread_ids: Sequence[int]) -> None:
        rows = [{"thread_id": each, "guild_id": guild_id, "channel_id": channel_id} for each in thread_ids]
        await self._database.write(self._database.upsert(spare_threads).values(rows).on_conflict_do_nothing())

    async def oldest(self, guild_id: int, channel_id: int) -> int | None:
        query = select(spare_threads.c.thread_id).filter_by(guild_id=guild_id, channel_id=channel_id)
        return min(await self._values(query), default=None)

    async def drop(self, thread_id: int) -> None:
        await self._database.write(delete(spare_threads).filter_by(thread_id=thread_id))
