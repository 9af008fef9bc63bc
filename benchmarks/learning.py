"""What puzzles and reviews cost beside a plain move, and what 20 running reviews cost the moves."""

import argparse
import asyncio
import time
from functools import partial
from itertools import count
from random import Random
from statistics import median
from typing import Any

from benchmarks.crowd import Crowd, TwinWinTable, crowd, verdict
from bot.engines.twinwin.state import ACTIONS_PER_TURN, TURN_LIMIT
from support.alt_text import answer_to

TABLES, REVIEWERS, LONGEST_GAMES, ROUNDS = 100, 20, 5, 3
SECONDS_A_STEP = 1
"""A brisk reader, who opens another game's review after every few steps."""
STEPS_A_REVIEW = 5


class Pictures:
    """A message, as `answer_to` reads one."""

    def __init__(self, message: Any) -> None:
        self.text, self.alts = message.text, message.alt_texts


async def longest_twin_win(bot: Crowd) -> Any:
    """A hundred turns of random moves, which leave many wins to mark."""
    table = bot.waiting.pop()
    assert isinstance(table, TwinWinTable)
    while table.moves < TURN_LIMIT * ACTIONS_PER_TURN:
        await table.press()
        await asyncio.sleep(0.02)
    return table.message


async def longest_triovision(bot: Crowd, channel: Any) -> Any:
    person = bot.discord.add_user()
    message = (await person.command(channel, "triovision start", mode="solo", cards=60)).message
    while "Review" not in message.labels:
        call = answer_to(Pictures(message))
        await asyncio.sleep(0.04)
        command = "deadend" if call.dead_end else "stop"
        message = (
            await person.command(channel, command, card=call.card, move=", ".join(map(str, call.moves)))
        ).message
    return message


async def short_game(bot: Crowd) -> Any:
    table = bot.waiting.pop()
    for _ in range(24):
        await table.press()
    return (await table.people[0].command(table.message.channel, "leave")).message


async def timed(bot: Crowd, press: Any) -> tuple[float, Any]:
    """Until the result is there, and not only a deferral."""
    started = time.perf_counter()
    answer = await press()
    await bot.discord.until(lambda: answer.message.alt_texts)
    seconds = time.perf_counter() - started
    await asyncio.sleep(0.02)
    return seconds, answer.message


async def new_puzzle(bot: Crowd, kind: str) -> float:
    return (await timed(bot, partial(bot.discord.add_user().command, bot.channels[0], "puzzle", kind=kind)))[
        0
    ]


async def first_and_later_steps(bot: Crowd, games: list[Any]) -> tuple[float, float]:
    firsts, laters = [], []
    for game in games:
        reader = bot.discord.add_user()
        seconds, review = await timed(bot, partial(reader.press, game, "Review"))
        firsts.append(seconds)
        for label in ["Key moment"] * 10 + ["Next", "Back"] * 10:
            if any(each.label == label and not each.disabled for each in review.buttons):
                laters.append(float((await reader.press(review, label)).latency))
                await asyncio.sleep(0.02)
    return median(firsts), median(laters)


async def keep_reviewing(bot: Crowd, games: list[Any], numbers: Any, stop: asyncio.Event) -> None:
    reader = bot.discord.add_user()
    await asyncio.sleep(Random(reader.id).uniform(0, SECONDS_A_STEP * STEPS_A_REVIEW))
    while not stop.is_set():
        _, review = await timed(bot, lambda: reader.press(games[next(numbers) % len(games)], "Review"))
        for _ in range(STEPS_A_REVIEW):
            await asyncio.sleep(SECONDS_A_STEP)
            await reader.press(review, next(each.label for each in review.buttons if not each.disabled))


async def measure() -> bool:
    finished = 80  # More than the bot keeps reviews of, so that each is made anew.
    async with crowd(TABLES + finished + 2 * LONGEST_GAMES) as bot:
        await bot.slow_the_clocks()
        await bot.open_tables(TABLES + finished + LONGEST_GAMES, pace="relaxed")
        games = {
            "Twin Win": await asyncio.gather(*(longest_twin_win(bot) for _ in range(LONGEST_GAMES))),
            "Triovision": await asyncio.gather(
                *(longest_triovision(bot, each) for each in bot.channels[-LONGEST_GAMES:])
            ),
        }
        short = [await short_game(bot) for _ in range(finished)]
        cold = await new_puzzle(bot, "build")
        await bot.quiet()
        move, checks = median(await bot.one_by_one(200)), []
        print(f"A move: {1000 * move:.1f} ms. The first puzzle, which starts the workers: {cold:.1f} s")

        def report(name: str, seconds: float, most: int, base: float = move) -> None:
            checks.append(seconds <= most * base)
            ratio = f"{seconds / base:.2f} times (at most {most}: {verdict(checks[-1])})"
            print(f"{name}: {1000 * seconds:.1f} ms, {ratio}")

        for kind in ("build", "defend"):
            puzzles = [await new_puzzle(bot, kind) for _ in range(40)]
            report(f"A puzzle to {kind}", median(puzzles), 20)
            report("  the slowest of 40", max(puzzles), 20)
        for name, longest in games.items():
            first, later = await first_and_later_steps(bot, longest)
            report(f"{name}'s longest review, first step", first, 20)
            report("  later steps", later, 2)
        alone: list[float] = []
        beside: list[float] = []
        numbers = count()
        for _ in range(ROUNDS):
            alone += await bot.at_rate(10, seconds=8)
            stop = asyncio.Event()
            readers = asyncio.gather(*(keep_reviewing(bot, short, numbers, stop) for _ in range(REVIEWERS)))
            await asyncio.sleep(SECONDS_A_STEP * STEPS_A_REVIEW)
            beside += await bot.at_rate(10, seconds=10)
            stop.set()
            await readers
        report(f"A move beside {REVIEWERS} reviews", median(beside), 2, median(alone))
    return all(checks)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    raise SystemExit(not asyncio.run(measure()))
