"""The rows of ratings. Every function works inside its caller's transaction."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.connection import Database
from bot.store.records.periods import RatingList, read_list
from bot.store.records.rating_model import POINTS_PER_SKILL, STARTING_POINTS, Skill, Step, steps_for
from bot.store.schema import ratings, results

ESTABLISHING_GAMES = 5
ESTABLISHING_OPPONENTS = 3


class RatedPlayer(NamedTuple):
    """A player of a rated game. After `/forgetme` there is no `user_id`, only the last `skill`."""

    place: int
    user_id: int | None
    name: str = ""
    skill: Skill = Skill()


class NewRating(NamedTuple):
    step: Step
    points: int
    games: int
    established: bool


async def rate(
    database: Database,
    connection: AsyncConnection,
    guild_id: int,
    rating_list: RatingList,
    players: Sequence[RatedPlayer],
) -> dict[int, NewRating]:
    """Update a list by finishing place, and return each person's new rating."""
    rows = {}
    for player in players:
        if player.user_id is not None:
            newcomer = {"name": player.name, "games": 0, "points": STARTING_POINTS, **Skill()._asdict()}
            add = database.upsert(ratings).values(
                user_id=player.user_id, guild_id=guild_id, game=str(rating_list), **newcomer
            )
            await connection.execute(add.on_conflict_do_nothing())
            rows[player.user_id] = await _lock_row(connection, guild_id, rating_list, player.user_id)
    has_grown = await _demote_if_no_longer_short(
        connection, guild_id, rating_list, sum(not row.games for row in rows.values())
    )
    before = [rows.get(player.user_id or 0, player.skill) for player in players]
    steps = steps_for([Skill(each.mu, each.sigma) for each in before], [each.place for each in players])
    outcomes = {}
    for player, step in zip(players, steps, strict=True):
        if old := rows.get(player.user_id or 0):
            is_kept = old.established and not has_grown
            established = is_kept or await _is_established(connection, old, old.games + 1)
            await _apply_step(connection, old, step, 1, name=player.name, established=established)
            outcomes[old.user_id] = NewRating(step, old.points + step.points, old.games + 1, established)
    return outcomes


async def undo_rating(connection: AsyncConnection, result: Any) -> None:
    """Undo what a deleted row of `results` did to its player's ratings."""
    points = result.rating_after - result.rating_before
    for name, step in (result.steps or {result.game: (points / POINTS_PER_SKILL, 0, points)}).items():
        if row := await _lock_row(connection, result.guild_id, read_list(name), result.user_id):
            if row.games == 1:
                await connection.execute(ratings.delete().where(_same_row(row)))
            else:
                mu, sigma, gained = step
                established = await _is_established(connection, row, row.games - 1)
                await _apply_step(connection, row, Step(-mu, -sigma, -gained), -1, established=established)
    later = update(results).filter_by(user_id=result.user_id, guild_id=result.guild_id, game=result.game)
    await connection.execute(
        later.where(results.c.rated_games > result.rated_games).values(
            rated_games=results.c.rated_games - 1,
            rating_before=results.c.rating_before - points,
            rating_after=results.c.rating_after - points,
        )
    )


async def _demote_if_no_longer_short(
    connection: AsyncConnection, guild_id: int, rating_list: RatingList, newcomers: int
) -> bool:
    """Whether a short list has just grown to four. Its people then need as many opponents as anybody."""
    listed = select(ratings).filter_by(guild_id=guild_id, game=str(rating_list))
    found = (
        (await connection.execute(listed.limit(ESTABLISHING_OPPONENTS + newcomers + 1))).all()
        if newcomers
        else ()
    )
    was_short, is_short = (size <= ESTABLISHING_OPPONENTS for size in (len(found) - newcomers, len(found)))
    if is_short or not was_short:
        return False
    for row in found:
        if row.established and not await _is_established(connection, row, row.games):
            await connection.execute(update(ratings).where(_same_row(row)).values(established=False))
    return True


async def _lock_row(connection: AsyncConnection, guild_id: int, rating_list: RatingList, user_id: int) -> Any:
    query = select(ratings).filter_by(user_id=user_id, guild_id=guild_id, game=str(rating_list))
    return (await connection.execute(query.with_for_update())).first()


async def _apply_step(
    connection: AsyncConnection, row: Any, step: Step, games: int, **columns: object
) -> None:
    moved = {"mu": row.mu + step.mu, "sigma": row.sigma + step.sigma, "points": row.points + step.points}
    await connection.execute(
        update(ratings).where(_same_row(row)).values(games=row.games + games, **moved, **columns)
    )


async def _is_established(connection: AsyncConnection, row: Any, games: int) -> bool:
    if games < ESTABLISHING_GAMES:
        return False
    own, other, (game, season) = results.alias(), results.alias(), read_list(row.game)
    query = (
        select(func.count(other.c.user_id.distinct()))
        .select_from(own.join(other, and_(other.c.table_id == own.c.table_id, other.c.seat != own.c.seat)))
        .where(own.c.user_id == row.user_id, own.c.guild_id == row.guild_id, own.c.game == game)
        .where(own.c.rated_games > 0, other.c.rating_after.is_not(None))
    )
    if season:
        query = query.where(own.c.ended_at >= season.begins, own.c.ended_at < season.ends)
    # On a short list, everybody else is enough.
    others = select(ratings.c.user_id).filter_by(guild_id=row.guild_id, game=row.game)
    listed = await connection.execute(
        others.where(ratings.c.user_id != row.user_id).limit(ESTABLISHING_OPPONENTS)
    )
    return bool((await connection.execute(query)).scalar_one() >= max(1, len(listed.all())))


def _same_row(row: Any) -> ColumnElement[bool]:
    return and_(
        ratings.c.user_id == row.user_id, ratings.c.guild_id == row.guild_id, ratings.c.game == row.game
    )
