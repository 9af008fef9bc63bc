"""aiosqlite with one trip to its thread for each statement.

By itself it makes five for a query: to make a cursor, execute, fetch, close and roll back. A trip costs more
than most queries do. A statement's rows are fetched all at once, so they cannot be streamed.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager


class ThreadConnection(aiosqlite.Connection):
    """Takes the arguments of `sqlite3.connect`."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(partial(sqlite3.connect, *arguments, **keywords), iter_chunk_size=1)
        self._thread.daemon = True  # A connection that hangs must not keep the process from ending.

    @contextmanager
    async def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()


class _Cursor:
    """As much of a cursor as SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: ThreadConnection) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._run(lambda cursor: cursor.execute(sql, parameters))

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self._run(lambda cursor: cursor.executemany(sql, parameters))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """Each statement has closed its own cursor."""

    async def _run(self, execute: Callable[[sqlite3.Cursor], sqlite3.Cursor]) -> None:
        def on_thread() -> None:
            with closing(self._connection._conn.cursor()) as cursor:
                self._rows = execute(cursor).fetchall()
                self.description, self.rowcount = cursor.description, cursor.rowcount
                self.lastrowid = cursor.lastrowid

        await self._connection._execute(on_thread)  # type: ignore[no-untyped-call]
