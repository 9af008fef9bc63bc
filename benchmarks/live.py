"""The live table beside the chat: the time to an update, sizes, memory for sockets, and fair races."""

import argparse
import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import aiohttp

from benchmarks.crowd import Crowd, TwinWinTable, crowd, verdict
from bot.config import parse_database_url
from bot.engines.twinwin.state import ACTIONS_PER_TURN, TURN_LIMIT
from bot.hosting.listening import allow_open_files
from bot.store.database.connection import Database
from bot.web.files import files, index
from bot.words.catalogue import catalogue
from support.databases import migrated_sqlite
from support.live.races import WINDOW, share_won_by_the_sooner
from support.live.room import LiveRoom, move_text
from support.wire.live import connected, link_for, live_settings

TABLES, ROUNDS, MOVES = 20, 6, 150
SOCKETS, RACES = 2000, 1000


class LiveTable:
    """Both of its people are on the page."""

    def __init__(self, table: TwinWinTable, pages: list[Any]) -> None:
        self.table, self.pages = table, pages
        self.heard = [len(page.texts) for page in pages]

    async def move(self) -> float:
        """Seconds from sending a move until the other player's update arrives."""
        person, move = self.table.next_move()
        mover, other = self.pages if person is self.table.people[0] else reversed(self.pages)
        board, started = other.frame["board"], time.perf_counter()
        sent = mover.begin(move_text(move))
        await other.until(lambda: other.frame["board"] != board)
        took = other.heard_at - started
        await mover.until(lambda: sent in mover.answers)
        return took

    def largest_update(self) -> int:
        return max(
            len(text.encode())
            for page, heard in zip(self.pages, self.heard, strict=True)
            for text in page.texts[heard:]
        )


async def links_to(table: Any) -> list[str]:
    return [await link_for(person, table.message.channel) for person in table.people]


async def go_live(stack: AsyncExitStack, http: aiohttp.ClientSession, links: list[str]) -> list[Any]:
    return [await stack.enter_async_context(connected(link, http=http)) for link in links]


async def times_and_sizes(bot: Crowd, stack: AsyncExitStack, http: aiohttp.ClientSession) -> list[bool]:
    await bot.open_tables(2 * TABLES + 1, pace="relaxed")
    tables: list[Any] = [bot.waiting.pop() for _ in range(TABLES + 1)]
    longest, *live = [LiveTable(each, await go_live(stack, http, await links_to(each))) for each in tables]
    in_chat, on_page = [], []
    for _ in range(ROUNDS):
        await bot.quiet()
        in_chat += await bot.one_by_one(MOVES)
        for number in range(MOVES):
            on_page.append(await live[number % TABLES].move())
            await asyncio.sleep(0.008)
    for _ in range(TURN_LIMIT * ACTIONS_PER_TURN):
        await longest.move()
        await asyncio.sleep(0.05)
    assert longest.pages[0].frame["phase"] == "ended"

    share, update = median(on_page) / median(in_chat), max(each.largest_update() for each in [longest, *live])
    picture = bot.waiting[0].message.files[0].size
    page = sum(len(file.compressed) for name, file in files().items() if name != "font.ttf")
    page += len(index(catalogue()).compressed)
    checks = [share <= 0.5, update < 2000, page < 60_000]
    for name, times in [("A press to its answer", in_chat), ("An action to the other page", on_page)]:
        print(
            f"{name}: median {1000 * median(times):.2f} ms, 99th {1000 * quantiles(times, n=100)[98]:.1f} ms"
        )
    print(f"The page takes {share:.2f} of the chat's time (at most 0.5: {verdict(checks[0])})")
    print(f"Largest update: {update} bytes, beside a picture's {picture} (under 2,000: {verdict(checks[1])})")
    print(f"The page, compressed, font aside: {page} bytes (under 60,000: {verdict(checks[2])})")
    return checks


async def memory(bot: Crowd, stack: AsyncExitStack, http: aiohttp.ClientSession) -> list[bool]:
    await bot.open_tables(SOCKETS // 2, pace="relaxed")
    links = [link for table in bot.waiting for link in await links_to(table)]
    await bot.quiet()
    before = bot.megabytes()
    pages = await go_live(stack, http, links)
    await asyncio.sleep(15)
    cpu = bot.cpu_seconds()
    await asyncio.sleep(15)
    added, busy = bot.megabytes() - before, (bot.cpu_seconds() - cpu) / 15
    is_met = added < 100 and all(page.frame and not page.closed for page in pages)
    print(f"{len(pages)} open sockets add {added:.0f} MB to {before:.0f} (under 100: {verdict(is_met)})")
    print(f"Idle, they take {busy:.0%} of a core")
    return [is_met]


async def races() -> list[bool]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "races.db").write_bytes(migrated_sqlite())  # noqa: ASYNC240
        database = Database(parse_database_url(f"sqlite:///{folder}/races.db"))
        async with LiveRoom(database, window=WINDOW, sweep=10**6) as room:
            near, far = await share_won_by_the_sooner(room, RACES)
        await database.close()
    is_met = min(near, far) >= 0.95
    print(f"The sooner player wins {near:.1%} when near, and {far:.1%} when far (95%: {verdict(is_met)})")
    return [is_met]


async def measure(only: str | None) -> bool:
    allow_open_files(2 * SOCKETS)
    checks = []
    for name, part in [("times", times_and_sizes), ("memory", memory)]:
        if only in (None, name):
            async with (
                crowd(SOCKETS // 2, **live_settings()) as bot,
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
                AsyncExitStack() as stack,
            ):
                checks += await part(bot, stack, http)
    return all(checks + (await races() if only in (None, "races") else []))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["times", "memory", "races"])
    raise SystemExit(not asyncio.run(measure(parser.parse_args().only)))
