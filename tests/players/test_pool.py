import asyncio
import os
import threading
from functools import partial

import pytest

from bot.players.pool import SearchPool
from bot.players.protocol import Level


class Searcher:
    """Does what the view says."""

    searches = True

    def prepare(self):
        pass

    def choose(self, view, level, seed):
        if view == "raise":
            raise ValueError("red tree")
        if view == "die":
            os._exit(1)
        if view == "dawdle":
            threading.Event().wait(3)
        return os.getpid()

    def fallback(self, view):
        return "simple"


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


async def test_a_late_search_falls_back():
    pool = SearchPool(workers=1, patience=0.05)
    assert await choose(pool, "dawdle") == "simple"
    pool.close()


async def test_other_work_runs_in_a_worker_and_waits_for_every_computers_turn(pool):
    worker, order = await pool.analyse(os.getpid), []

    async def noting(name, work):
        order.append((name, await work))

    works = [("analysis", pool.analyse(os.getpid)) for _ in range(3)] + [
        ("turn", choose(pool, "think")) for _ in range(3)
    ]
    await asyncio.gather(*(noting(*each) for each in works))
    assert worker != os.getpid()
    assert order == [(name, worker) for name in ("analysis", "turn", "turn", "turn", "analysis", "analysis")]
    with pytest.raises(TimeoutError):
        await pool.analyse(partial(os._exit, 1))
    assert await pool.analyse(os.getpid) != worker
