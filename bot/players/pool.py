"""Runs searches in a few worker processes, so that they take nothing from the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from bot.players.protocol import AnyComputer, Level

log = logging.getLogger(__name__)

SEARCH_SECONDS = 0.7
"""With the pauses before them, two searches of this length fit a turn into 3 s."""
_START_SECONDS = 1


class SearchPool:
    """Gets a computer's choice within a time limit, from a worker process if it needs a search."""

    def __init__(self, workers: int | None = None, patience: float = SEARCH_SECONDS) -> None:
        self._workers = workers or min(4, max(1, (os.cpu_count() or 1) - 1))
        self._patience = patience
        self._executor: ProcessPoolExecutor | None = None
        self._starting: list[Future[int]] = []
        self._free = asyncio.Semaphore(self._workers)

    def warm_up(self, computer: AnyComputer) -> None:
        """Start the workers for a computer, if they are not running. Without such games there are none."""
        if computer.searches and self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _become_worker, (computer,))
            self._starting = [self._executor.submit(os.getpid) for _ in range(self._workers)]

    async def choose(self, computer: AnyComputer, view: Any, level: Level, seed: int) -> Any:
        """The computer's choice, or its fallback if the search crashes or is late."""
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
        return computer.fallback(view)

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
