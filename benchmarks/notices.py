"""Relaxed tables that wait, and 10,000 notices that fall due in one minute, under Discord's rate limits."""

import asyncio
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import count
from statistics import median, quantiles

from benchmarks.copies import copy_tables
from benchmarks.crowd import Crowd, crowd, run_parts, verdict

ORIGINALS, WAITING, IDLE_SECONDS = 20, 100_000, 30
NOTICES, ONE_DM_IN = 10_000, 10
LIVE_TABLES, MOVES_A_SECOND = 100, 10
QUIET_SECONDS, LONGEST_SECONDS = 20, 480


async def open_unlimited(bot: Crowd, relaxed: int, live: int = 0) -> None:
    """Only the live tables stay in line to be pressed."""
    limits, bot.discord.limits = bot.discord.limits, None
    await bot.open_tables(relaxed, pace="relaxed")
    await bot.discord.until(lambda: all(len(each.messages) > 1 for each in bot.channels[:relaxed]), 60)
    bot.waiting.clear()
    bot.channels = bot.channels[relaxed:]
    await bot.open_tables(live)
    await bot.discord.until(
        lambda: all(each.dm.messages for table in bot.waiting for each in table.people), 60
    )
    bot.channels = bot.channels[live:]
    await bot.quiet()
    bot.discord.limits = limits


async def idle_cost(bot: Crowd) -> tuple[int, float]:
    """The requests of half a minute, and the share of a core."""
    await bot.program.start()
    await asyncio.sleep(3)
    await bot.quiet()
    requests, cpu = bot.discord.statuses.total(), bot.cpu_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    return bot.discord.statuses.total() - requests, (bot.cpu_seconds() - cpu) / IDLE_SECONDS


async def waiting() -> bool:
    async with crowd(WAITING, per_server=100) as bot:
        await open_unlimited(bot, ORIGINALS)
        await bot.program.terminate()
        _, few = await idle_cost(bot)
        await bot.program.terminate()
        tables = copy_tables(bot.program.folder / "twinvision.db", bot.channels)
        requests, many = await idle_cost(bot)
    met = requests == 0 and many <= 2 * few
    print(
        f"{tables} waiting tables: {requests} requests in {IDLE_SECONDS} s; {many:.2%} of a core, beside "
        f"{few:.2%} with {ORIGINALS} (no request, at most twice: {verdict(met)})"
    )
    return met


async def burst() -> bool:
    async with crowd(ORIGINALS + LIVE_TABLES + NOTICES, limits=True) as bot:
        discord, path = bot.discord, bot.program.folder / "twinvision.db"
        await open_unlimited(bot, ORIGINALS, LIVE_TABLES)
        await bot.program.terminate()
        channels, number, begins = bot.channels[:NOTICES], count(), time.time() + 25 + QUIET_SECONDS
        copy_tables(
            path, channels, lambda: discord.add_user().id, lambda: begins + 60 * next(number) / NOTICES
        )
        with closing(sqlite3.connect(path)) as sql, sql:
            readers = [
                user_id for (user_id,) in sql.execute("SELECT user_id FROM notices WHERE kind = 'last-call'")
            ]
            by_dm = readers[::ONE_DM_IN]
            sql.executemany("INSERT INTO preferences VALUES (?, 'dm', NULL)", [[each] for each in by_dm])
        places = [*channels, *(discord.users[each].dm for each in by_dm)]
        await bot.program.start()
        await asyncio.sleep(3)
        await bot.at_rate(
            MOVES_A_SECOND, max(1, begins - QUIET_SECONDS - time.time())
        )  # No turn may run out.
        quiet, busy = await bot.at_rate(MOVES_A_SECOND, QUIET_SECONDS), []
        cpu = bot.cpu_seconds()
        while sum(len(each.messages) for each in places) < NOTICES and time.time() < begins + LONGEST_SECONDS:
            busy.append(await bot.at_rate(MOVES_A_SECOND, 10))
        seconds = time.time() - begins
        cpu = (bot.cpu_seconds() - cpu) / seconds
        quiet += await bot.at_rate(MOVES_A_SECOND, QUIET_SECONDS)  # A move costs more later in a game.

    told = Counter(
        each.id
        for place in places
        for message in place.messages
        for each in message.pinged or place.recipients
    )
    copies, moves = Counter(told[each] for each in readers), [each for part in busy for each in part]
    slower, worst = median(moves) / median(quiet), max(map(median, busy)) / median(quiet)
    checks = [copies == {1: NOTICES}, discord.statuses[429] == 0, worst <= 2, not bot.unanswered]
    print(
        f"People by their number of notices: {dict(copies)}, within {seconds:.0f} s (1: {verdict(checks[0])})"
    )
    print(f"429s: {discord.statuses[429]} of {discord.statuses.total()} (none: {verdict(checks[1])})")
    print(
        f"Median move: quiet {1000 * median(quiet):.1f} ms, meanwhile {1000 * median(moves):.1f} ms, "
        f"{slower:.2f} times; in the worst 10 s {worst:.2f} times (at most 2: {verdict(checks[2])})"
    )
    print(
        f"99th percentile: quiet {1000 * quantiles(quiet, n=100)[98]:.0f} ms, meanwhile "
        f"{1000 * quantiles(moves, n=100)[98]:.0f} ms. Unanswered: {bot.unanswered}. CPU: {cpu:.0%} of a core"
    )
    return all(checks)


if __name__ == "__main__":
    run_parts(__doc__, {"waiting": waiting, "burst": burst})
