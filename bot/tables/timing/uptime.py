"""Keeps the bot's own downtime from counting against anybody."""

import asyncio
import math

from bot.store.schema import NO_GUILD
from bot.store.uptime import Outage, UptimeStore
from bot.tables.platform import Platform
from bot.tables.timing.clock import Clock

_LONGEST_NOTICE_SECONDS = 120
_REMEMBER_SECONDS = 30 * 24 * 3600


class Uptime:
    """Records outages, and extends deadlines by them.

    A heartbeat needs both Discord and the database, so a gap between two heartbeats is an outage.
    """

    def __init__(self, store: UptimeStore, clock: Clock, platform: Platform, longest_gap: float) -> None:
        self._store = store
        self.clock = clock
        self._platform = platform
        self._longest_gap = longest_gap
        self._outages: list[Outage] = []
        self._last_beat: float | None = None
        self._interrupted = True
        self._interruptions = 0
        self._beating = asyncio.Lock()
        self._server_outages: dict[int, list[Outage]] = {}
        self._silent_since = math.inf
        self._failed_at = self._tried_at = clock.now()
        """When the process itself last failed, and when it last tried to beat."""
        self.connected = False

    async def load(self) -> None:
        self._outages = await self._store.outages()
        self._last_beat = await self._store.last_heartbeat()
        self._server_outages = {}
        for guild_id, outage in await self._store.server_outages():
            self._server_outages.setdefault(guild_id, []).append(outage)

    def set_connected(self, connected: bool, silent_for: float = 0) -> None:
        """A connection that went silent without closing was lost `silent_for` seconds before now."""
        self.connected = connected
        if not connected:
            self._silent_since = min(self._silent_since, self.clock.now() - silent_for)
            self._interrupt()

    @property
    def unavailable_servers(self) -> set[int]:
        return set(filter(self._is_unavailable, self._server_outages))

    def _is_unavailable(self, guild_id: int) -> bool:
        return guild_id in self._server_outages and self._server_outages[guild_id][-1].ended == math.inf

    async def set_server_available(self, guild_id: int, available: bool) -> None:
        """Begin or end one server's outage. Saying the same again changes nothing."""
        outages, now = self._server_outages.get(guild_id, []), self.clock.now()
        if available == self._is_unavailable(guild_id):
            outage = Outage(outages.pop().began, now) if available else Outage(now, math.inf)
            self._server_outages[guild_id] = [*_recent(outages, now), outage]
            await self._store.put_server_outage(guild_id, outage)

    async def has_all_presses(self, guild_id: int) -> bool:
        """Whether everything that a server's players have done until now has arrived."""
        interruptions, delivers = self._interruptions, self._platform.delivers_presses
        return delivers is None or (await delivers(guild_id) and interruptions == self._interruptions)

    @property
    def is_up(self) -> bool:
        """Whether every outage so far is on record, so that deadlines can be trusted."""
        if self._interrupted or self._last_beat is None:
            return False
        return self.clock.now() - self._last_beat <= self._longest_gap

    def is_up_for(self, guild_id: int) -> bool:
        return self.is_up and not self._is_unavailable(guild_id)

    def note_failure(self) -> None:
        self._failed_at = self.clock.now()
        self._interrupt()

    def _interrupt(self) -> None:
        self._interrupted = True
        self._interruptions += 1

    async def beat(self) -> float:
        """Returns the length of the outage that this heartbeat ends; 0 if there was none."""
        self._failed_at, self._tried_at = self._working_since, self.clock.now()
        async with self._beating:  # Two at once would each record the same outage.
            return await self._beat() if self.connected else 0

    async def _beat(self) -> float:
        now, interruptions = self.clock.now(), self._interruptions
        outage = None
        if not self.is_up and self._last_beat is not None:
            outage = Outage(min(self._last_beat, self._silent_since), now)
            if self._outages and outage.began <= self._outages[-1].ended:  # The last one goes on.
                outage = Outage(self._outages[-1].began, now)
        await self._store.beat(now, outage)
        self._last_beat, self._interrupted = now, self._interruptions > interruptions
        if not self._interrupted:
            self._silent_since = math.inf
        if outage:
            self._outages = [
                *(each for each in _recent(self._outages, now) if each.began != outage.began),
                outage,
            ]
        return now - outage.began if outage else 0

    def deadline(
        self, since: float, seconds: float, guild_id: int = NO_GUILD, live_since: float | None = None
    ) -> float:
        """When a countdown ends, with outages added, and time after each to notice that play goes on.

        From `live_since` on the players have not needed Discord, so only the process's own failures count.
        """
        due = since + seconds
        outages = (
            self._outages_of(guild_id) if live_since is None else self._outages_before(live_since, guild_id)
        )
        for began, ended in outages:
            if began <= due and ended > since:
                lost = ended - max(began, since)
                due = max(due + lost, ended + min(seconds, lost, _LONGEST_NOTICE_SECONDS))
        return due

    def time_up(self, since: float, until: float, guild_id: int = NO_GUILD) -> float:
        """How much of a stretch of time the bot was working."""
        lost = sum(
            max(0.0, min(ended, until) - max(began, since)) for began, ended in self._outages_of(guild_id)
        )
        return max(0.0, until - since - lost)

    @property
    def _working_since(self) -> float:
        """Since when the process has run without failing. One that did not try to beat was frozen."""
        now = self.clock.now()
        return now if now - self._tried_at > self._longest_gap else self._failed_at

    def _outages_of(self, guild_id: int) -> list[Outage]:
        """The bot's and the server's outages, merged and in order. One that goes on counts until now."""
        if guild_id not in self._server_outages:
            return self._outages
        return _merged([*self._outages, *self._server_outages[guild_id]], self.clock.now())

    def _outages_before(self, live_since: float, guild_id: int) -> list[Outage]:
        """The outages until all of a table's players were live, including one that is not stored yet."""
        outages = self._outages_of(guild_id)
        if not self.is_up and self._last_beat is not None:
            outages = [*outages, Outage(min(self._last_beat, self._silent_since), math.inf)]
        return _merged(outages, max(live_since, self._working_since))


def _merged(outages: list[Outage], until: float) -> list[Outage]:
    merged: list[Outage] = []
    for began, ended in sorted(outages):
        if merged and began <= merged[-1].ended:
            began, ended = merged[-1].began, max(ended, merged.pop().ended)
        if began <= until:
            merged.append(Outage(began, min(ended, until)))
    return merged


def _recent(outages: list[Outage], now: float) -> list[Outage]:
    return [each for each in outages if each.ended > now - _REMEMBER_SECONDS]
