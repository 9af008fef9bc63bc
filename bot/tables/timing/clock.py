"""The time, and being called back later. The bot gives the table service Discord's time."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

EARLY_ALARM_SECONDS = 0.001
"""An alarm may go off this long before its time, so whatever is due within it counts as due."""


class Alarm(Protocol):
    """A callback that is waiting for its time."""

    def cancel(self) -> object: ...


class Clock(Protocol):
    """The only source of time for tables. Tests pass one that they move themselves."""

    def now(self) -> float:
        """Seconds since 1970."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm: ...


class SystemClock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, callback)
