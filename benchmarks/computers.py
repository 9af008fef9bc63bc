"""The answer to a person's press, with and without 20 games against `hard` running beside it."""

import argparse
import asyncio
import time
from contextlib import suppress
from random import Random
from statistics import median
from typing import Any

from benchmarks.crowd import Crowd, crowd, verdict

GAMES, TABLES, ROUNDS = 20, 200, 3
SECONDS_A_MOVE = 2.5
"""A brisk person. Each game then asks for a computer's turn about every 7 s."""


async def play_hard(bot: Crowd, channel: Any, stop: asyncio.Event, turns: list[float]) -> None:
    person, random = bot.discord.add_user("challenger"), Random(channel.id)
    await asyncio.sleep(random.uniform(0, 2 * SECONDS_A_MOVE))
    while not stop.is_set():
        table = (await person.command(channel, "twinwin start", computer="hard")).message

        def waits_for_person(table: Any = table) -> bool:
            return any(
                sign in table.text for sign in (f"{person.mention} to play", "stands!", " wins", "draw")
            )

        while "Rematch" not in table.labels and not stop.is_set():
            if not waits_for_person():
                started = time.perf_counter()
                await bot.discord.until(waits_for_person, 30)
                turns.append(time.perf_counter() - started)
                continue
            await asyncio.sleep(SECONDS_A_MOVE)
            enabled = [button.label for button in table.buttons if not button.disabled]
            with suppress(IndexError):
                await person.press(
                    table, random.choice([each for each in enabled if "→" in each or each == "Not mine"])
                )
    await person.command(channel, "leave")


async def measure() -> bool:
    async with crowd(TABLES + GAMES) as bot:
        await bot.slow_the_clocks()
        await bot.open_tables(TABLES)
        await bot.flat_out(2 * TABLES)
        alone: list[float] = []
        beside: list[float] = []
        turns: list[float] = []
        for _ in range(ROUNDS):
            alone += await bot.at_rate(20, seconds=10)
            stop = asyncio.Event()
            games = asyncio.gather(*(play_hard(bot, each, stop, turns) for each in bot.channels[TABLES:]))
            await asyncio.sleep(2 * SECONDS_A_MOVE)
            beside += await bot.at_rate(20, seconds=30)
            stop.set()
            await games
        late = bot.program.output.count("A search was late")

    ratio = median(beside) / median(alone)
    print(
        f"Median answer: {1000 * median(alone):.1f} ms alone, {1000 * median(beside):.1f} ms beside "
        f"{GAMES} hard games, {ratio:.2f} times (at most 2: {verdict(ratio <= 2)})"
    )
    print(
        f"{len(turns)} computer turns: median {median(turns):.2f} s, longest {max(turns):.2f} s "
        f"(at most 3: {verdict(max(turns) <= 3)}); {late} late searches"
    )
    return ratio <= 2 and max(turns) <= 3


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    raise SystemExit(not asyncio.run(measure()))
