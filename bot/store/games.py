"""Stored tables and their logs. The store never looks inside a snapshot."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Delete, bindparam, delete, func, insert, literal_column, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.compaction.packing import pack, unpack
from bot.store.database.prepared import Values, first_row, write_steps
from bot.store.jobs import Job, put_job, release_jobs_of
from bot.store.part import StorePart
from bot.store.people.notices import NoticeChanges, change_notices
from bot.store.people.preferences import end_absence
from bot.store.records.daily import DailyAttempt, enter_daily
from bot.store.records.results import Finish, record_finish
from bot.store.schema import NO_GUILD, actions, attendance, compacted, jobs, passes, replays, results, tables
from bot.store.shards import Shards

COMPACTED = ""
"""Stands in a table's row for a snapshot that is in `compacted`."""


class Conflict(Exception):
    """Another write came first: there is a newer version, or the channel, daily or request key is taken."""


class Duplicate(Exception):
    """This interaction has been applied already."""


class Stored(NamedTuple):
    id: int
    game: str
    snapshot: str
    posts: str
    shown_at: float


class Entry(NamedTuple):
    """One line of a table's log. Compacted logs rely on the fields' order: add any at the end."""

    kind: str
    at: float
    interaction_id: int | None = None
    seat: int | None = None
    payload: str | None = None


@dataclass(frozen=True, slots=True)
class Write:
    """Everything that one action changes, stored all together or not at all."""

    id: int
    version: int
    guild_id: int
    channel_id: int
    owner_id: int | None
    open: bool
    snapshot: str
    due_at: float
    entry: Entry
    attendance: Mapping[int, bool] | None = None
    """Whether each person named is still playing; `None` if that has not changed."""
    finish: Finish | None = None
    rematch_of: int | None = None
    """For a rematch: the earlier table, whose live passes move to this one."""
    occupies: int | None = None
    """For a new table: the place that no other may take until it closes."""
    notices: NoticeChanges | None = None
    came_back: int | None = None
    """A person whose days away end with this action."""
    jobs: Sequence[tuple[Job, float]] = ()
    """Jobs to store, each with its due time."""

    @property
    def is_plain(self) -> bool:
        """Whether it changes only the table's own row and its log, as most moves do."""
        return self.open and self.attendance is None and not (self.finish or self.jobs)


_STORED = select(tables.c.id, tables.c.game, tables.c.snapshot, tables.c.posts, tables.c.shown_at)
_IDS = select(tables.c.id)
_LOAD = _STORED.where(tables.c.id == bindparam("table"))
_UPDATE_AT_VERSION = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("expected")
)
_UPDATE_UNLESS_COMPACTED = _UPDATE_AT_VERSION.where(tables.c.snapshot != literal_column(f"'{COMPACTED}'"))
_UPDATE_IF_FIRST_TO_SHOW = _UPDATE_AT_VERSION.where(
    or_(tables.c.shown_at == literal_column("0"), tables.c.shown_at == bindparam("known_shown_at"))
)
_APPEND = insert(actions)
# Each of these reads both places in one statement, since a compaction or a commit could come between two.
_WITH_COMPACTED = tables.outerjoin(compacted, compacted.c.table_id == tables.c.id)
_LOAD_WITH_COMPACTED = _LOAD.add_columns(compacted.c.packed).select_from(_WITH_COMPACTED)
_LOG = (
    select(compacted.c.packed, *(actions.c[name] for name in Entry._fields))
    .select_from(_WITH_COMPACTED.outerjoin(actions, actions.c.table_id == tables.c.id))
    .where(tables.c.id == bindparam("table"))
    .order_by(actions.c.version)
)
_LONG_AGO = 1.0


