"""A clock that moves only when a test moves it."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime

NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


@dataclass(eq=False)
class Alarm:
    at: float
    callback: object
    pending: list = field(repr=False)

    def cancel(self):
        if self in self.pending:
            self.pending.remove(self)


class FakeClock:
    def __init__(self, now=NEW_YEAR):
        self.time = now
        self.pending = []
        self.armed = asyncio.Event()

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        if seconds <= 0:
            return asyncio.get_running_loop().call_soon(callback)
        self.pending.append(Alarm(self.time + seconds, callback, self.pending))
        self.armed.set()
        return self.pending[-1]

    async def advance(self, seconds, settle):
        """Fire the alarms on the way in order, awaiting `settle` for the work that each one starts."""
        until = self.time + seconds
        await settle()
        while (alarm := min(self.pending, key=lambda each: each.at, default=None)) and alarm.at <= until:
            self.time = max(self.time, alarm.at)
            alarm.cancel()
            alarm.callback()
            await settle()
        self.time = until


async def settled(tables):
    """Wait for the deadlines that have fired, and for those that they make due at once."""
    for _ in range(3):
        await asyncio.sleep(0)
        await tables.deadlines.idle()
