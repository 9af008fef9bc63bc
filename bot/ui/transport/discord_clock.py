"""Discord's time, which is the only time that the bot uses.

Interactions carry Discord's timestamps, and its clients count down by them. On a host with a wrong clock,
presses would otherwise seem late, and calls quicker or slower than they were.
"""

import logging
import math
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp

from bot.tables.timing.clock import Alarm, Clock, SystemClock

log = logging.getLogger(__name__)

TOLERATED_SECONDS = 1
_ROUNDING_SECONDS = 0.002


class DiscordClock:
    """The host's clock, corrected by the times in Discord's answers and interactions.

    Each of those gives bounds for Discord's time, and this clock moves only as far as needed to lie within
    them. So a host that is right is never corrected, and a slow network cannot make it wrong.
    """

    def __init__(self, host: Clock) -> None:
        self._host = host
        self.is_real = type(host) is SystemClock
        """False in the demo and in tests that move time themselves, where Discord is simulated too."""
        # The real clock can be set while the bot runs, which must not move the games' clocks.
        self._steady = _seconds_since_boot if self.is_real else host.now
        self._offset = host.now() - self._steady()
        self._logged_error = 0.0

    def now(self) -> float:
        return self._steady() + self._offset

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        return self._host.call_later(seconds, callback)

    @property
    def host_error(self) -> float:
        """How many seconds the host's clock is ahead of Discord's; negative if it is behind."""
        return self._host.now() - self.now()

    @property
    def warning(self) -> str | None:
        """A message for the operator, if the host's clock is more than a second off."""
        error = self.host_error
        if abs(error) <= TOLERATED_SECONDS:
            return None
        return (
            f"This host's clock is {abs(error):.1f} s {'ahead of' if error > 0 else 'behind'} Discord's. "
            "Games use Discord's time, but log times are off. Switch on time synchronisation (NTP)."
        )

    def observe(self, earliest: float, latest: float = math.inf) -> None:
        """Correct the clock, given that Discord's time is now between `earliest` and `latest`."""
        now = self.now()
        self._offset += min(max(now, earliest), latest) - now
        if not (warning := self.warning):
            self._logged_error = 0
        elif abs(self.host_error - self._logged_error) > TOLERATED_SECONDS:
            self._logged_error = self.host_error
            log.warning(warning)

    def request_trace(self) -> aiohttp.TraceConfig:
        """For discord.py's `http_trace`, so that every answer from Discord is observed."""

        async def sent(_session: object, context: SimpleNamespace, _details: object) -> None:
            context.sent = self._steady()

        async def answered(
            _session: object, context: SimpleNamespace, details: aiohttp.TraceRequestEndParams
        ) -> None:
            # A gateway proxy would answer the handshake with its own host's time.
            if details.response.status != HTTPStatus.SWITCHING_PROTOCOLS and (
                stamped := answer_time_bounds(details.response.headers)
            ):
                # The answer was stamped at some moment since the request was sent.
                self.observe(stamped[0], stamped[1] + self._steady() - context.sent)

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(sent)
        trace.on_request_end.append(answered)
        return trace


def answer_time_bounds(headers: Mapping[str, str]) -> tuple[float, float] | None:
    """The earliest and latest time at which Discord can have stamped an answer, if its headers say."""
    reset, reset_after = headers.get("X-RateLimit-Reset", ""), headers.get("X-RateLimit-Reset-After", "")
    with suppress(ValueError):
        if "." in reset and "." in reset_after:  # Whole seconds may have been rounded either way.
            moment = float(reset) - float(reset_after)
            return moment - _ROUNDING_SECONDS, moment + _ROUNDING_SECONDS
        moment = parsedate_to_datetime(headers.get("Date", "")).timestamp()
        return moment, moment + 1
    return None


def _seconds_since_boot() -> float:
    """Unlike `time.monotonic` on Linux and macOS, this counts the time in which the machine was asleep."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
