"""Whether `/forgetme`, an export or a daily backup delays other people's moves, on SQLite.

The player has 2,000 finished games, ten times the usual 200. The database also holds 100,000 results and
200 MB of replays. Each figure stands beside its floor: the same moves just before, with nothing else.
"""

import asyncio
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.crowd import verdict
from benchmarks.records import fill
from bot.config import parse_database_url
from bot.engines.protocol import Leave
from bot.engines.twinwin.state import Options, Swap
from bot.hosting.backups import DailyBackups
from bot.store.database.backup_folder import BackupFolder
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from bot.tables.requests import Opening
from bot.tables.table import Sitter, Venue
from bot.tables.timing.clock import SystemClock
from support.community.room import CommunityRoom
from support.room import GUILD

HEAVY, GAMES = 10**17, 2000
REPLAYS, REPLAY_BYTES = 1000, 200_000
FLOOR_SECONDS, MEAN_GAP_SECONDS = 5, 0.02
MOST_MEDIAN_RATIO, MOST_ADDED_MS = 1.5, 20
"""What "delays no move" allows: the median's ratio to the floor, and what the 99th percentile may gain."""
MOST_ANSWER_MOVES = 3


async def fill_history(room: CommunityRoom) -> None:
    random = Random(0)
    for number in range(GAMES):
        sitters = [Sitter(HEAVY, "heavy"), Sitter(HEAVY + 1 + number % 50, "other")]
        opening = Opening("twinwin", Options(), Venue(GUILD, 1), start_at_once=True)
        table = await room.act(HEAVY, await room.tables.open_for(str(number), sitters, opening), Leave())
        if number < REPLAYS:
            await room.store.games.keep_replay(table.id, random.randbytes(REPLAY_BYTES), time.time())


async def moves_during(room: CommunityRoom, work: Awaitable[object]) -> list[float]:
    """The milliseconds from each move's arrival to its commit, with any wait for the event loop."""
    random, times, table, working = Random(1), [], await room.twin_win(), asyncio.ensure_future(work)
    while not working.done():
        if table.closing:
            table = await room.twin_win()
        gap = random.uniform(0, 2 * MEAN_GAP_SECONDS)
        arrives = time.perf_counter() + gap
        await asyncio.sleep(gap)
        table = await room.tables.act(room.press(table.seats[table.state.turn].user_id), table.id, Swap(0))
        times.append(1000 * (time.perf_counter() - arrives))
        await room.show(table)
    working.result()
    await room.tables.act_unasked(table.id, Leave(), room.press(1))
    return times


async def compare(room: CommunityRoom, name: str, work: Awaitable[object]) -> tuple[bool, float]:
    """Whether the work delays no move, and the floor's median."""
    floor, started = await moves_during(room, asyncio.sleep(FLOOR_SECONDS)), time.perf_counter()
    during = await moves_during(room, work)
    seconds = time.perf_counter() - started
    ratio, (usual_99, slow_99) = (
        median(during) / median(floor),
        (percentile_99(each) for each in (floor, during)),
    )
    met = ratio <= MOST_MEDIAN_RATIO and slow_99 - usual_99 <= MOST_ADDED_MS
    print(
        f"{name} ({seconds:.1f} s, {len(during)} moves): median {median(during):.1f} ms "
        f"beside {median(floor):.1f}, {ratio:.2f} times (at most {MOST_MEDIAN_RATIO}); 99th percentile "
        f"{slow_99:.1f} ms beside {usual_99:.1f} (at most {MOST_ADDED_MS} more): {verdict(met)}"
    )
    return met, median(floor)


def percentile_99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def back_up(folder: BackupFolder) -> None:
    backups = DailyBackups(folder)
    running = asyncio.create_task(backups.run())
    while not (folder.dailies() or backups.has_failed):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    running.cancel()
    assert not backups.has_failed


async def measure(path: Path) -> bool:
    database, answer_ms = Database(parse_database_url(f"sqlite:///{path}")), []
    await migrate(database)
    await fill(database, 100_000)
    async with CommunityRoom(database, clock=SystemClock(), sweep=2) as room:
        forgetting = room.community.forgetting

        async def forget() -> None:
            """As the button does, which answers after the request."""
            started = time.perf_counter()
            await forgetting.request(HEAVY)
            answer_ms.append(1000 * (time.perf_counter() - started))
            await forgetting.begin(HEAVY)
            while not await forgetting.is_done(HEAVY):  # noqa: ASYNC110
                await asyncio.sleep(1)

        await fill_history(room)
        backup, _ = await compare(room, "backup", back_up(BackupFolder(path, path.with_name("backups"), 1)))
        export, _ = await compare(room, "export", room.community.export(HEAVY))
        forgotten, move_ms = await compare(room, "/forgetme", forget())
        assert not await room.store.games.ids_mentioning(HEAVY)
    await database.close()
    answers = answer_ms[0] <= MOST_ANSWER_MOVES * move_ms
    print(
        f"/forgetme can answer after {answer_ms[0]:.1f} ms, {answer_ms[0] / move_ms:.2f} times a move "
        f"(at most {MOST_ANSWER_MOVES}: {verdict(answers)})"
    )
    return backup and export and forgotten and answers


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not asyncio.run(measure(Path(folder, "twinvision.db"))))
