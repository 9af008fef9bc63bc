"""The moderators' log, and the changes that are stored together with a line of it."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Executable, delete, select, update

from bot.store.database import Database
from bot.store.marks import Mark, add_mark, remove_marks
from bot.store.ratings import take_back
from bot.store.schema import moderation, ratings, results, tallies

_RECENT_RESULTS = 400


class Matter(StrEnum):
    """What a line of the log is about. The values are stored."""

    KICK = "kick"
    BAN = "ban"
    UNBAN = "unban"
    VOID = "void"
    RESET = "reset"
    TOO_FAST = "too-fast"
    SAME_PEOPLE = "same-people"
    INVITATIONS = "invitations"


class LogLine(NamedTuple):
    key: str
    """A second line with the same key is dropped, so that an event that comes twice is logged once."""
    guild_id: int
    at: float
    kind: str
    moderator_id: int | None = None
    user_id: int | None = None
    table_id: int | None = None


def logging_of(database: Database, line: LogLine) -> Executable:
    return database.upsert(moderation).values(line._asdict()).on_conflict_do_nothing()


class ModerationStore:
    """A method that returns False has changed and logged nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def lines(self, guild_id: int, skip: int, most: int) -> list[LogLine]:
        """The latest first."""
        query = select(moderation).filter_by(guild_id=guild_id).offset(skip).limit(most)
        rows = await self._database.rows(query.order_by(moderation.c.at.desc(), moderation.c.key.desc()))
        return [LogLine(**row._asdict()) for row in rows]

    async def add_mark(self, line: LogLine, mark: Mark, expires_at: float | None = None) -> bool:
        """False if it was there already."""
        async with self._database.transaction() as connection:
            if is_new := await add_mark(self._database, connection, mark, line.at, expires_at) == 1:
                await connection.execute(logging_of(self._database, line))
        return is_new

    async def remove_mark(self, line: LogLine, mark: Mark) -> bool:
        async with self._database.transaction() as connection:
            if removed := await remove_marks(connection, [mark]):
                await connection.execute(logging_of(self._database, line))
        return removed

    async def reset(self, line: LogLine) -> bool:
        """Delete a person's ratings in a server. Their results stay, and no longer count toward a rating."""
        own = {"user_id": line.user_id, "guild_id": line.guild_id}
        async with self._database.transaction() as connection:
            if had_any := bool((await connection.execute(delete(ratings).filter_by(**own))).rowcount):
                await connection.execute(
                    update(results).filter_by(**own).values(rated_games=None, steps=None)
                )
                await connection.execute(logging_of(self._database, line))
        return had_any

    async def void(self, line: LogLine, counted: Mapping[int, Mapping[str, int]]) -> bool:
        """Delete a game's results, and take back its points and what was `counted` for each seat."""
        game = {"table_id": line.table_id, "guild_id": line.guild_id}
        async with self._database.transaction() as connection:
            voided = (await connection.execute(select(results).filter_by(**game).order_by("user_id"))).all()
            if not (await connection.execute(delete(results).filter_by(**game))).rowcount:
                return False
            for result in voided:
                if result.rated_games:
                    await take_back(connection, result)
            for result in voided:
                own = update(tallies).filter_by(
                    user_id=result.user_id, guild_id=line.guild_id, game=result.game
                )
                for name, value in sorted(counted.get(result.seat, {}).items()):
                    await connection.execute(own.filter_by(name=name).values(value=tallies.c.value - value))
            await connection.execute(logging_of(self._database, line))
        return True

    async def recent_games(self, guild_id: int) -> list[int]:
        """The latest tables that have a result for several people or a rated one, the latest first."""
        query = select(results.c.table_id, results.c.rating_after).filter_by(guild_id=guild_id)
        rows = await self._database.rows(query.order_by(results.c.ended_at.desc()).limit(_RECENT_RESULTS))
        people = Counter(row.table_id for row in rows)
        return list({row.table_id: None for row in rows if people[row.table_id] > 1 or row.rating_after})
