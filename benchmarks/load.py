"""A Twin Win move beside the floor: one press at a time, flat out, and at half of that rate."""

import argparse
import asyncio
import os
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.crowd import FLOOR, crowd, verdict

ROUNDS = 6


def disk_wait(folder: Path) -> float:
    """The median seconds for which this folder's disk makes a small, durable write wait."""
    times = []
    with open(folder / "probe", "wb", buffering=0) as file:
        for _ in range(100):
            file.write(bytes(16_384))
            started = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return median(times)


async def measure(tables: int) -> bool:
    async with crowd(tables, *FLOOR) as floor, crowd(tables) as bot:
        await floor.open_tables(tables, floor=True)
        await bot.slow_the_clocks()
        await bot.open_tables(tables)
        both = (floor, bot)
        for each in both:
            await each.flat_out(tables)

        rates: tuple[list[float], ...] = ([], [])
        times: tuple[list[float], ...] = ([], [])
        cpu, requests = [0.0, 0.0], 0
        for _ in range(ROUNDS):
            for index, each in enumerate(both):
                each.discord.requests.clear()
                times[index].extend(await each.one_by_one(150))
                requests += len(each.discord.requests) if each is bot else 0
                before = each.cpu_seconds()
                rates[index].append(await each.flat_out(tables))
                await each.quiet()
                cpu[index] += (each.cpu_seconds() - before) / (ROUNDS * tables)
        disk = disk_wait(bot.program.folder)
        half = median(rates[1]) / 2
        steady = await bot.at_rate(half, seconds=30)

    slower, share = median(times[1]) / median(times[0]), median(rates[1]) / median(rates[0])
    late = sum(latency >= 3 for latency in steady)
    checks = [requests == len(times[1]), slower <= 2, share >= 0.35, late == 0]
    print(f"{tables} open tables")
    print(f"Requests a move: {requests / len(times[1]):.2f} (1: {verdict(checks[0])})")
    print(
        f"Median answer: floor {1000 * median(times[0]):.2f} ms, bot {1000 * median(times[1]):.2f} ms, "
        f"{slower:.2f} times the floor's (at most 2: {verdict(checks[1])})"
    )
    print(
        f"Presses a second: floor {median(rates[0]):.0f}, bot {median(rates[1]):.0f}, "
        f"{share:.2f} of the floor's (at least 0.35: {verdict(checks[2])})"
    )
    print(f"The disk's own wait: {1000 * disk:.2f} ms, or {disk / median(times[0]):.2f} floors")
    print(f"CPU a press: floor {1000 * cpu[0]:.2f} ms, bot {1000 * cpu[1]:.2f} ms")
    print(
        f"At {half:.0f} a second: 99th percentile {1000 * quantiles(steady, n=100)[98]:.0f} ms, "
        f"{late} of {len(steady)} over 3 s (none: {verdict(checks[3])})"
    )
    return all(checks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    raise SystemExit(not asyncio.run(measure(parser.parse_args().tables)))
