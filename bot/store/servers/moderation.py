"""The moderation log, and the moderators' actions, each stored in one transaction with its log line."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Executable, Update, delete, func, select, update

from bot.store.database.connection import Database
from bot.store.part import StorePart, select_columns
from bot.store.records.bests import Best, drop_bests, keep_bests
from bot.store.records.ratings import undo_rating
from bot.store.schema import bests, dailies, moderation, ratings, results, tallies
from bot.store.servers.marks import Mark, MarkKind, Marks, add_mark, remove_marks

SETTLED = "settled-"
"""With the outcome, the kind of a line about a pairing. Its `table_id` is the tournament's id."""
_RECENT_RESULTS = 400


class LogEntryKind(StrEnum):
    """What a line of the log is about. The values are stored."""

    KICK = "kick"
    BAN = "ban"
    UNBAN = "unban"
    VOID = "void"
    RESET = "reset"
    TOO_FAST = "too-fast"
    SAME_PEOPLE = "same-people"
    """Only stored lines have it."""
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


class Counted(NamedTuple):
    """What a game added to one player's records."""

    tallies: Mapping[str, int]
    bests: Mapping[str, Best]
    bests_without_it: Mapping[str, Best]
    """The player's bests from their other games."""


def add_log_line(database: Database, line: LogLine) -> Executable:
    return database.upsert(moderation).values(line._asdict()).on_conflict_do_nothing()


def ban_mark(guild_id: int, user_id: int) -> Mark:
    return Mark(MarkKind.BAN, guild_id, (user_id,))


async def banned_in(database: Database, guild_id: int) -> list[int]:
    """Whom every ranking leaves out: the banned people, except those who used `/forgetme`."""
    # Ids cannot be read back from a mark's hash, so the moderation log supplies the candidates.
    ever = select(moderation.c.user_id).distinct().filter_by(guild_id=guild_id, kind=LogEntryKind.BAN.value)
    user_ids = [user_id for (user_id,) in await database.rows(ever) if user_id]
    if not user_ids:
        return []
    counts = await Marks(database).count([ban_mark(guild_id, each) for each in user_ids], now=0)
    return [user_id for user_id, count in zip(user_ids, counts, strict=True) if count]


class ModerationStore(StorePart):
    """Reads the log and applies moderators' actions. One that returns False changed and logged nothing."""

    async def lines(self, guild_id: int, skip: int, most: int) -> list[LogLine]:
        """The latest first."""
        query = (
            select_columns(moderation, LogLine._fields).filter_by(guild_id=guild_id).offset(skip).limit(most)
        )
        return await self._rows_as(LogLine, query.order_by(moderation.c.at.desc(), moderation.c.key.desc()))

    async def add_mark(self, line: LogLine, mark: Mark, expires_at: float | None = None) -> bool:
        """False if the mark was there already."""
        async with self._database.transaction() as connection:
            if is_new := await add_mark(self._database, connection, mark, line.at, expires_at) == 1:
                await connection.execute(add_log_line(self._database, line))
        return is_new

    async def remove_mark(self, line: LogLine, mark: Mark) -> bool:
        async with self._database.transaction() as connection:
            if removed := await remove_marks(connection, [mark]):
                await connection.execute(add_log_line(self._database, line))
        return removed

    async def reset(self, line: LogLine) -> bool:
        """Delete a person's ratings and bests in a server, and take their dailies out of its rankings."""
        own = {"user_id": line.user_id, "guild_id": line.guild_id}
        changes = (delete(ratings).filter_by(**own), delete(bests).filter_by(**own), _unrank_dailies(**own))
        async with self._database.transaction() as connection:
            if had_any := any([(await connection.execute(change)).rowcount for change in changes]):
                await connection.execute(
                    update(results).filter_by(**own).values(rated_games=None, steps=None)
                )
                await connection.execute(add_log_line(self._database, line))
        return had_any

    async def void(self, line: LogLine, counted: Mapping[int, Counted]) -> bool:
        """Remove a game's results and rating points, and the totals and bests `counted` for each seat."""
        game = {"table_id": line.table_id, "guild_id": line.guild_id}
        async with self._database.transaction() as connection:
            removed = await connection.execute(delete(results).filter_by(**game).returning(results))
            voided = sorted(removed, key=lambda result: result.user_id)
            for result in voided:
                if result.rated_games:
                    await undo_rating(connection, result)
            for result in voided:
                key = {"user_id": result.user_id, "guild_id": line.guild_id, "game": result.game}
                own = counted.get(result.seat, Counted({}, {}, {}))
                for name, value in sorted(own.tallies.items()):
                    tally = update(tallies).filter_by(**key, name=name)
                    await connection.execute(tally.values(value=tallies.c.value - value))
                await drop_bests(connection, key, own.bests)
                await keep_bests(self._database, connection, key, own.bests_without_it)
            if changed := bool((await connection.execute(_unrank_dailies(**game))).rowcount or voided):
                await connection.execute(add_log_line(self._database, line))
        return changed

    async def games_since_reset(self, guild_id: int, user_id: int, game: str) -> list[int]:
        """The tables whose results count toward a person's bests."""
        own = {"user_id": user_id, "guild_id": guild_id}
        reset_at = select(func.coalesce(func.max(moderation.c.at), 0)).filter_by(
            **own, kind=LogEntryKind.RESET.value
        )
        query = select(results.c.table_id).filter_by(**own, game=game)
        return await self._values(query.where(results.c.ended_at > reset_at.scalar_subquery()))

    async def recent_games(self, guild_id: int, most: int) -> list[int]:
        """The latest tables with a result here, or a place in a daily's ranking, the latest first."""
        played = select(results.c.table_id).filter_by(guild_id=guild_id).order_by(results.c.ended_at.desc())
        entered = select(dailies.c.table_id).filter_by(guild_id=guild_id, ranked=True)
        finished = entered.where(dailies.c.millis.is_not(None)).order_by(dailies.c.day.desc())
        found = [await self._database.rows(each.limit(_RECENT_RESULTS)) for each in (played, finished)]
        return sorted({row.table_id for rows in found for row in rows}, reverse=True)[:most]


def _unrank_dailies(**where: int | None) -> Update:
    return update(dailies).filter_by(**where, ranked=True).values(ranked=False)
