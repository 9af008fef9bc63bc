"""How SQLite is reached: one connection on aiosqlite's thread, and one on the event loop for moves."""

import asyncio
import sqlite3
from typing import Any

from sqlalchemy import URL, NullPool, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.database.sqlite_file import create_if_missing, data_loss, sqlite_file
from bot.store.database.sqlite_thread import ThreadConnection

_PRAGMAS = (
    "PRAGMA synchronous=FULL",  # A commit returns once the disk has it.
    "PRAGMA fullfsync=ON",  # macOS also needs this for that.
    "PRAGMA secure_delete=ON",  # Or the file's free pages would keep what was forgotten.
    "PRAGMA journal_size_limit=8000000",  # The log grows during a backup, and would stay that large.
    "PRAGMA cache_size=-500",  # In KB. Small, since each connection's commits empty the other's cache.
)


def engine_for(url: URL, timeout: float) -> AsyncEngine:
    engine = create_async_engine(
        url, poolclass=NullPool, connect_args={"timeout": timeout}, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Any, record: Any, arguments: Any, keywords: Any) -> Any:
        path = sqlite_file(url)
        assert path
        if loss := data_loss(path):
            raise sqlite3.OperationalError(loss)
        create_if_missing(path)
        # Try the file first: if aiosqlite fails to open it, its thread can print a traceback at exit.
        sqlite3.connect(*arguments, **keywords).close()
        record.info["open"] = lambda: sqlite3.connect(
            *arguments, **keywords | {"timeout": 0, "check_same_thread": False}
        )
        return dialect.connect(*arguments, async_creator_fn=ThreadConnection, **keywords)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        cursor = connection.cursor()
        for pragma in _PRAGMAS:
            cursor.execute(pragma)
        cursor.close()

    @event.listens_for(engine.sync_engine, "close")
    def close_loop_connection(_connection: Any, record: Any) -> None:
        if "loop_connection" in record.info:
            record.info.pop("loop_connection").close()

    return engine


def loop_connection(beside: AsyncConnection) -> sqlite3.Connection:
    """A second connection, for use on the event loop while `beside` is held. It never waits for a lock.

    Its commits wait for the disk, so they must go through `GroupCommit`.
    """
    if "loop_connection" not in beside.info:
        connection = beside.info["open"]()
        try:
            connection.executescript(";".join(_PRAGMAS))
        except sqlite3.Error:
            connection.close()
            raise
        beside.info["loop_connection"] = connection
    found: sqlite3.Connection = beside.info["loop_connection"]
    return found


class SharedConnection:
    """Lends one connection to one user at a time, which is quicker than a pool and SQLite's lock retries."""

    def __init__(self, engine: AsyncEngine, timeout: float) -> None:
        self._engine = engine
        self._timeout = timeout
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> AsyncConnection:
        async with asyncio.timeout(self._timeout):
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
