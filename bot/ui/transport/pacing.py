"""Keeps requests under a rate limit before they are sent."""

import asyncio
import heapq
from collections.abc import Callable
from itertools import count


class Withdrawn(Exception):
    """A request was no longer wanted while it waited, and has not been sent."""


class RateLimiter:
    """Lets at most `slots` requests reach Discord in any `seconds`, the lowest priority number first.

    Discord counts a request when it arrives, which is at some time between its sending and its answer. So
    a slot is taken from the sending until `seconds` after the answer, and no delay can bunch requests up.
    """

    def __init__(self, slots: int, seconds: float, on_idle: Callable[[], object] = lambda: None) -> None:
        self._slots = slots
        self._seconds = seconds
        self._on_idle = on_idle
        self._taken = 0
        self._paused_until = 0.0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @property
    def paused_for(self) -> float:
        return max(0.0, self._paused_until - asyncio.get_running_loop().time())

    async def take(self, priority: int, unless: asyncio.Future[None] | None = None) -> None:
        """Wait for a slot. Raises `Withdrawn` if `unless` is done before one is free."""
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), granted))
        self._grant()
        if granted.done():
            return
        try:
            await asyncio.wait([granted, unless or granted], return_when=asyncio.FIRST_COMPLETED)
            if unless and unless.done():
                raise Withdrawn
        except BaseException:
            if not granted.cancel():
                self.release()
            raise

    def release_later(self) -> None:
        """Call this when a request has been answered. Its slot becomes free one period later."""
        asyncio.get_running_loop().call_later(self._seconds, self.release)

    def count(self, requests: int) -> None:
        """Count requests that have just been made without a slot."""
        self._taken += requests
        for _ in range(requests):
            self.release_later()

    def release(self) -> None:
        self._taken -= 1
        self._grant()

    def pause(self, seconds: float) -> None:
        """Grant no slot for this long, after a 429."""
        if seconds > self.paused_for:
            loop = asyncio.get_running_loop()
            self._paused_until = loop.time() + seconds
            loop.call_later(seconds, self._resume, self._paused_until)

    def _resume(self, paused_until: float) -> None:
        if paused_until == self._paused_until:
            self._paused_until = 0
            self._grant()

    def _grant(self) -> None:
        while self._waiting and self._taken < self._slots and not self._paused_until:
            granted = heapq.heappop(self._waiting)[-1]
            if not granted.cancelled():
                self._taken += 1
                granted.set_result(None)
        if not (self._taken or self._paused_until):
            self._on_idle()
