"""PostgreSQL: a move with the database 20 ms away, and two processes beside one.

TEST_POSTGRES_URL must name a server on which databases may be created.
"""

import asyncio
from statistics import mean, median

from benchmarks.crowd import Crowd, crowd, run_parts, verdict
from support.databases import NO_SERVER, SERVER, postgres_database
from support.standin import Program
from support.wire.proxy import Proxy

TABLES, ROUNDS = 400, 3
ROUND_TRIP = 0.02


async def seat(bot: Crowd) -> None:
    await bot.slow_the_clocks()
    await bot.open_tables(TABLES)
    await bot.flat_out(TABLES)


async def counted_moves(bot: Crowd, wire: Proxy, moves: int) -> tuple[float, float, float]:
    """A move's median seconds, and its mean round trips in all and before the answer, sweeps included."""
    times, before_answer, first = [], [], wire.round_trips
    for _ in range(moves):
        before = wire.round_trips
        times.append(await bot.press())
        before_answer.append(wire.round_trips - before)
        await asyncio.sleep(2 * ROUND_TRIP)
    return median(times), (wire.round_trips - first) / moves, mean(before_answer)


async def far_away() -> bool:
    with postgres_database() as url:
        async with Proxy(url).listening() as wire, crowd(TABLES, DATABASE_URL=wire.url) as bot:
            await seat(bot)
            near, _, _ = await counted_moves(bot, wire, 100)
            wire.round_trip = ROUND_TRIP
            far, in_all, before_answer = await counted_moves(bot, wire, 100)
            rate = median([await bot.flat_out(2 * TABLES) for _ in range(ROUNDS)])
    checks = [in_all <= 6 and before_answer <= 3, rate >= 100 and not bot.unanswered]
    print(f"Round trips: {in_all:.1f}, {before_answer:.1f} before its answer (6, 3: {verdict(checks[0])})")
    print(f"Median answer: {1000 * near:.1f} ms on loopback, {1000 * far:.1f} ms at 20 ms")
    print(f"Presses a second at 20 ms: {rate:.0f} (at least 100: {verdict(checks[1])})")
    return all(checks)


async def processes(count: int, round_trip: float) -> tuple[float, float]:
    """Presses a second, and the processes' CPU seconds for each."""
    with postgres_database() as url:
        async with Proxy(url).listening() as wire:
            settings = {"DATABASE_URL": wire.url if round_trip else url, "SHARD_COUNT": count}
            async with crowd(TABLES, shards=count, SHARD_IDS=0, **settings) as bot:
                for shard in range(1, count):
                    await Program(
                        bot.discord, environment=bot.program.environment | {"SHARD_IDS": shard}
                    ).start()
                await seat(bot)
                wire.round_trip, cpu = round_trip, bot.cpu_seconds()
                rate = median([await bot.flat_out(2 * TABLES) for _ in range(ROUNDS)])
                assert not bot.unanswered
                return rate, (bot.cpu_seconds() - cpu) / (2 * TABLES * ROUNDS)


async def two_beside_one() -> bool:
    for round_trip in (0, ROUND_TRIP):
        (one, one_cpu), (two, two_cpu) = [await processes(count, round_trip) for count in (1, 2)]
        print(
            f"At {1000 * round_trip:.0f} ms, presses a second: one process {one:.0f}, two {two:.0f}, "
            f"{two / one:.2f} times. CPU a press: {1000 * one_cpu:.1f} and {1000 * two_cpu:.1f} ms"
        )
    return True


PARTS = {"far": far_away, "processes": two_beside_one}

if __name__ == "__main__":
    if not SERVER:
        raise SystemExit(NO_SERVER)
    run_parts(__doc__, PARTS)
