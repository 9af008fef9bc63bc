"""Reads the rows that name a person, for their export, except those that hold a snapshot."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from sqlalchemy import select

from bot.store import schema
from bot.store.part import StorePart
from bot.store.retention import OWN_TABLES, PERSONAL_JOBS
from bot.store.servers.marks import Marks
from bot.store.servers.moderation import ban_mark

_COLUMNS = {
    **{table.name: table.c.user_id for table in OWN_TABLES},
    "passes": schema.passes.c.user_id,
    "notices_to_others": schema.notices.c.other_id,
    "moderation": schema.moderation.c.user_id,
    "moderation_as_moderator": schema.moderation.c.moderator_id,
}
_WITHHELD = ("user_id", "other_id", "moderator_id", "hash", "key")
"""People's ids, which may be somebody else's; a pass's secret; and the id of a moderator's interaction."""


class PersonalRows(StorePart):
    async def of(self, user_id: int) -> AsyncIterator[tuple[str, Sequence[Mapping[str, Any]]]]:
        """Each kind of row under its name."""
        queries = {
            name: select(*(each for each in column.table.c if each.name not in _WITHHELD))
            .where(column == user_id)
            .order_by(*column.table.primary_key)
            for name, column in _COLUMNS.items()
        }
        jobs = schema.jobs.c
        queries["jobs"] = select(jobs.kind, jobs.due_at).where(
            jobs.kind.in_(PERSONAL_JOBS), jobs.key == str(user_id)
        )
        for name, query in queries.items():
            yield name, [row._mapping for row in await self._database.rows(query)]

    async def servers_banning(self, user_id: int) -> list[int]:
        """Found by their marks, since `/forgetme` takes a person out of the moderation log."""
        marks = schema.marks.c
        servers = await self._values(select(marks.guild_id).where(marks.expires_at.is_(None)).distinct())
        counts = await Marks(self._database).count([ban_mark(each, user_id) for each in servers], now=0)
        return sorted(guild_id for guild_id, count in zip(servers, counts, strict=True) if count)
