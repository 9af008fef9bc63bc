"""What a finished game adds to its players' records, inside the transaction that ends it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import insert, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.schema import bests, dailies, ratings, results, tallies

_MODEL = PlackettLuce()
_STARTING_POINTS = 1000
_POINTS_PER_SKILL = 20


class Best(NamedTuple):
    """Lower is better. `hints` is the result's penalty, which weighs before the time."""

    hints: int
    millis: int


@dataclass(frozen=True, slots=True)
class Finisher:
    seat: int
    user_id: int
    name: str
    place: int
    won: bool
    tallies: Mapping[str, int]
    bests: Mapping[str, Best]


@dataclass(frozen=True, slots=True)
class Finish:
    table_id: int
    guild_id: int
    game: str
    at: float
    rated: bool
    finishers: tuple[Finisher, ...]
    daily: Mapping[str, int] | None = None
    """From `daily_score`, if this was a completed daily puzzle."""


def daily_score(penalty: int, mistakes: int, millis: int) -> dict[str, int]:
    return {"hints": penalty, "misses": mistakes, "millis": millis}


async def record_finish(database: Database, connection: AsyncConnection, finish: Finish) -> None:
    # Games that end together lock their shared players' rows in the same order, so they cannot deadlock.
    finishers = sorted(finish.finishers, key=lambda finisher: finisher.user_id)
    changes = await _rate(database, connection, finish, finishers) if finish.rated else {}
    for finisher in finishers:
        key = {"user_id": finisher.user_id, "guild_id": finish.guild_id, "game": finish.game}
        placed = {"seat": finisher.seat, "place": finisher.place, "won": finisher.won}
        await connection.execute(
            insert(results),
            {
                "table_id": finish.table_id,
                "ended_at": finish.at,
                **key,
                **placed,
                **changes.get(finisher.seat, {}),
            },
        )
        await _add_tallies(database, connection, key, finisher)
        await _keep_bests(database, connection, key, finisher)
    if finish.daily:
        await connection.execute(
            update(dailies).where(dailies.c.table_id == finish.table_id).values(dict(finish.daily))
        )


async def _add_tallies(
    database: Database, connection: AsyncConnection, key: Mapping[str, object], finisher: Finisher
) -> None:
    add = database.upsert(tallies)
    await connection.execute(
        add.on_conflict_do_update(
            index_elements=tallies.primary_key, set_={"value": tallies.c.value + add.excluded.value}
        ),
        [{**key, "name": name, "value": value} for name, value in sorted(finisher.tallies.items())],
    )


async def _keep_bests(
    database: Database, connection: AsyncConnection, key: Mapping[str, object], finisher: Finisher
) -> None:
    keep = database.upsert(bests)
    for name, best in sorted(finisher.bests.items()):
        await connection.execute(
            keep.on_conflict_do_update(
                index_elements=bests.primary_key,
                set_={"hints": keep.excluded.hints, "millis": keep.excluded.millis},
                where=tuple_(keep.excluded.hints, keep.excluded.millis)
                < tuple_(bests.c.hints, bests.c.millis),
            ),
            {**key, "name": name, **best._asdict()},
        )


async def _rate(
    database: Database, connection: AsyncConnection, finish: Finish, finishers: list[Finisher]
) -> dict[int, dict[str, int]]:
    """Update the ratings by finishing place, and return each seat's change."""
    here = (ratings.c.guild_id == finish.guild_id, ratings.c.game == finish.game)
    before = []
    for finisher in finishers:
        newcomer = database.upsert(ratings).values(
            user_id=finisher.user_id,
            guild_id=finish.guild_id,
            game=finish.game,
            name=finisher.name,
            games=0,
            **_columns(_MODEL.rating()),
        )
        await connection.execute(newcomer.on_conflict_do_nothing())
        current = select(ratings).where(*here, ratings.c.user_id == finisher.user_id).with_for_update()
        before.append((await connection.execute(current)).one())
    teams = [[_MODEL.rating(row.mu, row.sigma)] for row in before]
    after = _MODEL.rate(teams, ranks=[finisher.place for finisher in finishers])
    changes = {}
    for finisher, old, (new,) in zip(finishers, before, after, strict=True):
        await connection.execute(
            update(ratings)
            .where(*here, ratings.c.user_id == finisher.user_id)
            .values(name=finisher.name, games=old.games + 1, **_columns(new))
        )
        changes[finisher.seat] = {
            "rated_games": old.games + 1,
            "rating_before": old.points,
            "rating_after": _points(new),
        }
    return changes


def _columns(rating: PlackettLuceRating) -> dict[str, float]:
    return {"mu": rating.mu, "sigma": rating.sigma, "points": _points(rating)}


def _points(rating: PlackettLuceRating) -> int:
    # The mean alone: a cautious estimate would let a loss raise a newcomer's rating.
    return round(_STARTING_POINTS + _POINTS_PER_SKILL * (rating.mu - _MODEL.mu))
