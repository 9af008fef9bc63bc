"""A mark is a ban or a counter that outlives `/forgetme`. It is stored under a keyed hash, without any id."""

import hmac
import secrets
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import case, delete, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.connection import Database
from bot.store.part import StorePart
from bot.store.schema import facts, marks

_KEY = "marks-key"
BLOCKS, ACTIVITY = -1, -2
"""Stored in place of a server's id, so that all the marks of that kind can be found."""


class MarkKind(StrEnum):
    """The values go into stored hashes, so they must never change."""

    BAN = "ban"
    KICK = "kick"
    INVITATIONS = "invitations"
    SAME_PEOPLE = "same-people"
    DAILY = "daily"
    LOG_IN = "log-in"
    SHARED = "shared"
    BLOCK = "block"
    ACTIVE = "active"


class Mark(NamedTuple):
    kind: MarkKind
    guild_id: int
    about: tuple[int | str, ...]
    """The people concerned, and anything else that distinguishes it from other marks of its kind."""


def hash_of(key: str, mark: Mark) -> str:
    text = " ".join(map(str, (mark.kind, mark.guild_id, *mark.about)))
    return hmac.digest(key.encode(), text.encode(), "sha256")[:16].hex()


async def add_mark(
    database: Database, connection: AsyncConnection, mark: Mark, now: float, expires_at: float | None = None
) -> int:
    """Adds one to a mark's count, and returns the count. After its first expiry, a mark restarts at one."""
    hashed = hash_of(await _key_for_writing(database, connection), mark)
    add = database.upsert(marks).values(hash=hashed, guild_id=mark.guild_id, times=1, expires_at=expires_at)
    expired = marks.c.expires_at <= now
    again = {
        "times": case((expired, 1), else_=marks.c.times + 1),
        "expires_at": case((expired, add.excluded.expires_at), else_=marks.c.expires_at),
    }
    await connection.execute(add.on_conflict_do_update(index_elements=["hash"], set_=again))
    return int((await connection.execute(select(marks.c.times).filter_by(hash=hashed))).scalar_one())


async def remove_marks(connection: AsyncConnection, unwanted: Sequence[Mark]) -> bool:
    """Returns whether any of the marks existed."""
    removal = delete(marks).where(marks.c.hash.in_(await _hashes(connection, unwanted)))
    return bool((await connection.execute(removal)).rowcount)


class Marks(StorePart):
    """Counts, adds and removes marks, outside any other transaction."""

    async def count(self, wanted: Sequence[Mark], now: float) -> list[int]:
        """Each mark's count; 0 for one that is missing or has expired."""
        async with self._database.reading() as connection:
            hashes = await _hashes(connection, wanted)
            if not hashes:
                return [0] * len(wanted)
            query = select(marks.c.hash, marks.c.times).where(
                marks.c.hash.in_(hashes), or_(marks.c.expires_at.is_(None), marks.c.expires_at > now)
            )
            times = {row.hash: row.times for row in await connection.execute(query)}
        return [times.get(hashed, 0) for hashed in hashes]

    async def expiry(self, mark: Mark) -> float | None:
        async with self._database.reading() as connection:
            query = select(marks.c.expires_at).where(marks.c.hash.in_(await _hashes(connection, [mark])))
            return (await connection.execute(query)).scalar()

    async def key(self) -> str:
        """For `hash_of`. It never changes."""
        async with self._database.transaction() as connection:
            return await _key_for_writing(self._database, connection)

    async def add(self, mark: Mark, now: float, expires_at: float | None = None) -> int:
        async with self._database.transaction() as connection:
            return await add_mark(self._database, connection, mark, now, expires_at)

    async def claim(self, mark: Mark, now: float, seconds: float) -> bool:
        """True for at most one caller in any `seconds`, over all processes."""
        return await self.add(mark, now, now + seconds) == 1

    async def remove(self, unwanted: Sequence[Mark]) -> bool:
        async with self._database.transaction() as connection:
            return await remove_marks(connection, unwanted)


async def _hashes(connection: AsyncConnection, wanted: Sequence[Mark]) -> list[str]:
    """Empty until the first mark has been added, which creates the hash key."""
    key = await _key(connection)
    return [hash_of(key, mark) for mark in wanted] if key else []


async def _key(connection: AsyncConnection) -> str | None:
    return (await connection.execute(select(facts.c.value).filter_by(name=_KEY))).scalar()


async def _key_for_writing(database: Database, connection: AsyncConnection) -> str:
    while not (key := await _key(connection)):
        new_key = database.upsert(facts).values(name=_KEY, value=secrets.token_hex(32))
        await connection.execute(new_key.on_conflict_do_nothing())
    return key
