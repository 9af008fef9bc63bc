"""Gathers calls that arrive together, and lets them go on in the order that they were made."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from bot.tables.timing.clock import Clock


@dataclass(slots=True)
class _Race:
    stamp: int
    channel_id: int
    callers: list[tuple[tuple[float, int], asyncio.Future[int]]] = field(default_factory=list)


class Races:
    """Holds a table's actions back for a short window, and releases them by their timestamps.

    Each action gets a number when it arrives. A race also waits for the actions that arrived within its
    window and are still reading the database, so a slow database changes nobody's place.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._races: dict[int, _Race] = {}
        self._closed_at: dict[int, int] = {}
        """For each race whose window has closed, the number that the next arrival got."""
        self._numbers = count()
        self._by_table: dict[int, set[int]] = {}
        self._by_channel: dict[int, set[int]] = {}

    def is_on(self, table_id: int) -> bool:
        return table_id in self._races

    def finding(self, channel_id: int) -> AbstractContextManager[int]:
        """Keeps an action's place while its table is looked up in a channel. Gives the action's number."""
        return self._keeping_place(self._by_channel, channel_id, next(self._numbers))

    def reading(self, table_id: int, number: int | None) -> AbstractContextManager[int]:
        """Keeps an action's place while it waits for its table. Gives the action's number."""
        return self._keeping_place(
            self._by_table, table_id, next(self._numbers) if number is None else number
        )

    def has_earlier(self, number: int, table_id: int, channel_id: int) -> bool:
        """Whether an action that arrived before that number may still be on its way to the table."""
        pending = (*self._by_table.get(table_id, ()), *self._by_channel.get(channel_id, ()))
        return any(other < number for other in pending)

    def begin(self, table_id: int, stamp: int, channel_id: int, closes_at: float) -> None:
        self._races[table_id] = _Race(stamp, channel_id)
        self._clock.call_later(max(0.0, closes_at - self._clock.now()), partial(self._close_window, table_id))

    async def wait(self, table_id: int, made: tuple[float, int]) -> int:
        """Returns when the race ends, earliest caller first, with the stamp that the race was for."""
        released: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._races[table_id].callers.append((made, released))
        return await released

    @contextmanager
    def _keeping_place(self, places: dict[int, set[int]], key: int, number: int) -> Iterator[int]:
        places.setdefault(key, set()).add(number)
        try:
            yield number
        finally:
            places[key].remove(number)
            if not places[key]:
                del places[key]
            if self._closed_at:
                # Not at once, since this action has yet to join its race.
                asyncio.get_running_loop().call_soon(self._release_complete_races)

    def _close_window(self, table_id: int) -> None:
        self._closed_at[table_id] = next(self._numbers)
        self._release_complete_races()

    def _release_complete_races(self) -> None:
        for table_id, closed_at in list(self._closed_at.items()):
            race = self._races[table_id]
            if not self.has_earlier(closed_at, table_id, race.channel_id):
                del self._races[table_id], self._closed_at[table_id]
                for _, released in sorted(race.callers, key=lambda caller: caller[0]):
                    if not released.cancelled():
                        released.set_result(race.stamp)
