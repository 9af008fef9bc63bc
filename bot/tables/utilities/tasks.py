"""Work that no caller awaits, kept track of so that a shutdown can wait for it."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


async def finish(tasks: set[asyncio.Task[Any]]) -> None:
    """Wait for tasks to end. If the wait is cancelled, so are they."""
    await asyncio.gather(*tasks, return_exceptions=True)


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def idle(self) -> None:
        """Wait until none is left, counting those that are spawned meanwhile."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def finish(self) -> None:
        """As `idle`, but cancelling the wait cancels the tasks too."""
        try:
            await self.idle()
        finally:
            for task in self._tasks:
                task.cancel()
            await finish(self._tasks)
