"""A person's finished games in one server. The queries read that person's rows alone, by an index."""

from typing import NamedTuple

from sqlalchemy import BigInteger, and_, case, func, literal, select

from bot.store.database.connection import Query
from bot.store.part import StorePart, select_columns
from bot.store.schema import results


class PastGame(NamedTuple):
    table_id: int
    game: str
    ended_at: float
    seat: int
    place: int
    won: bool
    rating_before: int | None
    rating_after: int | None


class HeadToHead(NamedTuple):
    game: str
    ahead: int
    level: int
    behind: int


class History(StorePart):
    async def games(self, guild_id: int, user_id: int, skip: int, most: int) -> list[PastGame]:
        """The latest first."""
        query = select_columns(results, PastGame._fields).filter_by(user_id=user_id, guild_id=guild_id)
        latest_first = query.order_by(results.c.ended_at.desc(), results.c.table_id.desc())
        return await self._rows_as(PastGame, latest_first.offset(skip).limit(most))

    async def head_to_head(self, guild_id: int, user_id: int, other_id: int) -> list[HeadToHead]:
        """For each game that the two have played, how often `user_id` was ahead, level or behind."""
        return await self._rows_as(HeadToHead, _head_to_head(guild_id, user_id, other_id))

    async def head_to_head_after(
        self, table_id: int, guild_id: int, user_id: int, other_id: int
    ) -> HeadToHead | None:
        """Their score at that table's game when it had ended. `None` if it has no result."""
        ended = select(results.c.game, results.c.ended_at).filter_by(table_id=table_id).limit(1)
        for game, ended_at in await self._database.rows(ended):
            query = _head_to_head(guild_id, user_id, other_id)
            until_then = query.where(results.c.game == game, results.c.ended_at <= ended_at)
            return await self._first_as(HeadToHead, until_then)
        return None


def _head_to_head(guild_id: int, user_id: int, other_id: int) -> Query:
    own, other = results, results.alias()
    outcomes = (own.c.place < other.c.place, own.c.place == other.c.place, own.c.place > other.c.place)
    # `+ 0` stops the database from using the index that reads all the opponent's games for each row.
    together = and_(other.c.table_id == own.c.table_id, other.c.user_id + 0 == literal(other_id, BigInteger))
    return (
        select(own.c.game, *(func.count(case((outcome, 1))) for outcome in outcomes))
        .select_from(own.join(other, together))
        .where(own.c.user_id == user_id, own.c.guild_id == guild_id)
        .group_by(own.c.game)
        .order_by(own.c.game)
    )
