"""Other people's answers while one person floods the bot, beside their answers when all is quiet."""

import asyncio
import multiprocessing
import resource
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from typing import Any

from benchmarks import flooders
from benchmarks.crowd import UPDATE, Crowd, crowd, run_parts, verdict
from support.standin import NoAnswer
from support.wire.live import link_for, live_settings

TABLES, PRESSES_A_SECOND, SECONDS = 160, 15, 8
WATCHERS, HINTS_A_SECOND = 100, 150
_LEAD_SECONDS = 3
"""A flood begins this long before the presses, and outlasts them."""
_OPEN_FILES = 1024

Prepare = Callable[[Crowd, str], Awaitable[Callable[[], Awaitable[None]]]]


async def press(bot: Crowd) -> float | None:
    """The seconds to the new position; `None` for a refusal, or no answer. Each table is pressed once."""
    table = bot.waiting.popleft()
    before, started = table.message.alt_texts, time.perf_counter()
    try:
        answer = await table.press()
        if answer.callback_type == UPDATE:
            return float(answer.latency)
        await bot.discord.until(lambda: table.message.alt_texts != before, SECONDS)
    except (NoAnswer, TimeoutError):
        return None
    return time.perf_counter() - started


async def steadily(work: Callable[[], Awaitable[Any]], rate: float, seconds: float) -> list[Any]:
    tasks, began = [], time.perf_counter()
    for number in range(int(rate * seconds)):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        tasks.append(asyncio.ensure_future(work()))
    return list(await asyncio.gather(*tasks))


async def on_the_port(flood: flooders.Flood, bot: Crowd, address: str) -> Callable[[], Awaitable[None]]:
    watchers = [bot.discord.add_user("watcher") for _ in range(WATCHERS if flood is flooders.toggles else 0)]
    links = [await link_for(each, bot.waiting[0].message.channel) for each in watchers]
    seconds = SECONDS + 2 * _LEAD_SECONDS
    process = multiprocessing.get_context("spawn").Process(
        target=flooders.run, args=(flood, address, links, seconds)
    )

    async def run() -> None:
        process.start()
        await asyncio.to_thread(process.join)
        assert process.exitcode == 0

    return run


async def hints(bot: Crowd, address: str) -> Callable[[], Awaitable[None]]:
    person, channel = bot.discord.add_user("impatient"), bot.channels[TABLES]
    table = (await person.command(channel, "twinwin start", computer="hard", pace="relaxed")).message
    while f"{person.mention} to play" not in table.text:  # The computer has the first turn.
        await person.command(channel, "leave")
        table = (await person.command(channel, "twinwin start", computer="hard", pace="relaxed")).message
    await person.press(table, "Hint")  # It starts the workers.

    async def ask() -> None:
        await asyncio.gather(person.press(table, "Hint"), return_exceptions=True)

    async def run() -> None:
        await steadily(ask, HINTS_A_SECOND, SECONDS + 2 * _LEAD_SECONDS)

    return run


async def measure(name: str, prepare: Prepare) -> bool:
    settings = live_settings()
    async with crowd(TABLES + 1, MAX_LIVE_CONNECTIONS=256, **settings) as bot:
        resource.prlimit(bot.program.pid, resource.RLIMIT_NOFILE, (_OPEN_FILES, _OPEN_FILES))
        await bot.open_tables(TABLES, pace="relaxed")
        flood = await prepare(bot, settings["PUBLIC_URL"])
        await bot.flat_out(TABLES)
        await bot.quiet()
        quiet = median(await bot.at_rate(PRESSES_A_SECOND, SECONDS))
        logged, cpu, began = len(bot.program.output), bot.cpu_seconds(), time.perf_counter()
        flooding = asyncio.ensure_future(flood())
        await asyncio.sleep(_LEAD_SECONDS)
        times = await steadily(partial(press, bot), PRESSES_A_SECOND, SECONDS)
        await flooding
        busy = (bot.cpu_seconds() - cpu) / (time.perf_counter() - began)
        logged = len(bot.program.output) - logged

    refused, flooded = times.count(None), median(each or SECONDS for each in times)
    is_met = flooded <= 3 * quiet and not refused
    print(
        f"{name}: median {1000 * flooded:.1f} ms beside {1000 * quiet:.1f}, {flooded / quiet:.2f} times; "
        f"{refused} of {len(times)} refused (at most 3 times, and none: {verdict(is_met)}). "
        f"{busy:.0%} of a core, {logged / 1000:.0f} KB of log"
    )
    return is_met


FLOODS: dict[str, Prepare] = {
    "pings": partial(on_the_port, flooders.pings),
    "silence": partial(on_the_port, flooders.silence),
    "toggles": partial(on_the_port, flooders.toggles),
    "hints": hints,
}

if __name__ == "__main__":
    run_parts(__doc__, {name: partial(measure, name, prepare) for name, prepare in FLOODS.items()})
