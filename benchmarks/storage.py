"""The bytes that a finished game of 30 moves takes, indexes included: `python -m benchmarks.storage`.

The real process plays a few rated games of each kind on the stand-in. Copies of their rows then fill an empty
database day by day, with and without each day's compaction, and the figure is its growth over the later days.
The floor is a game's rows as plain text, compressed by zlib, with no page, index or record around them.
PostgreSQL is measured too if TEST_POSTGRES_URL names a server. Exits with status 1 above the target.
"""

import asyncio
import os
import tempfile
import time
import zlib
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from statistics import mean
from typing import Any

from sqlalchemy import Table, insert, select, text

from benchmarks.crowd import verdict
from bot.config import parse_database_url
from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.store import schema
from bot.store.compaction.compactor import COMPACT_AFTER_SECONDS, Compactor
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from bot.store.shards import Shards
from support.databases import NO_SERVER, SERVER, postgres_database
from support.seeds import SEED_FILE, set_seed
from support.standin import ForkedProgram
from support.wire.match import Match
from support.wire.site import Site, open_site

TARGET_BYTES = 4000
MOVES, PLAYED = 30, 4
GAMES_A_DAY, FIRST_DAYS, MEASURED_DAYS = 50, 2, 6
THINKING_SECONDS = 0.7, 1.2
"""Quicker calls would leave a game unrated."""
NAMES = ("Ada Lovelace", "Bartholomew")
KEPT = (schema.tables, schema.actions, schema.attendance, schema.results)
"""What grows with the games. Ratings, tallies and bests grow with the players."""

Rows = Mapping[Table, Sequence[dict[str, Any]]]


async def twin_win(match: Match, random: Random) -> None:
    """Moves that build nothing, and then one player leaves."""
    await match.start()
    for _ in range(MOVES):
        await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        board = match.table.state.board
        move = random.choice([each for each in legal_moves(board) if not formations(move_top(board, each))])
        await match.on_turn.press(match.message, str(move))
        await match.advanced()
    await match.waiting.command(match.channel, "leave")


async def triovision(match: Match, random: Random) -> None:
    """Each move is a whole call, which wins a card."""
    await match.open("triovision start", cards=MOVES)
    for person, label in zip(reversed(match.people), ("Join", "Start"), strict=True):
        await person.press(match.message, label)
        await match.advanced()
    for _ in range(MOVES):
        await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        await match.answer_rightly(random.choice(match.people))
        await match.advanced()


GAMES = {"Twin Win": twin_win, "Triovision": triovision}


async def played(site: Site, play: Callable[[Match, Random], Awaitable[None]], seed: int) -> Rows:
    """The rows of one game, once its end has been posted."""
    match = Match(site, names=NAMES)
    await play(match, Random(seed))
    await site.settled(match.id, lambda table: table.is_final)
    rows = {}
    for table in KEPT:
        found = await site.database.rows(select(table).filter_by(**{id_column(table): match.id}))
        rows[table] = [row._asdict() for row in found]
    assert [bool(row["steps"]) for row in rows[schema.results]] == [True, True], "the game was not rated"
    return rows


def id_column(table: Table) -> str:
    return "id" if table is schema.tables else "table_id"


def floor(game: Rows) -> int:
    return len(
        zlib.compress(repr([tuple(row.values()) for table in KEPT for row in game[table]]).encode(), 9)
    )


async def add_copy(database: Database, game: Rows, table_id: int, random: Random) -> None:
    """It is among 200 people in 20 servers, and its interactions' ids are as irregular as Discord's."""
    guild_id = (1 << 60) + random.randrange(20)
    people = [row["user_id"] for row in game[schema.attendance]]
    others = dict(zip(people, random.sample(range(1 << 60, (1 << 60) + 200), len(people)), strict=True))
    async with database.transaction() as connection:
        for table in KEPT:
            rows = [row | {id_column(table): table_id} for row in game[table]]
            for row in rows:
                if "guild_id" in row:
                    row["guild_id"] = guild_id
                if "user_id" in row:
                    row["user_id"] = others[row["user_id"]]
                if row.get("interaction_id"):
                    row["interaction_id"] = table_id + (row["version"] << 35) + random.getrandbits(35)
            await connection.execute(insert(table), rows)


async def size(database: Database) -> int:
    """With free pages. PostgreSQL is vacuumed first, as its autovacuum would do."""
    if database.is_sqlite:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    else:
        await database.write(text("VACUUM"))
        query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
    return int((await database.rows(text(query)))[0][0])


async def bytes_a_game(url: str, games: Sequence[Rows], compacting: bool) -> float:
    database, random, sizes = Database(parse_database_url(url)), Random(0), []
    await migrate(database)
    table_id = games[0][schema.tables][0]["id"]
    for _ in range(FIRST_DAYS + MEASURED_DAYS):
        for number in range(GAMES_A_DAY):
            table_id += 1 << 42
            await add_copy(database, games[number % len(games)], table_id, random)
        if compacting:
            await Compactor(database).compact_finished(Shards(), time.time() + COMPACT_AFTER_SECONDS, pause=0)
        sizes.append(await size(database))
    await database.close()
    return (sizes[-1] - sizes[FIRST_DAYS - 1]) / (MEASURED_DAYS * GAMES_A_DAY)


@contextmanager
def sqlite_database() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/twinvision.db"


async def report(name: str, games: Sequence[Rows]) -> bool:
    least, checks = mean(map(floor, games)), []
    print(f"{name}, bytes for a game of {MOVES} moves. Floor: {least:.0f}")
    for label, empty in [
        ("SQLite", sqlite_database),
        *([("PostgreSQL", postgres_database)] if SERVER else []),
    ]:
        with empty() as plain_url, empty() as compacted_url:
            plain = await bytes_a_game(plain_url, games, compacting=False)
            kept = await bytes_a_game(compacted_url, games, compacting=True)
        checks.append(kept <= TARGET_BYTES)
        print(
            f"  {label}: {plain:.0f} as rows, {kept:.0f} compacted, {kept / least:.1f} times the floor "
            f"(at most {TARGET_BYTES}: {verdict(checks[-1])})"
        )
    return all(checks)


async def measure() -> bool:
    async with open_site(program=ForkedProgram, LOG_LEVEL="WARNING") as site:
        playing = [
            asyncio.gather(*(played(site, play, seed) for seed in range(PLAYED))) for play in GAMES.values()
        ]
        samples = await asyncio.gather(*playing)
    checks = [await report(name, games) for name, games in zip(GAMES, samples, strict=True)]
    if not SERVER:
        print(f"The other figure {NO_SERVER}")
    return all(checks)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as seeds:
        os.environ[SEED_FILE] = os.path.join(seeds, "seed")
        set_seed("storage")
        raise SystemExit(not asyncio.run(measure()))
