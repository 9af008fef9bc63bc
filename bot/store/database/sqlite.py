"""How SQLite is reached: one connection on aiosqlite's thread, and a direct one for a move's statements."""

import asyncio
import sqlite3
from typing import Any

from sqlalchemy import URL, NullPool, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.database.sqlite_file import create_if_missing, data_loss, sqlite_file

_DURABLE = ("PRAGMA synchronous=FULL", "PRAGMA fullfsync=ON")
"""A commit returns once the disk has it. macOS needs the second for that."""


def engine_for(url: URL, patience: float) -> AsyncEngine:
    engine = create_async_engine(
        url, poolclass=NullPool, connect_args={"timeout": patience}, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def try_opening(_dialect: Any, record: Any, arguments: Any, keywords: Any) -> None:
        path = sqlite_file(url)
        assert path
        if loss := data_loss(path):
            raise sqlite3.OperationalError(loss)
        create_if_missing(path)
        # When aiosqlite fails to open a file, its thread can outlive the loop and print a traceback.
        sqlite3.connect(*arguments, **keywords).close()
        record.info["open"] = lambda: sqlite3.connect(
            *arguments, **keywords | {"timeout": 0, "check_same_thread": False}
        )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        cursor = connection.cursor()
        for pragma in _DURABLE:
            cursor.execute(pragma)
        cursor.close()

    @event.listens_for(engine.sync_engine, "close")
    def close_direct(_connection: Any, record: Any) -> None:
        if "direct" in record.info:
            record.info.pop("direct").close()

    return engine


def direct(beside: AsyncConnection) -> sqlite3.Connection:
    """For use on the event loop, while `beside` is held. It fails where it would have to wait for a lock.

    Its commits wait for the disk, so they go through `GroupCommit`.
    """
    if "direct" not in beside.info:
        connection = beside.info["open"]()
        try:
            connection.executescript(";".join(_DURABLE))
        except sqlite3.Error:
            connection.close()
            raise
        beside.info["direct"] = connection
    found: sqlite3.Connection = beside.info["direct"]
    return found


class OneConnection:
    """SQLite has one writer at a time, and queueing here is quicker than its retry loop, or a pool."""

    def __init__(self, engine: AsyncEngine, patience: float) -> None:
        self._engine = engine
        self._patience = patience
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> AsyncConnection:
        async with asyncio.timeout(self._patience):
            await self._turn.acquire()
        try:
            if self._connection is None or self._connection.invalidated:
                await self.close()
                self._connection = await self._engine.connect()
        except BaseException:
            self._turn.release()
            raise
        return self._connection

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._connection and self._connection.in_transaction():
                await self._connection.rollback()
        finally:
            self._turn.release()

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
