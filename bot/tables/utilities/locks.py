"""A first-come lock for each table that is busy, and nothing for the idle ones."""

import asyncio
from weakref import WeakValueDictionary


class LocksById:
    """Gives each table's lock, which exists only while somebody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
