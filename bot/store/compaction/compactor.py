"""Finds the tables that closed a day ago or more, and compacts them one at a time."""

import asyncio
import logging

from sqlalchemy import delete, func, select, text, update

from bot.store.compaction.packing import pack
from bot.store.games import COMPACTED, GameStore
from bot.store.part import StorePart, insert_or_update
from bot.store.schema import TO_COMPACT, actions, compacted, tables
from bot.store.shards import Shards

log = logging.getLogger(__name__)

COMPACT_AFTER_SECONDS = 24 * 3600
"""Compacting takes a table's interactions out of the index that refuses repeats, so it waits until none can
come. A resumed gateway replays minutes of events, and a live page resends 15 s of actions."""
_PAUSE_SECONDS = 0.05
"""After each table and each search, so that moves nearly always find the database free."""
_TABLES_A_SEARCH = 50

# SQLite frees no page when a row shrinks in place, only when the row leaves it.
_MOVE_TO_LAST_PAGE = text("UPDATE tables SET rowid = (SELECT max(rowid) + 1 FROM tables) WHERE id = :id")


class Compactor(StorePart):
    async def compact_finished(self, shards: Shards, now: float, pause: float = _PAUSE_SECONDS) -> None:
        """Compact these shards' closed tables whose last action is a day old. It may be cut short."""
        last_at = select(func.max(actions.c.at)).where(actions.c.table_id == tables.c.id).scalar_subquery()
        closed = select(tables.c.id, last_at).where(TO_COMPACT, shards.serving(tables.c.guild_id))
        search = closed.order_by(tables.c.id).limit(_TABLES_A_SEARCH)
        limit, after = now - COMPACT_AFTER_SECONDS, -1
        while found := await self._database.rows(search.where(tables.c.id > after)):
            for table_id, at in found:
                if at is not None and at < limit:
                    await self._compact(table_id, limit)
                    await asyncio.sleep(pause)
            if len(found) < _TABLES_A_SEARCH:
                return
            after = found[-1].id
            await asyncio.sleep(pause)

    async def _compact(self, table_id: int, limit: float) -> None:
        """Does nothing if the table has changed, gone or been compacted since it was found."""
        pending = tables.c.id == table_id, TO_COMPACT
        rows = await self._database.rows(select(tables.c.version, tables.c.snapshot).where(*pending))
        try:
            entries = await GameStore(self._database).log(table_id)
        except ValueError:
            log.error("table=%d has a damaged log, and is left as it is", table_id)
            return
        if not (rows and entries) or entries[-1].at >= limit:
            return
        version, snapshot = rows[0]
        row = {"table_id": table_id, "packed": await asyncio.to_thread(pack, snapshot, entries)}
        unchanged = update(tables).where(*pending, tables.c.version == version)
        async with self._database.transaction() as connection:
            if not (await connection.execute(unchanged.values(snapshot=COMPACTED))).rowcount:
                return
            await connection.execute(insert_or_update(self._database, compacted, row))
            await connection.execute(delete(actions).filter_by(table_id=table_id))
            if self._database.is_sqlite:
                await connection.execute(_MOVE_TO_LAST_PAGE, {"id": table_id})
