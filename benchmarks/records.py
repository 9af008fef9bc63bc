"""What `/stats` and `/leaderboard` ask of the store, with 100,000 results and with a million.

All results are in one server, among 5,000 people, so each of them has ten times the history too.
`--database-urls` takes two empty databases in place of the temporary SQLite files.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from random import Random
from statistics import median

from sqlalchemy import insert, text

from benchmarks.crowd import verdict
from bot.config import parse_database_url
from bot.store import schema
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from bot.store.shards import Shards
from bot.store.store import Store

SIZES = (100_000, 1_000_000)
PEOPLE, GUILD, ROUNDS = 5000, 1 << 22, 300
GAMES = ("twinwin", "triovision")


async def fill(database: Database, results: int) -> None:
    random = Random(0)
    players = [{"user_id": user, "guild_id": GUILD, "game": game} for user in range(PEOPLE) for game in GAMES]
    games = results // len(players)
    async with database.transaction() as connection:
        for number in range(games):
            rated = {"rated_games": number + 1, "rating_before": 1000, "rating_after": 1000 + number}
            rows = [
                {
                    "table_id": number * len(players) + (index & ~2),  # Neighbours play each other.
                    "seat": player["user_id"] % 2,
                    "ended_at": number,
                    "place": 1,
                    "won": True,
                }
                | player
                | rated
                for index, player in enumerate(players)
            ]
            await connection.execute(insert(schema.results), rows)
        rating = {"name": "name", "mu": 25, "sigma": 1, "games": games}
        points = [player | rating | {"points": round(random.gauss(1000, 150))} for player in players]
        await connection.execute(insert(schema.ratings), points)
        totals = [player | {"name": name, "value": games} for player in players for name in ("games", "wins")]
        await connection.execute(insert(schema.tallies), totals)
        if not database.is_sqlite:
            await connection.execute(text("ANALYZE"))  # As the server would by itself before long.


async def stats(store: Store, user_id: int) -> None:
    for game in GAMES:
        assert (await store.records.record(GUILD, game, user_id)).history
    await store.dailies.streak(user_id, GUILD, 0)


async def leaderboard(store: Store, user_id: int) -> None:
    assert (await store.records.leaderboard(GUILD, GAMES[0], user_id, user_id % 20, 10)).own


async def history(store: Store, user_id: int) -> None:
    """Another player's, which adds the head-to-head score."""
    assert await store.history.games(GUILD, user_id, 0, 6)
    assert await store.history.head_to_head(GUILD, user_id ^ 1, user_id)


async def timed(query: Callable[[Store, int], Awaitable[None]], store: Store, user_id: int) -> float:
    started = time.perf_counter()
    await query(store, user_id)
    return time.perf_counter() - started


async def measure(urls: list[str]) -> bool:
    databases = [Database(parse_database_url(url)) for url in urls]
    for database, size in zip(databases, SIZES, strict=True):
        await migrate(database)
        await fill(database, size)
    stores, checks = [Store(database, Shards()) for database in databases], []
    for query in (stats, leaderboard, history):
        people = Random(1).sample(range(PEOPLE), ROUNDS)
        rounds = [[await timed(query, store, user_id) for store in stores] for user_id in people]
        small, large = (1000 * median(column) for column in zip(*rounds, strict=True))
        checks.append(large <= 2 * small)
        growth = f"{large / small:.2f} times (at most 2: {verdict(checks[-1])})"
        print(f"/{query.__name__}: {small:.2f} ms, then {large:.2f} ms, {growth}")
    for database in databases:
        await database.close()
    return all(checks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database-urls", nargs=2)
    with tempfile.TemporaryDirectory() as folder:
        given = parser.parse_args().database_urls
        raise SystemExit(
            not asyncio.run(measure(given or [f"sqlite:///{folder}/{size}.db" for size in SIZES]))
        )
