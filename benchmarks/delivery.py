"""Delivery under Discord's rate limits, with round trips of 100 to 600 ms."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.crowd import Crowd, crowd, run_parts, verdict
from support.standin import NoAnswer

LATENCY = (0.1, 0.6)
GAMES, PLAY_SECONDS = 400, 120
LOOK_SECONDS = 0.05
OVERLOADED = "than I can handle"


async def until(condition: Any, seconds: float) -> bool:
    """By looking now and then, since hundreds of watchers of every request would slow the stand-in down."""
    give_up = time.perf_counter() + seconds
    while not (met := bool(condition())) and time.perf_counter() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(LOOK_SECONDS)
    return met


class Challenger:
    """One person's game against the computer, with a move every 3 to 10 s."""

    def __init__(self, bot: Crowd, channel: Any, random: Random, level: str) -> None:
        self.person, self._channel, self._random = bot.discord.add_user("challenger"), channel, random
        self._level = level
        self.turns: list[float] = []
        self.turned_away = 0
        self.goals_after: float | None = None
        self._earlier = len(channel.messages)
        self._seen: tuple[Any, int, str] = (None, 0, "")

    @property
    def text(self) -> str:
        table = next(iter(self._channel.messages[self._earlier :]), None)
        if table and self._seen[:2] != (table, table.edits):
            self._seen = table, table.edits, table.text
        return self._seen[2]

    @property
    def is_over(self) -> bool:
        return any(sign in self.text for sign in (" wins", "A draw", "abandoned"))

    def _is_awaited(self) -> bool:
        return self.is_over or f"{self.person.mention} to play" in self.text or "stands!" in self.text

    async def play(self, stop_at: float) -> None:
        began = time.perf_counter()
        while not await self._start() and time.perf_counter() < stop_at:
            self.turned_away += 1
            await asyncio.sleep(self._random.uniform(3, 10))
        goals = asyncio.create_task(until(lambda: self.person.dm.messages, 120))
        goals.add_done_callback(lambda _: setattr(self, "goals_after", time.perf_counter() - began))
        while not self.is_over and time.perf_counter() < stop_at:
            if self._is_awaited():
                await asyncio.sleep(self._random.uniform(3, 10))
                await self._move()
            else:
                started = time.perf_counter()
                await until(self._is_awaited, 60)
                self.turns += [] if self.is_over else [time.perf_counter() - started]

    async def _start(self) -> bool:
        """False if it was refused as overload, which asks the person to try again."""
        start = self.person.command(self._channel, "twinwin start", computer=self._level)
        await until(lambda: self.text or any(OVERLOADED in each.text for each in start.written), 60)
        return not any(OVERLOADED in each.text for each in start.written)

    async def _move(self) -> None:
        table = self._seen[0]
        labels = [each.label for each in table.buttons if not each.disabled]
        if choices := [label for label in labels if "→" in label or label == "Not mine"]:
            edits = table.edits
            self.person.press(table, self._random.choice(choices))
            await until(lambda: table.edits > edits, 10)


