"""The one way to Discord for every request but an interaction's first answer."""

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
    """A player is looking at the screen for it."""
    USUAL = 1
    REMINDER = 2
    TIDYING = 3


class Limit(Enum):
    """Discord's limits besides the global one, as requests in seconds.

    Each is one request under Discord's own, since discord.py holds back the answer that uses up a limit.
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
        # Apart, so that edits by token cannot hide that no DM or channel post gets through.
        self._token_stalls, self._other_stalls = StallMeter(), StallMeter()

    @property
    def stalled_seconds(self) -> float:
        """For how long Discord has taken none of the requests by token, or none of the others."""
        return max(self._token_stalls.seconds, self._other_stalls.seconds)

    def count(self, requests: int) -> None:
        """Count requests that have just been made past the outbox toward the global limit."""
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
            for _ in range(_TRIES - 1):
                try:
                    return await self._try(call, bucket, priority, unless, to_the_end)
                except TooManyRequests as error:
                    if failure_of(error) is not Failure.TEMPORARY or error.retry_after > PATIENCE_SECONDS:
                        raise
                    if not self._limiter_hit(error, bucket):
                        await asyncio.sleep(error.retry_after)
            return await self._try(call, bucket, priority, unless, to_the_end)

    async def _try(
        self,
        call: Callable[[], Awaitable[T]],
        bucket: Bucket | None,
        priority: Priority,
        unless: asyncio.Future[None] | None,
        to_the_end: bool,
    ) -> T:
        taken = await self._take_slots(bucket, priority, unless)

        def free_slots() -> None:
            while taken:
                taken.pop().used()

        async def send() -> T:
            _in_outbox.set(True)
            timer = (
                asyncio.get_running_loop().call_later(_SURELY_ARRIVED_SECONDS, free_slots) if taken else None
            )
            try:
                return await call()
            finally:
                free_slots()
                if timer:
                    timer.cancel()

        try:
            return await without_cancelling(send(), to_the_end)
        except TooManyRequests as error:
            self._hold_back(error, bucket)
            raise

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
                limiter.give_back()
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

    def _limiter_hit(self, error: TooManyRequests, bucket: Bucket | None) -> RateLimiter | None:
        return (self._global_limiter(bucket) if error.is_global else None) or self._limiter(bucket)

    def _hold_back(self, error: TooManyRequests, bucket: Bucket | None) -> None:
        metrics.RATE_LIMITED.labels("global" if error.is_global else "route").inc()
        if failure_of(error) is Failure.TEMPORARY and (limiter := self._limiter_hit(error, bucket)):
            if error.is_global and not limiter.paused_for:
                log.warning("Discord's global rate limit holds requests back for %.1f s", error.retry_after)
            limiter.pause(error.retry_after)


def _is_token(bucket: Bucket | None) -> bool:
    return bucket is not None and bucket.limit is Limit.TOKEN


async def without_cancelling(request: Awaitable[T], to_the_end: bool = False) -> T:
    """Await a request for up to `PATIENCE_SECONDS`. After that, or if the caller is cancelled, it runs on.

    A request that is cancelled inside discord.py can leave the library's locks closed for ever.
    """
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())  # Or asyncio would log it.
    async with asyncio.timeout(None if to_the_end else PATIENCE_SECONDS):
        return await asyncio.shield(task)


async def raise_429(_session: object, _context: object, details: aiohttp.TraceRequestEndParams) -> None:
    """For discord.py's `http_trace`. Left to itself, the library sleeps through a 429 and retries unpaced."""
    response = details.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and _in_outbox.get():
        raise TooManyRequests(response, await discord.http.json_or_text(response))
