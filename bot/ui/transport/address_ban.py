"""Stops every request while Discord has banned this host's address, since each could prolong the ban."""

import logging
from collections.abc import Callable
from http import HTTPStatus

import aiohttp
from aiohttp import hdrs

from bot.tables.timing.clock import Clock

log = logging.getLogger(__name__)

_DEFAULT_BAN_SECONDS = 60


class AddressBanned(aiohttp.ClientError):
    """The request has not been sent."""


class AddressBan:
    """Watches every request through aiohttp's `trace`. `on_change` is called when a ban begins or ends."""

    def __init__(self, clock: Clock, trace: aiohttp.TraceConfig, on_change: Callable[[], object]) -> None:
        self._clock = clock
        self._on_change = on_change
        self.is_on = False
        trace.on_request_start.append(self._refuse_while_on)
        trace.on_request_end.append(self._notice)

    async def _refuse_while_on(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if self.is_on and hdrs.UPGRADE not in request.headers:  # The ban does not cover the gateway.
            raise AddressBanned  # An error from a trace ends the request.

    async def _notice(self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
        """A ban is a 429 without the `Via` header that Discord's ordinary rate limits have."""
        headers = end.response.headers
        if end.response.status != HTTPStatus.TOO_MANY_REQUESTS or hdrs.VIA in headers or self.is_on:
            return
        stated = headers.get(hdrs.RETRY_AFTER, "").partition(".")[0]
        seconds = max(1, int(stated)) if stated.isdecimal() else _DEFAULT_BAN_SECONDS
        log.error(
            "Discord has banned this host's address. Nothing is sent for %d s, and clocks stand still. "
            "If other programs share the address, they may be the cause",
            seconds,
        )
        self._set(True)
        self._clock.call_later(seconds, lambda: self._set(False))

    def _set(self, is_on: bool) -> None:
        self.is_on = is_on
        self._on_change()
