"""When each shard was last known to work, and when it or a single server did not."""

import math
from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.database.connection import Database
from bot.store.schema import heartbeats, outages, server_outages
from bot.store.shards import Shards


class Outage(NamedTuple):
    began: float
    ended: float
    """Infinite while a server's outage lasts."""


class UptimeStore:
    """Stores the heartbeats and outages of this process's shards."""

    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards
        self._shard_ids = shards.ids

    async def last_heartbeat(self) -> float | None:
        """When these shards last worked; for new shards, when any did."""
        own = select(func.max(heartbeats.c.at)).where(heartbeats.c.shard.in_(self._shard_ids))
        query = select(
            func.coalesce(own.scalar_subquery(), select(func.max(heartbeats.c.at)).scalar_subquery())
        )
        at: float | None = (await self._database.rows(query))[0][0]
        return at

    async def outages(self) -> list[Outage]:
        query = select(outages.c.began, outages.c.ended).where(outages.c.shard == min(self._shard_ids))
        return [Outage(*row) for row in await self._database.rows(query.order_by(outages.c.began))]

    async def beat(self, now: float, outage: Outage | None) -> None:
        beats = self._database.upsert(heartbeats).values(
            [{"shard": each, "at": now} for each in self._shard_ids]
        )
        statements = [beats.on_conflict_do_update(index_elements=["shard"], set_={"at": now})]
        if outage:
            rows = [{"shard": each, **outage._asdict()} for each in self._shard_ids]
            # The same outage comes again, longer, if a commit got through and its reply did not.
            put = self._database.upsert(outages).values(rows)
            statements.append(
                put.on_conflict_do_update(index_elements=["shard", "began"], set_={"ended": outage.ended})
            )
        await self._database.write(*statements)

    async def server_outages(self) -> list[tuple[int, Outage]]:
        """With each one's server, oldest first."""
        query = select(server_outages).where(self._shards.serving(server_outages.c.guild_id))
        rows = await self._database.rows(query.order_by(server_outages.c.began))
        return [(guild_id, Outage(began, ended or math.inf)) for guild_id, began, ended in rows]

    async def put_server_outage(self, guild_id: int, outage: Outage) -> None:
        ended = None if outage.ended == math.inf else outage.ended
        put = self._database.upsert(server_outages).values(guild_id=guild_id, began=outage.began, ended=ended)
        await self._database.write(
            put.on_conflict_do_update(index_elements=server_outages.primary_key, set_={"ended": ended})
        )
