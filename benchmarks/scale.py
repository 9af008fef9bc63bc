"""1,000 open tables beside 100,000: answer time, start-up time, and memory over 100,000 presses.

The tables play at relaxed pace, so that they stay open while they wait. Of the 100,000, people open and press
5,000, which is more than any cache holds, and the others are copies in channels of their own. Both processes
see the same number of servers and channels.
"""

import argparse
import asyncio
import gc
import time
from statistics import median

from benchmarks.copies import copy_tables
from benchmarks.crowd import Crowd, crowd, verdict

FEW, PRESSED, MANY = 1000, 5000, 100_000
PER_SERVER = 100
PRESSES, SAMPLES = 100_000, 5
ROUNDS = 5


async def start_up(each: Crowd) -> float:
    """Seconds from starting the process to its first answer."""
    await each.program.terminate()
    gc.freeze()  # Or the stand-in's own collections of its 100,000 channels would be timed too.
    started = time.perf_counter()
    await each.program.start()
    await each.press()
    seconds = time.perf_counter() - started
    await asyncio.sleep(2.5)  # The library declares itself ready 2 s after the last server has come.
    await each.quiet()
    return seconds


def grows_little(name: str, rounds: list[list[float]]) -> bool:
    small, large = (1000 * median(column) for column in zip(*rounds, strict=True))
    met = large <= 1.2 * small
    growth = f"{large / small - 1:+.0%} (at most 20%: {verdict(met)})"
    print(f"{name}: {small:.1f} ms, then {large:.1f} ms, {growth}", flush=True)
    return met


async def compare_times(many: Crowd) -> bool:
    async with crowd(MANY, per_server=PER_SERVER) as few:
        await few.open_tables(FEW, pace="relaxed")
        both = (few, many)
        starts = [[await start_up(each) for each in both] for _ in range(ROUNDS)]
        for each in both:
            await each.flat_out(2 * FEW)
        # Every table is on its turn's first move, so both processes get the same kind of press.
        times = [[median(await each.one_by_one(200)) for each in both] for _ in range(ROUNDS)]
    return all([grows_little("Median answer", times), grows_little("Start-up", starts), not few.unanswered])


async def watch_memory(many: Crowd) -> bool:
    await start_up(many)
    memory = []
    for sample in range(1, SAMPLES + 1):
        await many.flat_out(PRESSES // SAMPLES)
        memory.append(many.megabytes())
        print(f"After {sample * PRESSES // SAMPLES} presses: {memory[-1]:.0f} MB", flush=True)
    small, flat = max(memory) < 160, memory[-1] <= 1.05 * memory[0]
    print(f"Under 160 MB: {verdict(small)}. Flat within 5%: {verdict(flat)}. Unanswered: {many.unanswered}")
    return small and flat


PARTS = {"times": compare_times, "memory": watch_memory}


async def measure(parts: list[str]) -> bool:
    async with crowd(MANY, per_server=PER_SERVER) as many:
        await many.open_tables(PRESSED, pace="relaxed")
        await many.program.terminate()
        print(copy_tables(many.program.folder / "twinvision.db", many.channels[PRESSED:]), "open tables")
        return all([await PARTS[part](many) for part in parts]) and not many.unanswered


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    raise SystemExit(not asyncio.run(measure([only] if only else list(PARTS))))
