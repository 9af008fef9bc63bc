"""Copies everything from SQLite to PostgreSQL."""

import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, func, inspect, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.backup import CopyRefused, back_up, is_in_use
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import migrate
from bot.store.schema import metadata

_BATCH_ROWS = 200
"""Few enough for a batch of replays to fit in memory, and to cross a slow link within the time-out."""


async def transfer(source: Path, target_url: URL) -> dict[str, int]:
    """Copies all rows or none, and returns their number for each table. The source is not changed.

    Raises `CopyRefused`, or `StoreUnavailable` for the target.
    """
    if is_in_use(source):
        raise CopyRefused(f"{source} is in use. Stop the bot first, or its next moves would be left behind.")
    async with AsyncExitStack() as stack:
        copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), "snapshot.db")
        back_up(source, copy)
        snapshot, target = Database(URL.create("sqlite+aiosqlite", database=str(copy))), Database(target_url)
        stack.push_async_callback(snapshot.close)
        stack.push_async_callback(target.close)
        try:
            await migrate(snapshot)
        except StoreUnavailable as error:
            raise CopyRefused(f"{source} cannot be used: {error}.") from None
        async with target.reading() as writer:
            await _require_empty(writer)  # Before migrating, so that a refused database is left alone.
        await migrate(target)
        # Not through `snapshot`, which would fetch all of a table's rows at once.
        reader = stack.enter_context(
            create_engine(snapshot.url.set(drivername="sqlite"), poolclass=NullPool).connect()
        )
        async with target.transaction() as writer:
            names = ", ".join(f'"{name}"' for name in metadata.tables)
            await writer.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            await _require_empty(writer)
            return {table.name: await _copy(table, reader, writer) for table in metadata.sorted_tables}


async def _require_empty(connection: AsyncConnection) -> None:
    present = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
    for table in metadata.sorted_tables:
        if table.name in present and await connection.run_sync(_count, table) > 0:
            raise CopyRefused(
                f"The PostgreSQL database is not empty (`{table.name}` has rows). "
                "Name a new one, on which the bot has not yet run."
            )


async def _copy(table: Table, reader: Connection, writer: AsyncConnection) -> int:
    for batch in reader.execute(select(table)).mappings().partitions(_BATCH_ROWS):
        await writer.execute(table.insert(), [dict(row) for row in batch])
    expected, arrived = _count(reader, table), await writer.run_sync(_count, table)
    if arrived != expected:
        raise CopyRefused(
            f"Only {arrived} of the {expected} rows of `{table.name}` arrived. Name a new database."
        )
    return arrived


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
