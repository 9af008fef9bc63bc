"""Sends a page each frame as a patch, pings it, and reports whether its player is looking."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Protocol

from bot.store.servers.passes import Pass
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.timing.clock import Alarm
from bot.tables.timing.presence import MOST_LAG_SECONDS, Visit
from bot.web.allowance import Allowance
from bot.web.frames import patch
from bot.web.live_game import Frame
from bot.words.catalogue import catalogue

PING_SECONDS = 3
SILENT_SECONDS = 9
"""A page that leaves a ping unanswered for this long is dropped, also if it does not read its frames."""
_SAMPLES = 9
_FIRST_SAMPLES = 5
GOING_AWAY, POLICY, TRY_LATER = 1001, 1008, 1013
"""Codes for closing a socket."""


class Socket(Protocol):
    def send(self, text: str) -> None:
        """Returns at once. Texts arrive in their order."""

    def close(self, code: int) -> None:
        """Closes the socket once all that was sent has gone out."""


def send(socket: Socket, **message: object) -> None:
    socket.send(json.dumps(message, ensure_ascii=False, separators=(",", ":")))


class LagMeter:
    """Times pings by the server's clock. The lag is their median, so a single delay has no effect."""

    def __init__(self) -> None:
        self.lag = 0.0
        self.asked_at: float | None = None
        """When the unanswered ping was sent."""
        self._number = 0
        self._samples: deque[float] = deque(maxlen=_SAMPLES)

    @property
    def is_settled(self) -> bool:
        return len(self._samples) >= _FIRST_SAMPLES

    def ping(self, now: float) -> int:
        self._number, self.asked_at = self._number + 1, now
        return self._number

    def pong(self, number: int, now: float) -> bool:
        """Records a pong, and returns whether it answers the unanswered ping."""
        if number != self._number or self.asked_at is None:
            return False
        self._samples.append(max(0.0, now - self.asked_at))
        self.lag, self.asked_at = min(median(self._samples), MOST_LAG_SECONDS), None
        return True


class Page:
    def __init__(
        self,
        tables: Tables,
        socket: Socket,
        holder: Pass,
        allowance: Allowance,
        on_tick: Callable[["Page"], None],
    ) -> None:
        self._tables = tables
        self._on_tick = on_tick
        self._meter = LagMeter()
        self._frame: Frame = {}
        self._visit: Visit | None = None
        self._next_tick: Alarm | None = None
        self.socket = socket
        self.holder = holder
        self.allowance = allowance
        """The rate limit on messages, shared by all the pages of one person."""
        self.say = catalogue(holder.language)
        self.table_id = 0
        self.is_away = False
        self.is_open = True
        self.action_lock = asyncio.Lock()
        """Keeps the page's actions in order, so that a move can follow a call that is still in a race."""
        self.waiting_actions = 0

    def press(self, action_id: int | None = None, seen: int | None = None) -> Press:
        """A press that is dated back by the page's round trip, so that lag costs the player no race."""
        holder, at = self.holder, self._tables.clock.now() - self._meter.lag
        return Press(holder.user_id, holder.name, action_id, at, seen, language=holder.language)

    def show(self, frame: Frame, **answer: object) -> None:
        changes, self._frame = patch(self._frame, frame), frame
        if changes or answer:
            send(self.socket, frame=changes, now=round(self._tables.clock.now(), 3), **answer)

    def update_visit(self) -> None:
        """Tells the table who is looking. Call it after changing `table_id`, `is_away` or `is_open`."""
        wanted = self.table_id if self.is_open and not self.is_away else None
        if self._visit and self._visit.table_id != wanted:
            self._tables.presence.leave(self._visit)
            self._visit = None
        if wanted and not self._visit:
            self._visit = self._tables.presence.enter(wanted, self.holder.user_id)
            self._visit.lag = self._meter.lag

    def tick(self) -> None:
        self._next_tick = self._tables.clock.call_later(PING_SECONDS, self.tick)
        if self._meter.asked_at is None:
            self._ping()
        self._on_tick(self)

    @property
    def is_silent(self) -> bool:
        asked_at = self._meter.asked_at
        return (
            asked_at is not None and self._tables.clock.now() - asked_at >= SILENT_SECONDS - PING_SECONDS / 2
        )

    def pong(self, number: int) -> None:
        if self._meter.pong(number, self._tables.clock.now()):
            self.allowance.spend(-1)  # A pong that we asked for is free.
        if self._visit:
            self._visit.lag = self._meter.lag
        if self._meter.asked_at is None and not self._meter.is_settled:
            self._ping()

    def stop(self) -> None:
        self.is_open = False
        self.update_visit()
        if self._next_tick:
            self._next_tick.cancel()

    def _ping(self) -> None:
        send(self.socket, ping=self._meter.ping(self._tables.clock.now()))
