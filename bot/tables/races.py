"""Gathers calls that arrive together, and lets them go on in the order that they were made."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from bot.tables.clock import Clock


@dataclass(slots=True)
class _Heat:
    stamp: int
    callers: list[tuple[tuple[float, int], asyncio.Future[int]]] = field(default_factory=list)


class Races:
    def __init__(self, clock: Clock, window: float) -> None:
        self._clock = clock
        self._window = window
        self._heats: dict[int, _Heat] = {}

    def is_on(self, table_id: int) -> bool:
        return table_id in self._heats

    def begin(self, table_id: int, stamp: int, arrived: float) -> None:
        """Open the window, counted from the first call's arrival, unless it is open already."""
        if not self.is_on(table_id):
            self._heats[table_id] = _Heat(stamp)
            left = max(0.0, arrived + self._window - self._clock.now())
            self._clock.call_later(left, partial(self._release, table_id))

    async def wait(self, table_id: int, made: tuple[float, int]) -> int:
        """Returns when the window closes, earliest caller first, with the stamp that the race was for."""
        released: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._heats[table_id].callers.append((made, released))
        return await released

    def _release(self, table_id: int) -> None:
        heat = self._heats.pop(table_id)
        for _, released in sorted(heat.callers, key=lambda caller: caller[0]):
            if not released.cancelled():
                released.set_result(heat.stamp)
