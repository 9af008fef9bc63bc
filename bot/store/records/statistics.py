"""Reading players' records. Every query stays on an index and within one server."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, literal, select, tuple_, update

from bot.store.part import StorePart, select_columns
from bot.store.records.bests import Best
from bot.store.records.periods import Season, read_list
from bot.store.records.rating_model import Skill
from bot.store.schema import bests, ratings, results, tallies
from bot.store.servers.moderation import banned_in

CHART_GAMES = 30


class RatingChange(NamedTuple):
    before: int
    after: int
    games: int
    established: bool | None
    """`None` for a result from before format 5, when the number of games decided it."""


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: int
    games: int
    established: bool


class Record(NamedTuple):
    """One person's results at one game in one server."""

    tallies: dict[str, int]
    bests: dict[str, Best]
    standing: Standing | None
    history: list[int]
    """The latest ratings, oldest first."""


class Leaderboard(NamedTuple):
    page: int
    pages: int
    standings: list[Standing]
    own: Standing | None


_STANDING = select_columns(ratings, Standing._fields[1:])
_RANKED_BY = (ratings.c.established, ratings.c.points)


class Records(StorePart):
    async def rating_changes(self, table_id: int) -> dict[int, RatingChange]:
        """By seat; empty for a game that was not rated."""
        query = select_columns(
            results, ("seat", "rating_before", "rating_after", "rated_games", "established")
        )
        rows = await self._database.rows(query.filter_by(table_id=table_id))
        return {row.seat: RatingChange(*row[1:]) for row in rows if row.rated_games}

    async def skills(self, guild_id: int, user_id: int) -> dict[str, Skill]:
        """A person's skills, by the name of each rating list."""
        rows = await self._database.rows(select(ratings).filter_by(user_id=user_id, guild_id=guild_id))
        return {row.game: Skill(row.mu, row.sigma) for row in rows}

    async def points(self, guild_id: int, game: str, user_ids: Collection[int]) -> dict[int, int]:
        """The all-time ratings of those of the people who have one."""
        query = select(ratings.c.user_id, ratings.c.points).filter_by(guild_id=guild_id, game=game)
        rows = await self._database.rows(query.where(ratings.c.user_id.in_(user_ids)))
        return {row.user_id: row.points for row in rows}

    async def seasons(self, guild_id: int, game: str) -> list[Season]:
        """The months in which the game was rated in a server, the latest first."""
        names = await self._values(select(ratings.c.game).distinct().filter_by(guild_id=guild_id))
        return sorted(
            (each.season for each in map(read_list, names) if each.game == game and each.season), reverse=True
        )

    async def rename(self, guild_id: int, names: Mapping[int, str]) -> None:
        own = update(ratings).filter_by(guild_id=guild_id)
        await self._database.write(
            *(own.filter_by(user_id=user_id).values(name=name) for user_id, name in sorted(names.items()))
        )

    async def bests(self, guild_id: int, game: str, user_id: int) -> dict[str, Best]:
        query = select(bests.c.name, bests.c.hints, bests.c.millis)
        rows = await self._database.rows(query.filter_by(guild_id=guild_id, game=game, user_id=user_id))
        return {name: Best(hints, millis) for name, hints, millis in rows}

    async def record(self, guild_id: int, game: str, user_id: int) -> Record:
        key = {"guild_id": guild_id, "game": game, "user_id": user_id}
        totals = await self._database.rows(select(tallies.c.name, tallies.c.value).filter_by(**key))
        rated = select(results.c.rating_before, results.c.rating_after).filter_by(**key)
        latest = await self._database.rows(
            rated.where(results.c.rated_games > 0)
            .order_by(results.c.rated_games.desc())
            .limit(CHART_GAMES - 1)
        )
        return Record(
            {row.name: row.value for row in totals},
            await self.bests(guild_id, game, user_id),
            await self._standing(await self._ranked(guild_id, game), user_id),
            [latest[-1].rating_before, *(row.rating_after for row in reversed(latest))] if latest else [],
        )

    async def leaderboard(self, guild_id: int, game: str, user_id: int, page: int, size: int) -> Leaderboard:
        """A page of the list that `game` names, counted from 0; the nearest one if that is out of range.

        Established ratings rank before provisional ones, and equal ones share a rank.
        """
        ranked = await self._ranked(guild_id, game)
        pages = max(1, -(-await self._count(ranked) // size))
        page = min(max(page, 0), pages - 1)
        ordered = _STANDING.where(ranked).order_by(
            *(column.desc() for column in _RANKED_BY), ratings.c.user_id.desc()
        )
        standings: list[Standing] = []
        for index, row in enumerate(await self._database.rows(ordered.offset(page * size).limit(size))):
            if not standings:
                rank = 1 + await self._count(ranked, above=row)
            elif (row.established, row.points) != (standings[-1].established, standings[-1].points):
                rank = 1 + page * size + index
            standings.append(Standing(rank, *row))
        return Leaderboard(page, pages, standings, await self._standing(ranked, user_id))

    async def _ranked(self, guild_id: int, game: str) -> ColumnElement[bool]:
        """The condition for a rating list's rows, without those of banned people."""
        listed = (ratings.c.guild_id == guild_id) & (ratings.c.game == game)
        banned = await banned_in(self._database, guild_id)
        return listed & ratings.c.user_id.not_in(banned) if banned else listed

    async def _standing(self, ranked: ColumnElement[bool], user_id: int) -> Standing | None:
        rows = await self._database.rows(_STANDING.where(ranked, ratings.c.user_id == user_id))
        return Standing(1 + await self._count(ranked, above=rows[0]), *rows[0]) if rows else None

    async def _count(self, ranked: ColumnElement[bool], above: Any = None) -> int:
        query = select(func.count()).where(ranked)
        if above:
            query = query.where(
                tuple_(*_RANKED_BY) > tuple_(literal(above.established), literal(above.points))
            )
        return int(await self._value(query))
