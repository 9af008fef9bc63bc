"""Attempts at each game's daily puzzle, streaks and rankings."""

from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Text,
    Update,
    and_,
    cast,
    func,
    insert,
    literal,
    select,
    true,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.part import StorePart, select_columns
from bot.store.schema import NO_GUILD, dailies, jobs, tables
from bot.store.servers.marks import Mark, MarkKind
from bot.store.servers.moderation import banned_in

DAILY_POST = "daily-post"
"""The job that keeps a server's daily post. Its data is the game and a language."""


class DailyAttempt(NamedTuple):
    user_id: int
    guild_id: int
    day: int
    """Days since 1970, in UTC."""
    table_id: int
    name: str


class DailyScore(NamedTuple):
    user_id: int
    name: str
    hints: int
    misses: int
    millis: int
    table_id: int


class DailyRanking(NamedTuple):
    top: list[DailyScore]
    finishers: int
    own_rank: int | None


def attempt_mark(user_id: int, day: int, game: str) -> Mark:
    """The mark that keeps a person from a second attempt after `/forgetme`."""
    return Mark(MarkKind.DAILY, NO_GUILD, (game, day, user_id))


def refresh_daily_posts(attempts: ColumnElement[bool]) -> Update:
    """A statement that makes the daily post's job due in the servers where these attempts were entered."""
    keys = select(cast(dailies.c.guild_id, Text)).where(attempts)
    return update(jobs).where(jobs.c.kind == DAILY_POST, jobs.c.key.in_(keys)).values(due_at=0, tries=0)


async def enter_daily(connection: AsyncConnection, attempt: DailyAttempt) -> None:
    """Records an attempt. Raises `IntegrityError` if the person has already tried this game's daily today."""
    game = select(tables.c.game).where(tables.c.id == attempt.table_id).scalar_subquery()
    rows = [attempt._replace(guild_id=guild_id)._asdict() for guild_id in {NO_GUILD, attempt.guild_id}]
    await connection.execute(insert(dailies).values(game=game), rows)


class DailyStore(StorePart):
    """Reads attempts at daily puzzles. Where `game` is left out, those of every game count."""

    async def enter_attempt_in(self, user_id: int, day: int, guild_id: int, game: str) -> int | None:
        """Enter a person's attempt in this server's ranking too, and return its table; `None` without one."""
        attempt = select(dailies.c.table_id).filter_by(user_id=user_id, guild_id=NO_GUILD, day=day, game=game)
        if (table_id := await self._value(attempt)) is None:
            return None
        columns = [literal(guild_id, BigInteger) if each.name == "guild_id" else each for each in dailies.c]
        copy = self._database.upsert(dailies).from_select(
            list(dailies.c), attempt.with_only_columns(*columns)
        )
        finished_here = and_(
            dailies.c.table_id == table_id, dailies.c.guild_id == guild_id, dailies.c.millis >= 0
        )
        await self._database.write(copy.on_conflict_do_nothing(), refresh_daily_posts(finished_here))
        return int(table_id)

    async def refresh_post(self, guild_id: int, today: int) -> None:
        """For after a change to a server's rankings."""
        await self._database.write(
            refresh_daily_posts(and_(dailies.c.guild_id == guild_id, dailies.c.day >= today - 2))
        )

    async def has_finished(self, user_id: int, day: int, game: str) -> bool:
        query = select(dailies.c.millis).filter_by(user_id=user_id, guild_id=NO_GUILD, day=day, game=game)
        return await self._value(query) is not None

    async def is_ranked(self, table_id: int, guild_id: int) -> bool | None:
        """Whether an attempt counts in a server's ranking; `None` if it was not entered there."""
        query = select(dailies.c.ranked).filter_by(table_id=table_id, guild_id=guild_id)
        ranked: bool | None = await self._value(query)
        return ranked

    async def set_shared(self, table_id: int, guild_id: int, shared: bool) -> bool:
        """Returns False if the attempt had that value already."""
        attempt = update(dailies).filter_by(table_id=table_id, guild_id=guild_id, shared=not shared)
        async with self._database.transaction() as connection:
            return bool((await connection.execute(attempt.values(shared=shared))).rowcount)

    async def streak(self, user_id: int | None, guild_id: int, today: int, game: str | None = None) -> int:
        """Days in a row, up to today or yesterday, on which the person (or anybody ranked) finished."""
        who = await self._ranked(guild_id) if user_id is None else dailies.c.user_id == user_id
        finished = select(dailies.c.day).where(who, dailies.c.millis.is_not(None), _of_game(game))
        days = set(await self._values(finished.filter_by(guild_id=guild_id).distinct()))
        last = today if today in days else today - 1
        return next(length for length in range(len(days) + 1) if last - length not in days)

    async def ranking(
        self, guild_id: int, day: int, user_id: int, size: int, game: str | None = None
    ) -> DailyRanking:
        """The lowest penalty first, then the shortest time."""
        finished = (
            dailies.c.guild_id == guild_id,
            dailies.c.day == day,
            dailies.c.millis.is_not(None),
            await self._ranked(guild_id),
            _of_game(game),
        )
        scores = select_columns(dailies, DailyScore._fields).where(*finished)
        count = select(func.count()).where(*finished)
        order = (dailies.c.hints, dailies.c.millis, dailies.c.user_id)
        async with self._database.reading() as connection:
            top = [DailyScore(*row) for row in await connection.execute(scores.order_by(*order).limit(size))]
            finishers = (await connection.execute(count)).scalar_one()
            own = (await connection.execute(select(*order).where(*finished, order[2] == user_id))).first()
            if own is None:
                return DailyRanking(top, finishers, None)
            ahead = tuple_(*order) < tuple_(*(literal(value, BigInteger) for value in own))
            return DailyRanking(
                top, finishers, 1 + (await connection.execute(count.where(ahead))).scalar_one()
            )

    async def _ranked(self, guild_id: int) -> ColumnElement[bool]:
        return dailies.c.ranked & dailies.c.user_id.not_in(await banned_in(self._database, guild_id))


def _of_game(game: str | None) -> ColumnElement[bool]:
    return true() if game is None else dailies.c.game == game
