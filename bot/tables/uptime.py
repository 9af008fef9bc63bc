"""Keeps the bot's own downtime from counting against anybody."""

import asyncio

from bot.store.uptime import Outage, UptimeStore
from bot.tables.clock import Clock

_LONGEST_RESPITE_SECONDS = 120
_REMEMBER_SECONDS = 30 * 24 * 3600


class Uptime:
    """Records outages, and extends deadlines by them.

    A heartbeat needs both Discord and the database, so a gap between two heartbeats is an outage.
    """

    def __init__(self, store: UptimeStore, clock: Clock, longest_gap: float) -> None:
        self._store = store
        self._clock = clock
        self._longest_gap = longest_gap
        self._outages: list[Outage] = []
        self._last_beat: float | None = None
        self._interrupted = True
        self._interruptions = 0
        self._beating = asyncio.Lock()
        self.connected = False

    async def load(self) -> None:
        self._outages = await self._store.outages()
        self._last_beat = await self._store.last_heartbeat()

    def set_connected(self, connected: bool) -> None:
        self.connected = connected
        if not connected:
            self.note_failure()

    @property
    def is_up(self) -> bool:
        """Whether every outage so far is on record, so that deadlines can be trusted."""
        if self._interrupted or self._last_beat is None:
            return False
        return self._clock.now() - self._last_beat <= self._longest_gap

    def note_failure(self) -> None:
        self._interrupted = True
        self._interruptions += 1

    async def beat(self) -> None:
        async with self._beating:  # Two at once would each record the same outage.
            if self.connected:
                await self._beat()

    async def _beat(self) -> None:
        now, interruptions = self._clock.now(), self._interruptions
        outage = None if self.is_up or self._last_beat is None else Outage(self._last_beat, now)
        await self._store.beat(now, outage)
        self._last_beat, self._interrupted = now, self._interruptions > interruptions
        if outage:
            self._outages = [
                *(each for each in self._outages if each.ended > now - _REMEMBER_SECONDS),
                outage,
            ]

    def deadline(self, since: float, seconds: float) -> float:
        """When a countdown ends, outages added. After one, it leaves people time to see that play goes on."""
        due = since + seconds
        for began, ended in self._outages:
            if began <= due and ended > since:
                lost = ended - max(began, since)
                due = max(due + lost, ended + min(seconds, lost, _LONGEST_RESPITE_SECONDS))
        return due

    def time_up(self, since: float, until: float) -> float:
        """How much of a stretch of time the bot was working."""
        lost = sum(max(0.0, min(ended, until) - max(began, since)) for began, ended in self._outages)
        return max(0.0, until - since - lost)
