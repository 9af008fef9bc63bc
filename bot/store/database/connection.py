"""Connections, transactions, and the one error that a failing database raises."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Column, Executable, Select, Table
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import postgres, sqlite
from bot.store.database.group_commit import GroupCommit

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
    from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

TIMEOUT_SECONDS = 5
"""How long a player waits for a locked or silent database before being told."""
_KEYS_AT_ONCE = 250

Query = Select[*tuple[Any, ...]]


class StoreUnavailable(Exception):
    """The database is locked, full, unreachable, closed or another program's. The message holds no data."""


class Database:
    """Hands out connections and transactions, on SQLite or PostgreSQL."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._dialect = import_module(f"sqlalchemy.dialects.{url.get_backend_name()}")
        self._engine = (sqlite if self.is_sqlite else postgres).engine_for(url, TIMEOUT_SECONDS)
        self._sqlite = sqlite.SharedConnection(self._engine, TIMEOUT_SECONDS) if self.is_sqlite else None
        self.group_commit = GroupCommit(self.reading)
        """Used only with SQLite."""
        self._is_closed = False
        self._users = 0
        self._unused = asyncio.Event()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """Commits on success. Raises `IntegrityError` for a broken constraint, else `StoreUnavailable`."""
        async with self.reading() as connection:
            if not self.is_sqlite:
                await connection.execution_options(isolation_level="READ COMMITTED")
            async with connection.begin():
                yield connection

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """A connection outside any transaction. Raises what `transaction` does."""
        if self._is_closed:
            raise StoreUnavailable("the database has been closed")
        self._users += 1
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
        finally:
            self._users -= 1
            if self._is_closed and not self._users:
                self._unused.set()

    async def rows(self, query: Executable, **parameters: object) -> Sequence[Any]:
        async with self.reading() as connection:
            return (await connection.execute(query, parameters)).all()

    async def rows_among(self, query: Query, column: Column[Any], keys: Collection[Any]) -> list[Any]:
        """The rows whose column holds one of the keys. Batches keep the event loop responsive."""
        listed, found = list(keys), list[Any]()
        for start in range(0, len(listed), _KEYS_AT_ONCE):
            found += await self.rows(query.where(column.in_(listed[start : start + _KEYS_AT_ONCE])))
        return found

    async def write(self, *statements: Executable) -> None:
        # On PostgreSQL one statement commits by itself, which saves two round trips.
        by_itself = len(statements) == 1 and not self.is_sqlite
        async with self.reading() if by_itself else self.transaction() as connection:
            for statement in statements:
                await connection.execute(statement)

    def upsert(self, table: Table) -> "SqliteInsert | PostgresInsert":
        """An insert that offers this database's ON CONFLICT clauses. The other dialect is never loaded."""
        insert: SqliteInsert | PostgresInsert = self._dialect.insert(table)
        return insert

    async def close(self) -> None:
        """Waits for the work in progress, and closes for good. Any later use raises `StoreUnavailable`."""
        await self.group_commit.finish()
        self._is_closed = True
        if self._users:
            await self._unused.wait()
        if self._sqlite:
            await self._sqlite.close()
        await self._engine.dispose()


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    # Only the first line: PostgreSQL's detail lines can quote a row, and rows hold goals.
    return str(cause).partition("\n")[0] or type(cause).__name__
