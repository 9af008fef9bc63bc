"""Stored links to the live table, and their sessions."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.store.database.connection import Database
from bot.store.schema import passes


class Pass(NamedTuple):
    """Lets one person come to one table. The commit that opens a rematch moves it on to that."""

    hash: str
    table_id: int
    guild_id: int
    user_id: int
    name: str
    language: str


_FIELDS = [passes.c[name] for name in Pass._fields]


class PassStore:
    """Turns a link into a session once, and finds and ends sessions."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_link(self, link: Pass, expires_at: float) -> None:
        await self._database.write(
            insert(passes).values(**link._asdict(), is_session=False, expires_at=expires_at)
        )

    async def enter(self, session: str, link: str | None, now: float, expires_at: float) -> Pass | None:
        """The session with that hash, made from the link if need be, and kept until `expires_at`."""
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
            except IntegrityError:  # The session's hash is that of an expired one, or of a link.
                return None
        return None

    async def tables_of(self, sessions: Collection[str]) -> dict[str, int]:
        """The table of each of these sessions that still exists."""
        query = select(passes.c.hash, passes.c.table_id)
        return dict(await self._database.rows_among(query, passes.c.hash, sessions))

    async def end(self, user_id: int, **where: int) -> None:
        """A person's links and sessions: all, or those with that `guild_id` or `table_id`."""
        await self._database.write(delete(passes).filter_by(user_id=user_id, **where))
