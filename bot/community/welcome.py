"""Decides which servers are new, and so get the welcome card."""

import asyncio
from collections.abc import Collection

from bot.store.jobs import Job
from bot.store.store import Store
from bot.tables.service import Tables

WELCOME = "welcome"
"""The job that posts the card."""


class Welcomes:
    """Discord also announces a server at each connection and after each outage, so the store must decide."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store
        self._turn = asyncio.Lock()
        self._known: dict[int, set[int]] = {}
        """For each shard that has connected, the servers that need no welcome."""

    async def note_connection(self, shard: int, guild_ids: Collection[int]) -> None:
        """At a shard's very first connection, its servers are those that had the bot before."""
        store, key = self._store, f"welcomes:{self._store.shards.count}:{shard}"
        async with self._turn:
            if shard not in self._known and not await store.key_values.get(key):
                await store.servers.note_welcomed(guild_ids)
                await store.key_values.put(key, "on")
            await self._welcome(self._known.setdefault(shard, set()), guild_ids)

    async def note_server(self, guild_id: int, may_be_new: bool) -> None:
        async with self._turn:
            known = self._known.get(self._store.shards.of(guild_id))
            if known is None or guild_id in known:
                return
            if not may_be_new:
                await self._store.servers.note_welcomed([guild_id])
            await self._welcome(known, [guild_id])

    async def _welcome(self, known: set[int], guild_ids: Collection[int]) -> None:
        for guild_id in await self._store.servers.unwelcomed(set(guild_ids) - known):
            job, now = Job(WELCOME, str(guild_id), guild_id=guild_id), self._tables.clock.now()
            await self._store.servers.change_with_job(job, now, welcomed=True)
            self._tables.deadlines.jobs.expect(job, now)
        known.update(guild_ids)