class GameStore(StorePart):
    async def load(self, table_id: int) -> Stored | None:
        row = await first_row(self._database, _LOAD, {"table": table_id})
        stored = Stored(*row) if row else None
        return await self._load_compacted(table_id) if stored and stored.snapshot == COMPACTED else stored

    async def _load_compacted(self, table_id: int) -> Stored | None:
        rows = await self._database.rows(_LOAD_WITH_COMPACTED, table=table_id)
        if not rows:
            return None
        *columns, packed = rows[0]
        stored = Stored(*columns)
        if packed and stored.snapshot == COMPACTED:
            with suppress(ValueError):  # The caller finds the empty snapshot unreadable.
                return stored._replace(snapshot=unpack(packed).snapshot)
        return stored

    async def open_in_channel(self, channel_id: int, user_id: int | None) -> list[Stored]:
        """The channel's public tables and that person's private ones there."""
        visible = or_(tables.c.owner_id.is_(None), tables.c.owner_id == user_id)
        return await self._rows_as(
            Stored, _STORED.filter_by(channel_id=channel_id).where(tables.c.open, visible)
        )

    async def public_in_guild(self, guild_id: int) -> list[Stored]:
        """A server's open public tables, the oldest first."""
        query = _STORED.where(tables.c.guild_id == guild_id, tables.c.open, tables.c.owner_id.is_(None))
        return await self._rows_as(Stored, query.order_by(tables.c.id))

    async def id_opened_by(self, request_key: str) -> int | None:
        table_id: int | None = await self._value(_IDS.filter_by(request_key=request_key))
        return table_id

    async def ids_open_in_channel(self, channel_id: int) -> list[int]:
        return await self._values(_IDS.where(tables.c.channel_id == channel_id, tables.c.open))

    async def ids_open_in_guild(self, guild_id: int, public_only: bool = False) -> list[int]:
        public = [tables.c.owner_id.is_(None)] if public_only else []
        return await self._values(_IDS.where(tables.c.guild_id == guild_id, tables.c.open, *public))

    async def servers_with_open_tables(self, shards: Shards) -> list[int]:
        query = select(tables.c.guild_id).where(
            tables.c.open, tables.c.guild_id != NO_GUILD, shards.serving(tables.c.guild_id)
        )
        return await self._values(query.distinct())

    async def ids_mentioning(self, user_id: int, playing_only: bool = False) -> list[int]:
        """The tables whose snapshots mention this person."""
        query = select(attendance.c.table_id).where(attendance.c.user_id == user_id)
        return await self._values(query.where(attendance.c.playing) if playing_only else query)

    async def ids_open_mentioning(self, user_id: int) -> list[int]:
        query = _IDS.join(attendance, attendance.c.table_id == tables.c.id)
        return await self._values(query.where(attendance.c.user_id == user_id, tables.c.open))

    async def has_ever_played(self, user_id: int) -> bool:
        """Whether a person has a result, a seat or a table of their own. An invitation is none of those."""
        own = _IDS.join(attendance, attendance.c.table_id == tables.c.id).where(
            attendance.c.user_id == user_id, or_(attendance.c.playing, tables.c.owner_id.is_not(None))
        )
        # A duel counts for another game than its own, and can be lost by never coming.
        played = _IDS.join(results, (results.c.table_id == tables.c.id) & (results.c.game == tables.c.game))
        return bool(
            await self._value(select(played.where(results.c.user_id == user_id).exists() | own.exists()))
        )

    async def count_open(self) -> int:
        # Every open table has a due time, so this uses an index however many tables have ended.
        return int(await self._value(select(func.count()).where(tables.c.due_at > 0, tables.c.open)))

    async def due(
        self, before: float, shards: Shards, limit: int, games: Collection[str] | None = None
    ) -> list[tuple[int, float]]:
        """The tables of these shards and games that need attention before a time, most urgent first."""
        query = select(tables.c.id, tables.c.due_at).where(
            tables.c.due_at < before, shards.serving(tables.c.guild_id)
        )
        if games is not None:
            query = query.where(tables.c.game.in_(games))
        return list(await self._database.rows(query.order_by(tables.c.due_at).limit(limit)))

    async def due_times(self, table_ids: Collection[int]) -> list[tuple[int, float]]:
        query = select(tables.c.id, tables.c.due_at).where(tables.c.due_at.is_not(None))
        return await self._database.rows_among(query, tables.c.id, table_ids)

    async def progress(self, table_ids: Collection[int]) -> dict[int, tuple[int, float]]:
        """Each table's version, and when that version was first shown."""
        query = select(tables.c.id, tables.c.version, tables.c.shown_at)
        rows = await self._database.rows_among(query, tables.c.id, table_ids)
        return {table_id: (version, shown_at) for table_id, version, shown_at in rows}

    async def log(self, table_id: int) -> list[Entry]:
        """Raises `ValueError` if it has been compacted and is damaged."""
        rows = await self._database.rows(_LOG, table=table_id)
        earlier = unpack(rows[0].packed).log if rows and rows[0].packed else ()
        return [Entry(*values) for values in (*earlier, *(row[1:] for row in rows if row.kind is not None))]

    async def has_applied(self, interaction_id: int | None) -> bool:
        """It knows an interaction until its table is compacted."""
        query = select(actions.c.version).where(actions.c.interaction_id == interaction_id)
        return interaction_id is not None and bool(await self._database.rows(query))

    async def create(
        self,
        write: Write,
        game: str,
        posts: str,
        daily: DailyAttempt | None = None,
        request_key: str | None = None,
        jobs_at_end: Sequence[Job] = (),
    ) -> None:
        """Store a new table with all that belongs to it. Raises `Duplicate` or `Conflict`."""
        try:
            async with self._database.transaction() as connection:
                row = {"id": write.id, "game": game, "posts": posts, "request_key": request_key}
                await connection.execute(insert(tables), row | {"occupies": write.occupies} | _columns(write))
                for job in jobs_at_end:
                    await connection.execute(insert(jobs), job._asdict())
                await self._write_details(connection, write)
                if write.rematch_of:
                    await connection.execute(
                        update(passes).filter_by(table_id=write.rematch_of).values(table_id=write.id)
                    )
                if daily:
                    await enter_daily(connection, daily)
        except IntegrityError:
            raise (Duplicate if await self.has_applied(write.entry.interaction_id) else Conflict) from None

    async def commit(self, write: Write) -> None:
        """Store the next version. Raises `Conflict` unless the one before is the latest, or `Duplicate`."""
        values = {"table": write.id, "expected": write.version - 1, **_columns(write)}
        advance = _UPDATE_UNLESS_COMPACTED, values
        try:
            if write.is_plain and await write_steps(self._database, advance, (_APPEND, _log_line(write))):
                return
            async with self._database.transaction() as connection:
                if not (await connection.execute(*advance)).rowcount:
                    if not (await connection.execute(_UPDATE_AT_VERSION, values)).rowcount:
                        raise Conflict
                    await _drop_compacted_snapshot(connection, write.id)
                await self._write_details(connection, write)
        except IntegrityError:
            if await self.has_applied(write.entry.interaction_id):
                raise Duplicate from None
            raise

    async def schedule(
        self, table_id: int, version: int, due_at: float | None, posts: str | None, shown_at: float
    ) -> bool:
        """Store when a version is next due, when it was first shown and, if given, its posts.

        Returns False, and stores only the posts, if the caller's copy of the table is out of date: there is
        a newer version, or another front end showed this one at a time other than `shown_at`.
        """
        values = {"table": table_id, "expected": version, "due_at": due_at, "shown_at": shown_at}
        posted = {} if posts is None else {"posts": posts}
        if await write_steps(
            self._database, (_UPDATE_IF_FIRST_TO_SHOW, {**values, "known_shown_at": shown_at, **posted})
        ):
            return True
        if posted:
            # This post may have overwritten a newer one, so even a finished table becomes due again.
            soon = {"due_at": _LONG_AGO, **posted}
            await self._database.write(update(tables).where(tables.c.id == table_id).values(soon))
        return False

    async def close_unreadable(self, table_id: int) -> None:
        """Close a table whose snapshot cannot be read, freeing its channel and players. Its data stays."""
        await self._database.write(
            update(tables).filter_by(id=table_id).values(open=False, occupies=None, due_at=None),
            update(attendance).filter_by(table_id=table_id).values(playing=False),
            release_jobs_of(table_id, _LONG_AGO),
        )

    async def erase(self, table_id: int) -> None:
        await self._database.write(*delete_tables([table_id]), release_jobs_of(table_id, _LONG_AGO))

    async def replay(self, table_id: int) -> bytes | None:
        rows = await self._database.rows(select(replays.c.gif).where(replays.c.table_id == table_id))
        return bytes(rows[0][0]) if rows else None

    async def keep_replay(self, table_id: int, gif: bytes, now: float) -> None:
        keep = self._database.upsert(replays).values(table_id=table_id, gif=gif, made_at=now)
        await self._database.write(keep.on_conflict_do_nothing())

    async def _write_details(self, connection: AsyncConnection, write: Write) -> None:
        await connection.execute(_APPEND, _log_line(write))
        if write.attendance is not None:
            await connection.execute(delete(attendance).where(attendance.c.table_id == write.id))
            rows = [
                {"table_id": write.id, "user_id": user_id, "playing": playing}
                for user_id, playing in write.attendance.items()
            ]
            if rows:
                await connection.execute(insert(attendance), rows)
        if write.finish:
            await record_finish(self._database, connection, write.finish)
        if write.notices:
            await change_notices(self._database, connection, write.notices)
        if write.came_back:
            await connection.execute(end_absence(write.came_back, write.entry.at))
        for job, due_at in write.jobs:
            await connection.execute(put_job(self._database, job, due_at))
        if not write.open:
            await connection.execute(release_jobs_of(write.id, write.entry.at))


