"""Swiss events, knockouts and leagues: `python -m benchmarks.rounds`.

It times the pairing of each round beside the bare matching of as many players. Then it kills a process at
each single use of the database in an event of five, and compares the outcome with that of no kill.
"""

import argparse
import asyncio
import tempfile
import time
from itertools import combinations, count
from random import Random

import rustworkx

from benchmarks.crowd import verdict
from bot.community.tournaments import rounds, swiss
from bot.community.tournaments.tournament import Format, Tournament
from bot.config import parse_database_url
from bot.players.pool import SearchPool
from bot.store.database.connection import Database
from support.community.kills import IN_ROUNDS, ScriptedEvent
from support.community.rounds import played_round, seeded_event
from support.databases import migrated_sqlite

SIZES = (6, 12, 13, 24, 200)
SEEDS = 10
LONGEST_SECONDS = 1


def bare_matching(players: int) -> float:
    graph, random = rustworkx.PyGraph(), Random(1)
    graph.extend_from_weighted_edge_list(
        [(*each, random.randrange(10**6)) for each in combinations(range(players), 2)]
    )
    started = time.perf_counter()
    rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return time.perf_counter() - started


async def timed_pairing(event: Tournament, pool: SearchPool) -> tuple[float, float]:
    """How long a round takes to pair, and the longest that the event loop stood still meanwhile."""

    async def paired() -> None:
        rounds.with_next_round(event, await pool.analyse(swiss.search_for_pairs(event)), 1)

    started, stall = time.perf_counter(), 0.0
    pairing = asyncio.create_task(paired())
    while not pairing.done():
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        stall = max(stall, time.perf_counter() - before)
    return time.perf_counter() - started, stall


async def pair(players: int, pool: SearchPool) -> bool:
    times, repeats = [], 0
    for seed in range(SEEDS):
        event, random = seeded_event(players, Format.SWISS, rounds_asked=12), Random(seed)
        while rounds.has_next_round(event):
            times.append(await timed_pairing(event, pool))
            event = played_round(event, random)
        repeats += len(event.matches) - len({frozenset(each.players) for each in event.matches})
    longest, stall = map(max, zip(*times, strict=True))
    passed = longest < LONGEST_SECONDS and not repeats
    print(
        f"{players} players, {len(times)} rounds: {repeats} repeats; "
        f"the slowest took {1000 * longest:.0f} ms, {longest / bare_matching(players):.0f} bare matchings; "
        f"the loop stood for at most {1000 * stall:.0f} ms ({verdict(passed)})"
    )
    return passed


async def scripted(kind: str, lives: list[int]) -> tuple[object, int]:
    with tempfile.NamedTemporaryFile(suffix=".db") as file:
        file.write(migrated_sqlite())
        file.flush()
        database = Database(parse_database_url(f"sqlite:///{file.name}"))
        script = ScriptedEvent(database, lives=lives)
        event, tables = await script.run(5, **IN_ROUNDS[kind])
        await database.close()
    return ([(each.players, each.points, len(each.tables)) for each in event.matches], tables), script.kills


async def kill(kind: str) -> bool:
    (wanted, _), faults = await scripted(kind, []), 0
    for use in count():
        outcome, kills = await scripted(kind, [use])
        if not kills:
            break
        faults += outcome != wanted
    print(f"{kind}: killed at each of {use} uses of the database, {faults} faults ({verdict(not faults)})")
    return not faults


async def main(kills: bool) -> bool:
    pool = SearchPool(workers=1)
    seconds, _ = await timed_pairing(seeded_event(2, Format.SWISS), pool)
    print(f"The first pairing, which starts the worker: {seconds:.1f} s")
    passed = [await pair(each, pool) for each in SIZES]
    pool.close()
    return all([*passed, *[await kill(each) for each in (IN_ROUNDS if kills else ())]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-kills", action="store_true", help="they take minutes")
    raise SystemExit(not asyncio.run(main(not parser.parse_args().no_kills)))
