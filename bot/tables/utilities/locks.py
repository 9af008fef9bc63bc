"""A first-come lock for each id that is in use, and no memory for the others."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class LocksById:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