async def against_computers(level: str = "medium") -> bool:
    async with crowd(GAMES, limits=True, latency=LATENCY) as bot:
        games: list[Challenger] = []
        stop_at = time.perf_counter() + PLAY_SECONDS

        async def keep_playing(index: int) -> None:
            random = Random(index)
            await asyncio.sleep(random.uniform(0, 10))
            while time.perf_counter() < stop_at:
                games.append(game := Challenger(bot, bot.channels[index], random, level))
                await game.play(stop_at)

        cpu = bot.cpu_seconds()
        await asyncio.gather(*map(keep_playing, range(GAMES)))
        cpu = (bot.cpu_seconds() - cpu) / (time.perf_counter() - stop_at + PLAY_SECONDS)
        await asyncio.sleep(3)
        discord, log = bot.discord, bot.program.output

    turns = [turn for game in games for turn in game.turns]
    copies = Counter(sum(bool(each.alt_texts) for each in game.person.dm.messages) for game in games)
    waits = [game.goals_after or 0 for game in games]
    simple, chosen = log.count("makes a simple move"), len(re.findall(r'seat=1 action=.*"(move|swap)"', log))
    refused = sum(game.turned_away for game in games)
    checks = [discord.statuses[429] < 20, set(copies) == {1}, median(turns) <= 3, simple < chosen / 100]
    print(f"{GAMES} tables against {level} for {PLAY_SECONDS} s: {len(games)} games")
    print(f"Starts refused as overload, and typed again: {refused} (none: {verdict(not refused)})")
    print(f"429s: {discord.statuses[429]} of {discord.statuses.total()} (under 20: {verdict(checks[0])})")
    print(f"Games by their number of goal DMs: {dict(copies)} (exactly 1: {verdict(checks[1])})")
    print(f"Goal DMs came after a median of {median(waits):.1f} s, and at most {max(waits):.1f} s")
    print(
        f"{len(turns)} computer turns: median {median(turns):.2f} s, 99th percentile "
        f"{quantiles(turns, n=100)[98]:.2f} s (median at most 3: {verdict(checks[2])})"
    )
    print(f"Simple moves in place of a search: {simple} of {chosen} (under 1%: {verdict(checks[3])})")
    print(f"CPU: {cpu:.0%} of a core. Inside the global limit: {dict(discord.limits.counted)}")
    return all(checks) and not refused


async def started_games(bot: Crowd, count: int) -> None:
    """Opened without latency and limits, so that all are young when the measurement begins."""
    limits, bot.discord.limits, bot.discord.latency = bot.discord.limits, None, None
    await bot.open_tables(count)
    await until(lambda: all(each.dm.messages for table in bot.waiting for each in table.people), 120)
    bot.discord.limits, bot.discord.latency = limits, LATENCY


async def reminders_after_a_stop() -> bool:
    async with crowd(300, limits=True) as bot:
        await started_games(bot, 300)
        await bot.program.terminate()
        await asyncio.sleep(46)
        await bot.program.start()
        await until(lambda: any(len(each.messages) > 1 for each in bot.channels), 60)
        first = time.perf_counter()
        await until(lambda: all(len(each.messages) > 1 for each in bot.channels), 60)
        seconds, counts = (
            time.perf_counter() - first,
            Counter(len(each.messages) - 1 for each in bot.channels),
        )
    met = set(counts) == {1} and bot.discord.statuses[429] < 20
    print(
        f"Games by their reminders after a 46 s stop: {dict(counts)}, within {seconds:.1f} s; "
        f"{bot.discord.statuses[429]} 429s (one each, under 20: {verdict(met)})"
    )
    return met


async def overload() -> bool:
    async with crowd(400, limits=True) as bot:
        await started_games(bot, 400)
        presses = []
        for step in range(20):
            for table in list(bot.waiting)[step % 4 * 100 :][:100]:
                presses.append(
                    table.press() if step < 4 else table.people[step % 2].press(table.message, "Goals")
                )
            await asyncio.sleep(0.05)
        for press in presses:
            with suppress(NoAnswer):
                await press
        await bot.quiet()

    def outcome(press: Any) -> str:
        text = press.written[-1].text if press.written else None
        if text is None or "database" in text:
            return "database" if text else "no answer"
        return "overloaded" if OVERLOADED in text else "played"

    outcomes = Counter(map(outcome, presses))
    refusals = [press.latency for press in presses if outcome(press) == "overloaded"]
    print(
        f"2,000 presses in a second: {dict(outcomes)}; median refusal {median(refusals or [0]):.1f} s "
        f"(none blames the database: {verdict(not outcomes['database'])})"
    )
    return not outcomes["database"]


PARTS: dict[str, Any] = {
    "computers": against_computers,
    "hard": partial(against_computers, "hard"),
    "reminders": reminders_after_a_stop,
    "overload": overload,
}

if __name__ == "__main__":
    run_parts(__doc__, PARTS)
