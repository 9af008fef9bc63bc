"""Personal bests. Every function works inside its caller's transaction."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.connection import Database
from bot.store.schema import bests


class Best(NamedTuple):
    """Lower is better. `hints` is the result's penalty, which weighs before the time."""

    hints: int
    millis: int


async def keep_bests(
    database: Database, connection: AsyncConnection, key: Mapping[str, object], made: Mapping[str, Best]
) -> None:
    """Store the results that beat the stored bests. `key` names the person, the server and the game."""
    keep = database.upsert(bests)
    for name, best in sorted(made.items()):
        await connection.execute(
            keep.on_conflict_do_update(
                index_elements=bests.primary_key,
                set_={"hints": keep.excluded.hints, "millis": keep.excluded.millis},
                where=tuple_(keep.excluded.hints, keep.excluded.millis)
                < tuple_(bests.c.hints, bests.c.millis),
            ),
            {**key, "name": name, **best._asdict()},
        )


async def drop_bests(
    connection: AsyncConnection, key: Mapping[str, object], made: Mapping[str, Best]
) -> None:
    """Delete the stored bests that are still these results."""
    for name, best in sorted(made.items()):
        await connection.execute(delete(bests).filter_by(**key, name=name, **best._asdict()))
