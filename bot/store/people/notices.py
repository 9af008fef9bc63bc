"""What people are to be told. A notice is stored with the change that it tells of, so a crash loses none."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, or_, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.connection import Database
from bot.store.part import StorePart, insert_or_update, select_columns
from bot.store.schema import inboxes, notices

NOTICES_JOB = "notices"
"""The job that brings a person's messages in step with their notices."""


class NoticeKind(StrEnum):
    """The values are stored."""

    TURN = "turn"
    """Told at once, and again as a last call when a quarter of the time is left."""
    LAST_CALL = "last-call"
    """A last call with no earlier notice, as in a duel."""
    ACCEPTED = "accepted"
    JOINED = "joined"
    DECLINED = "declined"
    RAN_OUT = "ran-out"
    SEAT_LOST = "seat-lost"
    """The game goes on without them."""
    RESULT = "result"
    PAIRED = "paired"
    """A tournament has seated them."""
    # The subject of these is a tournament.
    EVENT_SOON = "event-soon"
    EVENT_PAIRING = "event-pairing"
    """Told at once, and again as `EVENT_LAST_CALL` when a quarter of the round is left."""
    EVENT_LAST_CALL = "event-last-call"
    EVENT_READY = "event-ready"
    EVENT_BYE = "event-bye"
    EVENT_RESULT = "event-result"
    """A pairing was decided without a game."""

    @property
    def is_about_event(self) -> bool:
        return self.startswith("event-")


class Notice(NamedTuple):
    """It takes the place of any that the person has of that kind about that subject."""

    user_id: int
    subject_id: int
    """The table or tournament that it is about."""
    kind: str
    serial: int
    """Tells it from the notice that it replaces: the subject's version, or the number of a match."""
    guild_id: int
    at: float
    other_id: int | None = None
    """Who did what it tells of."""


class NoticeChanges(NamedTuple):
    added: Sequence[Notice]
    readers: Collection[int]
    """Everybody who has a new notice, or one that may be outdated."""
    outdated_subject: int | None = None


async def change_notices(database: Database, connection: AsyncConnection, changes: NoticeChanges) -> None:
    for notice in sorted(changes.added):
        await connection.execute(insert_or_update(database, notices, notice._asdict()))
    if changes.outdated_subject:
        about = delete(notices).filter_by(subject_id=changes.outdated_subject)
        await connection.execute(about.where(notices.c.user_id.in_(changes.readers)))


class NoticeStore(StorePart):
    async def of(self, user_id: int) -> list[Notice]:
        """The oldest first."""
        query = select_columns(notices, Notice._fields).filter_by(user_id=user_id)
        return await self._rows_as(Notice, query.order_by(notices.c.at, notices.c.kind))

    async def remove(self, outdated: Collection[Notice]) -> None:
        """A notice that has been replaced meanwhile stays."""
        if outdated:
            key = tuple_(notices.c.user_id, notices.c.subject_id, notices.c.kind, notices.c.serial)
            keys = [(each.user_id, each.subject_id, each.kind, each.serial) for each in outdated]
            own = notices.c.user_id.in_({each.user_id for each in outdated})  # For the index.
            await self._database.write(delete(notices).where(own, key.in_(keys)))

    async def readers_concerned(self, user_id: int) -> set[int]:
        """Those whose notices name a person, and that person if they have any notice or message."""
        queries = (
            select(notices.c.user_id).where(or_(notices.c.user_id == user_id, notices.c.other_id == user_id)),
            select(inboxes.c.user_id).filter_by(user_id=user_id),
        )
        return {reader for query in queries for reader in await self._values(query)}

    async def inbox(self, user_id: int) -> str | None:
        snapshot: str | None = await self._value(select(inboxes.c.snapshot).filter_by(user_id=user_id))
        return snapshot

    async def put_inbox(self, user_id: int, snapshot: str | None) -> None:
        await self._database.write(
            insert_or_update(self._database, inboxes, {"user_id": user_id, "snapshot": snapshot})
            if snapshot
            else delete(inboxes).filter_by(user_id=user_id)
        )
