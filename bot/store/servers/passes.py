"""Stored links to the live table, and their sessions."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.store.part import StorePart
from bot.store.schema import passes


class Pass(NamedTuple):
    """A link or session that admits one person to one live table. It moves on to that table's rematch."""

    hash: str
    table_id: int
    guild_id: int
    user_id: int
    name: str
    language: str


_FIELDS = [passes.c[name] for name in Pass._fields]


class PassStore(StorePart):
    async def add_link(self, link: Pass, expires_at: float) -> None:
        await self._database.write(
            insert(passes).values(**link._asdict(), is_session=False, expires_at=expires_at)
        )

    async def enter(self, session: str, link: str | None, now: float, expires_at: float) -> Pass | None:
        """Extend the session with that hash to `expires_at`, or else turn the link into that session."""
        for known, is_session in [(session, True), *([(link, False)] if link else [])]:
            change = (
                update(passes)
                .filter_by(hash=known, is_session=is_session)
                .where(passes.c.expires_at > now)
                .values(hash=session, is_session=True, expires_at=expires_at)
            )
            try:
                async with self._database.transaction() as connection:
                    if row := (await connection.execute(change.returning(*_FIELDS))).first():
                        return Pass(*row)
            except IntegrityError:  # An expired session, or a link, already has this hash.
                return None
        return None

    async def tables_of(self, sessions: Collection[str]) -> dict[str, int]:
        """The table of each of these sessions that still exists."""
        query = select(passes.c.hash, passes.c.table_id)
        return dict(await self._database.rows_among(query, passes.c.hash, sessions))

    async def end(self, user_id: int, **where: int) -> None:
        """Delete a person's links and sessions: all, or those with that `guild_id` or `table_id`."""
        await self._database.write(delete(passes).filter_by(user_id=user_id, **where))
