"""Runs a keeper in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from contextlib import suppress

from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of
from bot.ui.transport.pacing import Withdrawn

log = logging.getLogger(__name__)


class BackgroundKeeper:
    """Keeps each slot in a task of its own, so that no message waits for another.

    It leaves the slot `but` alone. `done` is told of each slot whose task has ended, and how it failed.
    """

    def __init__(
        self,
        keeper: Keeper,
        but: str,
        spawn: Callable[[Coroutine[None, None, None]], object],
        done: Callable[[str, Failure | None], Awaitable[None]],
    ) -> None:
        self._keeper = keeper
        self._but = but
        self._spawn = spawn
        self._done = done
        self._outdated: dict[str, asyncio.Future[None]] = {}
        """For each slot that has a task: done when what the task is about to send is no longer wanted."""

    @property
    def owed(self) -> set[str]:
        """The slots that are not as declared yet."""
        return {*self._outdated, *self._keeper.plan()} - {self._but}

    def declare(self, declared: Mapping[str, Message]) -> None:
        """Start a task for each slot that needs one, also for those that failed before."""
        before, self._keeper.declared = self._keeper.declared, declared
        for slot, outdated in self._outdated.items():
            if _digest(before.get(slot)) != _digest(declared.get(slot)) and not outdated.done():
                outdated.set_result(None)
        for slot in set(self._keeper.record.posts.refused) - {*declared, self._but}:
            self._keeper.record.set_refused(slot, False)
        self._start(self._keeper.plan())

    def _start(self, slots: Iterable[str]) -> None:
        for slot in slots:
            if slot != self._but and slot not in self._outdated:
                self._outdated[slot] = asyncio.get_running_loop().create_future()
                self._spawn(self._run(slot))

    async def _run(self, slot: str) -> None:
        failure, owed = None, self.owed
        try:
            await self._keep(slot)
        except FAILURES as error:
            # The slot stays out of the log: that a seat was alerted would give its goal away.
            log.debug("A message in the background failed: %s", describe(error))
            failure = failure_of(error)
        except Exception:
            log.exception("A message in the background could not be drawn")
            self._keeper.record.set_refused(slot, True)
        finally:
            del self._outdated[slot]
        self._start(self.owed - owed)  # A message that this one has replaced is to be deleted.
        await self._done(slot, failure)

    async def _keep(self, slot: str) -> None:
        while True:
            outdated = self._outdated[slot] = asyncio.get_running_loop().create_future()
            with suppress(Withdrawn):
                return await self._keeper.keep(slot, outdated)


def _digest(message: Message | None) -> str | None:
    return message.digest if message else None
