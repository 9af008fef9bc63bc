"""People at many tables on the loopback stand-in, for the load benchmarks."""

import argparse
import asyncio
import os
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

from bot.engines.pieces import Move
from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.engines.twinwin.state import ACTIONS_PER_TURN, TURN_LIMIT
from support.alt_text import stacks
from support.standin import NoAnswer, Program, StandIn

CHANNELS_PER_SERVER = 10
AT_ONCE = 32
UPDATE = 7
FLOOR = ("-m", "benchmarks.floor")


class FloorTable:
    def __init__(self, people: list[Any], message: Any) -> None:
        self.people, self.message = people, message

    def press(self) -> Any:
        return self.people[0].press(self.message, "1")


class TwinWinTable:
    """Random moves that build nothing, so that the game goes on and every press is a plain move."""

    def __init__(self, people: list[Any], message: Any) -> None:
        self.message = message
        self.people = sorted(people, key=lambda person: f"{person.mention} to play" not in message.text)
        self.board = stacks(message.alt_texts[0])
        self.random = Random(message.alt_texts[0])
        self.moves = 0

    def press(self) -> Any:
        person, move = self.next_move()
        return person.press(self.message, str(move))

    def next_move(self) -> tuple[Any, Move]:
        moves = list(legal_moves(self.board))
        self.random.shuffle(moves)
        move = next(each for each in moves if not formations(move_top(self.board, each)))
        person = self.people[self.moves // ACTIONS_PER_TURN % 2]
        self.board, self.moves = move_top(self.board, move), self.moves + 1
        assert self.moves <= TURN_LIMIT * ACTIONS_PER_TURN, "too many presses for this many tables"
        return person, move


class Crowd:
    def __init__(self, discord: Any, program: Any, channels: list[Any]) -> None:
        self.discord, self.program, self.channels = discord, program, channels
        self.waiting: deque[FloorTable | TwinWinTable] = deque()
        self.unanswered = 0

    async def open_tables(self, count: int, floor: bool = False, pace: str = "live") -> None:
        channels = iter(self.channels[:count])

        async def keep_opening() -> None:
            for channel in channels:
                people = [self.discord.add_user(name) for name in ("first", "second")]
                if floor:
                    self.waiting.append(
                        FloorTable(people, (await people[0].command(channel, "floor")).message)
                    )
                else:
                    self.waiting.append(TwinWinTable(people, await self._start_game(channel, people, pace)))

        await together(keep_opening, 8)
        await self.quiet()

    async def _start_game(self, channel: Any, people: list[Any], pace: str) -> Any:
        await people[0].command(channel, "twinwin start", opponent=people[1], pace=pace)
        await self.discord.until(lambda: channel.messages)
        table = channel.messages[0]
        await people[1].press(table, "Join")
        await self.discord.until(lambda: table.alt_texts)
        return table

    async def slow_the_clocks(self) -> None:
        """So that no reminder falls into a measurement while a table waits for its next press."""
        for channel in (server.channels[0] for server in self.discord.guilds):
            manager = self.discord.add_user("manager", permissions=["manage_guild"])
            await manager.press((await manager.command(channel, "settings")).message, "Slower clocks: off")

    async def press(self) -> float:
        """Seconds from event to answer, at the table that has waited longest."""
        table = self.waiting.popleft()
        edits, started = table.message.edits, time.perf_counter()
        try:
            answer = await table.press()
        except NoAnswer:
            self.unanswered += 1
            return float("inf")
        latency = float(answer.latency)
        if answer.callback_type != UPDATE:  # A deferral is not the answer; and a refusal ends the run here.
            await self.discord.until(lambda: table.message.edits > edits)
            latency = time.perf_counter() - started
        self.waiting.append(table)
        return latency

    async def one_by_one(self, presses: int) -> list[float]:
        """Each press meets an idle process, as it does on a quiet server."""
        latencies = []
        for _ in range(presses):
            latencies.append(await self.press())
            await asyncio.sleep(0.008)
        return latencies

    async def flat_out(self, presses: int) -> float:
        """Presses a second, with a fixed number always in hand."""
        tickets, started = iter(range(presses)), time.perf_counter()

        async def keep_pressing() -> None:
            for _ in tickets:
                await self.press()

        await together(keep_pressing, AT_ONCE)
        return presses / (time.perf_counter() - started)

    async def at_rate(self, rate: float, seconds: float) -> list[float]:
        """Presses at random moments, whether or not earlier ones have been answered."""
        random, tasks, due = Random(0), [], time.perf_counter()
        for _ in range(int(rate * seconds)):
            due += random.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            tasks.append(asyncio.create_task(self.press()))
        return list(await asyncio.gather(*tasks))

    async def quiet(self) -> None:
        """Until the program has finished what it does after answering."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 0.015:
            before = now
            await asyncio.sleep(0.3)

    def cpu_seconds(self) -> float:
        """Of all the programs on this stand-in, without their search workers."""
        stats = (Path(f"/proc/{each.pid}/stat").read_text() for each in self.discord.programs)
        ticks = (int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
        return sum(ticks) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.program.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@asynccontextmanager
async def crowd(
    channels: int,
    *arguments: str,
    shards: int = 1,
    per_server: int = CHANNELS_PER_SERVER,
    limits: bool = False,
    latency: tuple[float, float] | None = None,
    **settings: Any,
) -> AsyncIterator[Crowd]:
    """A stand-in with empty channels, and the bot or another program connected to it.

    Without `limits` neither side keeps to Discord's global limit, so that tables open quickly.
    """
    settings |= {} if limits else {"MAX_REQUESTS_PER_SECOND": 100_000}
    async with StandIn(
        shards=shards,
        check_schema=False,
        check_commands=arguments != FLOOR,
        keep_files=False,
        history=None if limits else 2000,
        limits=limits,
        latency=latency,
    ) as discord:
        servers = [discord.add_guild() for _ in range(-(-channels // per_server))]
        places = [server.add_channel() for server in servers for _ in range(per_server)]
        async with Program(discord, *arguments, environment=settings) as program:
            yield Crowd(discord, program, places)


async def together(work: Callable[[], Awaitable[None]], copies: int) -> None:
    await asyncio.gather(*(work() for _ in range(copies)))


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def run_parts(description: str | None, parts: Mapping[str, Callable[[], Coroutine[Any, Any, bool]]]) -> None:
    """Runs all, or the one that `--only` names, and exits with status 1 if a target was missed."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    verdicts = [asyncio.run(part()) for name, part in parts.items() if only in (None, name)]
    raise SystemExit(not all(verdicts))
