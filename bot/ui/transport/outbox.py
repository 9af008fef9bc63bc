"""Paces every request to Discord, except an interaction's first answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from enum import Enum, IntEnum
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from bot import metrics
from bot.ui.transport.failures import Failure, failure_of
from bot.ui.transport.pacing import RateLimiter
from bot.ui.transport.stalls import StallMeter

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 40
"""Long, because Discord may still carry out a request that timed out, and overwrite a newer post."""
STALLED_SECONDS = 15
_TRIES = 5
_SURELY_ARRIVED_SECONDS = 2
"""A request without an answer frees its slots after this long, so that hung ones cannot take them all."""

_in_outbox = ContextVar("in_outbox", default=False)


class Priority(IntEnum):
    AWAITED = 0
    """A player is waiting to see the result."""
    USUAL = 1
    REMINDER = 2
    TIDYING = 3


class Limit(Enum):
    """Discord's limits besides the global one: what is counted, how many, and in how many seconds.

    Each is one below Discord's own, since discord.py delays the answer to a request that uses up a limit.
    """

    CHANNEL = ("posts and edits in a channel", 4, 5)
    REMOVALS = ("deletions in a channel", 4, 1)
    THREADS = ("new threads in a channel", 4, 5)
    TOKEN = ("requests with one interaction's token", 4, 2)


class Bucket(NamedTuple):
    """What a request counts toward: a limit, and the channel or token that it applies to."""

    limit: Limit
    key: int | str


class TooManyRequests(discord.HTTPException):
    """A 429, which the outbox handles in place of discord.py."""

    def __init__(self, response: aiohttp.ClientResponse, body: Any) -> None:
        details = body if isinstance(body, dict) else {}
        super().__init__(response, details)
        self.retry_after = float(details.get("retry_after") or response.headers.get("Retry-After") or 1)
        self.is_global = bool(details.get("global"))


class Outbox:
    """Paces requests under Discord's limits, the most urgent first, and waits out any 429.

    `per_second` is this process's share of the global limit. Without it nothing is paced, for a simulated
    Discord whose time stands still.
    """

    def __init__(self, per_second: float | None = None) -> None:
        slots = max(1, int(per_second or 1))
        self._global = RateLimiter(slots, max(1, slots / per_second)) if per_second else None
        self._limiters: dict[Bucket, RateLimiter] = {}
        self.backlog = 0
        """How many requests are waiting for their turn."""
        # Measured separately, so that working edits by token cannot hide failing DMs and channel posts.
        self._token_stalls, self._other_stalls = StallMeter(), StallMeter()

    @property
    def stalled_seconds(self) -> float:
        """For how long all requests by token, or all other requests, have failed to get through."""
        return max(self._token_stalls.seconds, self._other_stalls.seconds)

    def count(self, requests: int) -> None:
        """Count requests that have just been made without the outbox toward the global limit."""
        if self._global:
            self._global.count(requests)

    async def request(
        self,
        call: Callable[[], Awaitable[T]],
        bucket: Bucket | None = None,
        priority: Priority = Priority.AWAITED,
        unless: asyncio.Future[None] | None = None,
        to_the_end: bool = False,
    ) -> T:
        """Make one request through discord.py when its turn has come, and again after a 429.

        Raises `Withdrawn` if `unless` is done before then, or Discord's error. It raises `TimeoutError` if
        the answer takes too long, unless it is to wait `to_the_end`.
        """
        with (self._token_stalls if _is_token(bucket) else self._other_stalls).request():
            tries_left = _TRIES
            while True:
                slots = await self._take_slots(bucket, priority, unless)
                tries_left -= 1
                try:
                    return await without_cancelling(_send(call, slots), to_the_end)
                except TooManyRequests as error:
                    metrics.RATE_LIMITED.labels("global" if error.is_global else "route").inc()
                    if failure_of(error) is not Failure.TEMPORARY:
                        raise
                    is_paused = self._pause_limiter(error, bucket)
                    if not tries_left or error.retry_after > PATIENCE_SECONDS:
                        raise
                    if not is_paused:
                        await asyncio.sleep(error.retry_after)

    async def _take_slots(
        self, bucket: Bucket | None, priority: Priority, unless: asyncio.Future[None] | None
    ) -> list[RateLimiter]:
        taken: list[RateLimiter] = []
        self.backlog += 1
        try:
            for limiter in filter(None, (self._limiter(bucket), self._global_limiter(bucket))):
                if limiter.paused_for > PATIENCE_SECONDS:
                    raise discord.RateLimited(limiter.paused_for)
                await limiter.take(priority, unless)
                taken.append(limiter)
        except BaseException:
            for limiter in taken:
                limiter.release()
            raise
        finally:
            self.backlog -= 1
        return taken

    def _global_limiter(self, bucket: Bucket | None) -> RateLimiter | None:
        return None if _is_token(bucket) else self._global

    def _limiter(self, bucket: Bucket | None) -> RateLimiter | None:
        if bucket is None or self._global is None:
            return None
        if bucket not in self._limiters:
            _, slots, seconds = bucket.limit.value
            self._limiters[bucket] = RateLimiter(slots, seconds, partial(self._limiters.pop, bucket, None))
        return self._limiters[bucket]

    def _pause_limiter(self, error: TooManyRequests, bucket: Bucket | None) -> bool:
        """Pause the limiter whose limit was hit. Returns False if the request has no such limiter."""
        limiter = (self._global_limiter(bucket) if error.is_global else None) or self._limiter(bucket)
        if limiter:
            if error.is_global and not limiter.paused_for:
                log.warning("Discord's global rate limit holds requests back for %.1f s", error.retry_after)
            limiter.pause(error.retry_after)
        return limiter is not None


async def _send(call: Callable[[], Awaitable[T]], slots: list[RateLimiter]) -> T:
    def free_slots() -> None:
        while slots:
            slots.pop().release_later()

    _in_outbox.set(True)
    timer = asyncio.get_running_loop().call_later(_SURELY_ARRIVED_SECONDS, free_slots) if slots else None
    try:
        return await call()
    finally:
        free_slots()
        if timer:
            timer.cancel()


def _is_token(bucket: Bucket | None) -> bool:
    return bucket is not None and bucket.limit is Limit.TOKEN


async def without_cancelling(request: Awaitable[T], to_the_end: bool = False) -> T:
    """Await a request for up to `PATIENCE_SECONDS`. The request itself is never cancelled.

    A request that is cancelled inside discord.py can leave the library's locks held for ever.
    """
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())  # Or asyncio would log it.
    async with asyncio.timeout(None if to_the_end else PATIENCE_SECONDS):
        return await asyncio.shield(task)


async def raise_429(_session: object, _context: object, details: aiohttp.TraceRequestEndParams) -> None:
    """For discord.py's `http_trace`. Left to itself, the library sleeps through a 429 and retries unpaced."""
    response = details.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and _in_outbox.get():
        body = await response.json() if response.content_type == "application/json" else None
        raise TooManyRequests(response, body)  # An error from a trace ends the request.
