"""Gathers calls that arrive together, and lets them go on in the order that they were made."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.tables.clock import Clock


@dataclass(slots=True)
class _Heat:
    stamp: int
    callers: list[tuple[tuple[float, int], asyncio.Future[int]]] = field(default_factory=list)
    window_closed: bool = False


class Races:
    def __init__(self, clock: Clock, window: float) -> None:
        self._clock = clock
        self._window = window
        self._heats: dict[int, _Heat] = {}
        self._unread: Counter[int] = Counter()

    def is_on(self, table_id: int) -> bool:
        return table_id in self._heats

    @contextmanager
    def reading(self, table_id: int) -> Iterator[None]:
        """While an action waits for its table to be read. A slow database must not cost it its place."""
        self._unread[table_id] += 1
        try:
            yield
        finally:
            self._unread[table_id] -= 1
            if not self._unread[table_id]:
                del self._unread[table_id]
                if self.is_on(table_id) and self._heats[table_id].window_closed:
                    # Not at once, since this action has yet to take its place.
                    asyncio.get_running_loop().call_soon(self._release, table_id)

    def begin(self, table_id: int, stamp: int, arrived: float) -> None:
        """Open the window, counted from the first call's arrival."""
        self._heats[table_id] = _Heat(stamp)
        left = max(0.0, arrived + self._window - self._clock.now())
        self._clock.call_later(left, partial(self._close_window, table_id))

    async def wait(self, table_id: int, made: tuple[float, int]) -> int:
        """Returns when the window closes, earliest caller first, with the stamp that the race was for."""
        released: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._heats[table_id].callers.append((made, released))
        return await released

    def _close_window(self, table_id: int) -> None:
        self._heats[table_id].window_closed = True
        if table_id not in self._unread:
            self._release(table_id)

    def _release(self, table_id: int) -> None:
        heat = self._heats.pop(table_id)
        for _, released in sorted(heat.callers, key=lambda caller: caller[0]):
            if not released.cancelled():
                released.set_result(heat.stamp)
