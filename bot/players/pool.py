"""Runs searches in a few worker processes, so that they take nothing from the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.players.protocol import AnyComputer, Level

log = logging.getLogger(__name__)

SEARCH_SECONDS = 0.7
"""With the pauses before them, two searches of this length fit a turn into 3 s."""
_START_SECONDS = 1
ANALYSIS_SECONDS = 15

T = TypeVar("T")


@dataclass
class _Analysis:
    """Other work, in the form of the one thing that workers run: a computer's choice."""

    work: Callable[[], Any]
    computer: AnyComputer | None
    searches: bool = True

    def prepare(self) -> None:
        if self.computer:
            self.computer.prepare()

    def pause(self, view: None, level: Level, seed: int) -> None:
        return None

    def choose(self, view: None, level: Level, seed: int) -> Any:
        return self.work()

    def fallback(self, view: None) -> Any:
        return None


class SearchPool:
    """Gets a computer's choice within a time limit, from a worker process if it needs a search."""

    def __init__(self, workers: int | None = None, patience: float = SEARCH_SECONDS) -> None:
        self._workers = workers or min(4, max(1, (os.cpu_count() or 1) - 1))
        self._patience = patience
        self._executor: ProcessPoolExecutor | None = None
        self._starting: list[Future[int]] = []
        self._free = asyncio.Semaphore(self._workers)
        self._analysing = asyncio.Semaphore(max(1, self._workers - 1))
        self._choosing = 0
        self._has_chosen = asyncio.Event()

    def warm_up(self, computer: AnyComputer) -> None:
        """Start the workers for a computer, if they are not running. Without such games there are none."""
        if computer.searches and self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _become_worker, (computer,))
            self._starting = [self._executor.submit(os.getpid) for _ in range(self._workers)]

    async def choose(self, computer: AnyComputer, view: Any, level: Level, seed: int) -> Any:
        """The computer's choice, or its fallback if the search crashes or is late."""
        self._choosing += 1
        try:
            if not computer.searches:
                return computer.choose(view, level, seed)
            self.warm_up(computer)
            starting = any(not started.done() for started in self._starting)
            async with asyncio.timeout(self._patience + (_START_SECONDS if starting else 0)):
                return await self._search(computer, view, level, seed)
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
        """Run a review or the like, once a worker has no computer's turn to take. Raises `TimeoutError`.

        If this starts the workers, they are prepared for that computer.
        """
        async with asyncio.timeout(ANALYSIS_SECONDS), self._analysing:
            while self._choosing >= self._workers:
                self._has_chosen.clear()
                await self._has_chosen.wait()
            try:
                outcome: T = await self._search(_Analysis(work, computer), None, Level.HARD, 0)
            except BrokenProcessPool:
                self.close()
                raise TimeoutError from None
        return outcome

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _search(self, computer: AnyComputer, view: Any, level: Level, seed: int) -> Any:
        # The queue is here and not in the executor, so that a search given up on never starts.
        await self._free.acquire()
        try:
            self.warm_up(computer)
            assert self._executor
            search = asyncio.wrap_future(self._executor.submit(computer.choose, view, level, seed))
        except BaseException:
            self._free.release()
            raise
        search.add_done_callback(self._free_worker)
        return await asyncio.shield(search)

    def _free_worker(self, search: asyncio.Future[Any]) -> None:
        self._free.release()
        if not search.cancelled():
            search.exception()  # Read, so that an abandoned search's error is not logged in full.


def _become_worker(computer: AnyComputer) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    computer.prepare()


def _end_with_parent() -> None:
    """A killed bot cannot stop its workers, so they watch for that themselves."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
