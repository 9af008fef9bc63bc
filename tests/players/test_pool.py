import asyncio
import math
import os
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options
from bot.players.pool import SearchPool
from bot.players.protocol import Level
from bot.twinwin.computer.hard import Search
from bot.twinwin.computer.opponent import BUDGET, TwinWinComputer


class Searcher:
    """Does what the view says."""

    searches = True

    def prepare(self):
        pass

    def choose(self, view, level, seed):
        if isinstance(view, Path):
            view.touch()
        if view == "raise":
            raise ValueError("red tree")
        if view == "die":
            os._exit(1)
        if view == "dawdle":
            threading.Event().wait(3)
        return os.getpid()

    def fallback(self, view):
        return "simple"


class TimedSearcher(Searcher):
    """Gives the time that it was allowed."""

    def __init__(self, seconds=None):
        self.seconds = seconds

    def within(self, seconds):
        return TimedSearcher(seconds)

    def choose(self, view, level, seed):
        return self.seconds


def pid_after_a_moment():
    """Work that ended before it was awaited would let the next start with no turn in the queue yet."""
    threading.Event().wait(0.2)
    return os.getpid()


@pytest.fixture
def pool():
    pool = SearchPool(workers=1, patience=60)
    yield pool
    pool.close()


async def choose(pool, view):
    return await pool.choose(Searcher(), view, Level.HARD, 0)


async def test_searches_run_in_another_process_and_one_that_crashes_falls_back(pool, caplog):
    worker = await choose(pool, "think")
    assert worker not in (os.getpid(), "simple")
    assert [await choose(pool, "raise"), await choose(pool, "think")] == ["simple", worker]
    assert await choose(pool, "die") == "simple"
    assert await choose(pool, "think") not in (worker, os.getpid(), "simple")
    assert "red tree" not in caplog.text


async def test_searches_that_wait_together_share_the_time():
    pool = SearchPool(workers=1, patience=6000)

    allowed = await asyncio.gather(*(pool.choose(TimedSearcher(), None, Level.HARD, 0) for _ in range(5)))

    pool.close()
    assert allowed == pytest.approx([3000, 3000 / 2, 3000 / 3, 3000 / 4, 3000 / 5], rel=0.02)


async def test_a_worker_takes_the_next_search_while_the_event_loop_is_busy(pool, tmp_path):
    files = [tmp_path / name for name in "abc"]
    searches = asyncio.gather(*(choose(pool, file) for file in files))
    await asyncio.sleep(0)

    give_up = time.monotonic() + 30
    while not all(file.exists() for file in files):  # Without giving the loop a turn.
        assert time.monotonic() < give_up
        threading.Event().wait(0.01)

    assert "simple" not in await searches


def test_hard_with_no_time_looks_at_few_positions_and_with_enough_at_as_many_as_ever():
    state = TWIN_WIN.setup(1, [True, True], Options())
    view = TWIN_WIN.view(state, state.turn)
    searches = [Search(view, 0, BUDGET, seconds) for seconds in (0, 6000, math.inf)]

    actions = [search.best() for search in searches]

    hurried, timed, free = (search.outlook.positions for search in searches)
    assert 10 * hurried < timed == free
    assert actions[0] in TWIN_WIN.legal_actions(state, state.turn)
    assert TwinWinComputer().within(0).choose(view, Level.HARD, 0) == actions[0]


async def test_a_late_search_falls_back():
    pool = SearchPool(workers=1, patience=0.05)
    assert await choose(pool, "dawdle") == "simple"
    pool.close()


async def test_other_work_runs_in_a_worker_and_waits_for_every_computers_turn(pool):
    worker, order = await pool.analyse(os.getpid), []

    async def noting(name, work):
        order.append((name, await work))

    works = [("analysis", pool.analyse(pid_after_a_moment)) for _ in range(3)] + [
        ("turn", choose(pool, "think")) for _ in range(3)
    ]
    await asyncio.gather(*(noting(*each) for each in works))
    assert worker != os.getpid()
    assert order == [(name, worker) for name in ("analysis", "turn", "turn", "turn", "analysis", "analysis")]
    with pytest.raises(TimeoutError):
        await pool.analyse(partial(os._exit, 1))
    assert await pool.analyse(os.getpid) != worker
