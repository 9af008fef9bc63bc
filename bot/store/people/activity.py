"""When people last played, for the operator's metrics. Each is a mark that expires a week later."""

from collections.abc import Mapping

from sqlalchemy import bindparam, func, select

from bot.store.part import StorePart
from bot.store.records.periods import DAY_SECONDS, WEEK_DAYS
from bot.store.schema import attendance, marks
from bot.store.servers.marks import ACTIVITY, Mark, MarkKind, Marks, hash_of

WEEK_SECONDS = WEEK_DAYS * DAY_SECONDS
_BATCH = 50


def activity_mark(user_id: int) -> Mark:
    return Mark(MarkKind.ACTIVE, ACTIVITY, (user_id,))


class Activity(StorePart):
    async def note(self, played_at: Mapping[int, float]) -> None:
        """Stores when each of these people last played, except those who have been forgotten since."""
        key = await Marks(self._database).key()
        is_known = select(attendance).filter_by(user_id=bindparam("person")).exists()
        values = select(*(bindparam(f"new_{each.name}", type_=each.type) for each in marks.c)).where(is_known)
        put = self._database.upsert(marks).from_select(list(marks.c), values)
        put = put.on_conflict_do_update(index_elements=["hash"], set_={"expires_at": put.excluded.expires_at})
        # In one order, so that two processes cannot deadlock over the same people's rows.
        rows = [
            {
                "person": user_id,
                "new_hash": hash_of(key, activity_mark(user_id)),
                "new_guild_id": ACTIVITY,
                "new_times": 1,
                "new_expires_at": at + WEEK_SECONDS,
            }
            for user_id, at in sorted(played_at.items())
        ]
        for start in range(0, len(rows), _BATCH):
            async with self._database.transaction() as connection:
                await connection.execute(put, rows[start : start + _BATCH])

    async def count_since(self, moment: float) -> int:
        """How many people have played since a moment of the last week."""
        query = select(func.count()).where(
            marks.c.guild_id == ACTIVITY, marks.c.expires_at > moment + WEEK_SECONDS
        )
        return int(await self._value(query))

    async def last_of(self, user_id: int) -> float | None:
        expires_at = await Marks(self._database).expiry(activity_mark(user_id))
        return expires_at and expires_at - WEEK_SECONDS
