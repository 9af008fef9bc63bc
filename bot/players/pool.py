"""Runs searches in a few worker processes, so that they never block the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from bot.players.protocol import AnyComputer, Level, SearchesInTime

log = logging.getLogger(__name__)

SEARCH_SECONDS = 0.7
"""With the pauses before them, two searches of this length fit a turn into 3 s."""
_SEARCHING_SHARE = 0.5
"""The rest of the time is for finishing the search's current step, and for the trip to the worker."""
_START_SECONDS = 1
ANALYSIS_SECONDS = 15

T = TypeVar("T")


class SearchPool:
    """Gets a computer's choice within a time limit, from a worker process if it needs a search."""

    def __init__(self, workers: int | None = None, patience: float = SEARCH_SECONDS) -> None:
        self._workers = workers or min(4, max(1, (os.cpu_count() or 1) - 1))
        self._timeout = patience
        self._executor: ProcessPoolExecutor | None = None
        self._starting: list[Future[int]] = []
        self._analysing = asyncio.Semaphore(max(1, self._workers - 1))
        self._choosing = 0
        self._has_chosen = asyncio.Event()

    def warm_up(self, computer: AnyComputer) -> None:
        """Start the workers if this computer needs them. They are not started before a game does."""
        if computer.searches:
            self._executor_for(computer)

    async def choose(self, computer: AnyComputer, view: Any, level: Level, seed: int) -> Any:
        """The computer's choice, or its fallback if the search crashes or is late."""
        self._choosing += 1
        try:
            if not computer.searches:
                return computer.choose(view, level, seed)
            self.warm_up(computer)
            starting = any(not started.done() for started in self._starting)
            patience = self._timeout + (_START_SECONDS if starting else 0)
            due, queue = time.monotonic() + patience, max(1, self._choosing / self._workers)
            async with asyncio.timeout(patience):
                return await self._run(partial(_search, computer, view, level, seed, due, queue), computer)
        except TimeoutError:
            log.warning("A search was late; the computer makes a simple move")
        except Exception as error:
            # The type alone: a message could quote the view, which holds the computer's goals.
            log.error("A search failed with %s; the computer makes a simple move", type(error).__name__)
            if isinstance(error, BrokenProcessPool):
                self.close()
        finally:
            self._choosing -= 1
            self._has_chosen.set()
        return computer.fallback(view)

    async def analyse(self, work: Callable[[], T], computer: AnyComputer | None = None) -> T:
        """Run work such as a review, once a worker has no computer's move to find. Raises `TimeoutError`.

        If this starts the workers, they are prepared for that computer.
        """
        async with asyncio.timeout(ANALYSIS_SECONDS), self._analysing:
            while self._choosing >= self._workers:
                self._has_chosen.clear()
                await self._has_chosen.wait()
            try:
                return await self._run(work, computer)
            except BrokenProcessPool:
                self.close()
                raise TimeoutError from None

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    def _executor_for(self, computer: AnyComputer | None) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _set_up_worker, (computer,))
            self._starting = [self._executor.submit(os.getpid) for _ in range(self._workers)]
        return self._executor

    async def _run(self, work: Callable[[], T], computer: AnyComputer | None) -> T:
        # Work waits in the executor, so that a worker takes the next without waiting for a busy event loop.
        return await asyncio.wrap_future(self._executor_for(computer).submit(work))


def _search(computer: AnyComputer, view: Any, level: Level, seed: int, due: float, queue: float) -> Any:
    """Runs in a worker. The longer the `queue` that it joined, the less of the time left it may take."""
    if (left := due - time.monotonic()) <= 0:
        raise TimeoutError
    if isinstance(computer, SearchesInTime):
        computer = computer.within(_SEARCHING_SHARE * left / queue)
    return computer.choose(view, level, seed)


def _set_up_worker(computer: AnyComputer | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if computer:
        computer.prepare()


def _end_with_parent() -> None:
    """A killed bot cannot stop its workers, so they watch for that themselves."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
