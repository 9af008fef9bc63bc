"""When each shard was last known to work, and when it or a single server did not."""

import math
from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.database.connection import Database
from bot.store.part import StorePart, insert_or_update
from bot.store.schema import heartbeats, outages, server_outages
from bot.store.shards import Shards


class Outage(NamedTuple):
    began: float
    ended: float
    """Infinite while a server's outage lasts."""


class UptimeStore(StorePart):
    """Stores the heartbeats and outages of this process's shards."""

    def __init__(self, database: Database, shards: Shards) -> None:
        super().__init__(database)
        self._shards = shards

    async def last_heartbeat(self) -> float | None:
        """When these shards last worked; if they are new, when any shard did."""
        latest = select(func.max(heartbeats.c.at))
        own: float | None = await self._value(latest.where(heartbeats.c.shard.in_(self._shards.ids)))
        return await self._value(latest) if own is None else own

    async def outages(self) -> list[Outage]:
        query = select(outages.c.began, outages.c.ended).where(outages.c.shard == min(self._shards.ids))
        return await self._rows_as(Outage, query.order_by(outages.c.began))

    async def beat(self, now: float, outage: Outage | None) -> None:
        beats = self._database.upsert(heartbeats).values(
            [{"shard": each, "at": now} for each in self._shards.ids]
        )
        statements = [beats.on_conflict_do_update(index_elements=["shard"], set_={"at": now})]
        if outage:
            rows = [{"shard": each, **outage._asdict()} for each in self._shards.ids]
            # If a commit succeeded but its reply was lost, the same outage is stored again with a later end.
            put = self._database.upsert(outages).values(rows)
            statements.append(
                put.on_conflict_do_update(index_elements=["shard", "began"], set_={"ended": outage.ended})
            )
        await self._database.write(*statements)

    async def server_outages(self) -> list[tuple[int, Outage]]:
        """Pairs of a server and an outage of that server, oldest first."""
        query = select(server_outages).where(self._shards.serving(server_outages.c.guild_id))
        rows = await self._database.rows(query.order_by(server_outages.c.began))
        return [(guild_id, Outage(began, ended or math.inf)) for guild_id, began, ended in rows]

    async def put_server_outage(self, guild_id: int, outage: Outage) -> None:
        ended = None if outage.ended == math.inf else outage.ended
        row = {"guild_id": guild_id, "began": outage.began, "ended": ended}
        await self._database.write(insert_or_update(self._database, server_outages, row))