def delete_tables(table_ids: Sequence[int]) -> list[Delete]:
    """The statements that delete these tables and their logs, replays and passes, but not their results."""
    # The table's own row goes first. Its lock keeps a commit or a compaction from adding rows meanwhile.
    columns = [tables.c.id, *(each.c.table_id for each in (actions, compacted, attendance, replays, passes))]
    return [delete(column.table).where(column.in_(table_ids)) for column in columns]


async def _drop_compacted_snapshot(connection: AsyncConnection, table_id: int) -> None:
    """Keep only the log, since the outdated snapshot may name somebody who is being forgotten."""
    packed = await connection.scalar(select(compacted.c.packed).filter_by(table_id=table_id))
    log_only = await asyncio.to_thread(pack, "", unpack(packed).log)
    await connection.execute(update(compacted).filter_by(table_id=table_id).values(packed=log_only))


def _log_line(write: Write) -> Values:
    return {"table_id": write.id, "version": write.version, **write.entry._asdict()}


def _columns(write: Write) -> dict[str, object]:
    return {
        "guild_id": write.guild_id,
        "channel_id": write.channel_id,
        "owner_id": write.owner_id,
        "open": write.open,
        "version": write.version,
        "snapshot": write.snapshot,
        "due_at": write.due_at,
        "shown_at": 0,
        **({} if write.open else {"occupies": None}),
    }
