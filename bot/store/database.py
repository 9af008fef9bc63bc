"""Connections, transactions, and the one error that a failing database raises."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import URL, Column, Executable, NullPool, Select, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

PATIENCE_SECONDS = 5
"""How long a player waits for a locked or silent database before being told."""
_KEYS_AT_ONCE = 250


class StoreUnavailable(Exception):
    """The database is locked, full, unreachable or not ours. The message holds no stored data."""


class Database:
    """Hands out connections and transactions, on SQLite or PostgreSQL."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
        self._sqlite = _OneConnection(self._engine) if self.is_sqlite else None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """Commits on success. Raises `IntegrityError` for a broken constraint, else `StoreUnavailable`."""
        async with self.reading() as connection, connection.begin():
            yield connection

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._sqlite or self._engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise
        except Exception as error:
            # While connecting, asyncpg's own errors come through SQLAlchemy unwrapped.
            if isinstance(error, SQLAlchemyError | OSError) or type(error).__module__.startswith("asyncpg"):
                raise StoreUnavailable(_cause(error)) from None
            raise

    async def rows(self, query: Executable, **parameters: object) -> Sequence[Any]:
        async with self.reading() as connection:
            return (await connection.execute(query, parameters)).all()

    async def rows_among(
        self, query: Select[*tuple[Any, ...]], column: Column[Any], keys: Collection[Any]
    ) -> list[Any]:
        """The rows whose column holds one of the keys. It asks in parts, so that none holds up the loop."""
        listed, found = list(keys), list[Any]()
        for start in range(0, len(listed), _KEYS_AT_ONCE):
            found += await self.rows(query.where(column.in_(listed[start : start + _KEYS_AT_ONCE])))
        return found

    async def write(self, *statements: Executable) -> None:
        async with self.transaction() as connection:
            for statement in statements:
                await connection.execute(statement)

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that offers this database's ON CONFLICT clauses."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    async def close(self) -> None:
        if self._sqlite:
            await self._sqlite.close()
        await self._engine.dispose()


class _OneConnection:
    """SQLite has one writer at a time, and queueing here is quicker than its retry loop, or a pool."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> AsyncConnection:
        async with asyncio.timeout(PATIENCE_SECONDS):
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


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    # Only the first line: PostgreSQL's detail lines can quote a row, and rows hold goals.
    return str(cause).partition("\n")[0] or type(cause).__name__


def _sqlite_engine(url: URL) -> AsyncEngine:
    engine = create_async_engine(
        url, poolclass=NullPool, connect_args={"timeout": PATIENCE_SECONDS}, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def try_opening(_dialect: Any, _record: Any, arguments: Any, keywords: Any) -> None:
        # When aiosqlite fails to open a file, its thread can outlive the loop and print a traceback.
        sqlite3.connect(*arguments, **keywords).close()

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA synchronous=NORMAL")
        cursor.close()

    return engine


def _postgres_engine(url: URL) -> AsyncEngine:
    return create_async_engine(
        url,
        pool_size=5,
        max_overflow=3,
        pool_timeout=PATIENCE_SECONDS,
        pool_pre_ping=True,
        connect_args={"timeout": PATIENCE_SECONDS, "command_timeout": 2 * PATIENCE_SECONDS},
        hide_parameters=True,
    )
