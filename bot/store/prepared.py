"""The few statements that every move runs."""

import sqlite3
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    """Written in SQLAlchemy, but handed to aiosqlite directly.

    SQLAlchemy's adapter makes up to four trips to aiosqlite's thread for a statement, and those trips were
    the larger part of a move's cost. Values are not converted, so they must be numbers, text or `None`.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self._statement = statement
        self._sql: dict[tuple[str, ...], str] = {}

    async def first(
        self, connection: AsyncConnection, values: Mapping[str, object]
    ) -> tuple[Any, ...] | None:
        if connection.dialect.name != _SQLITE.name:
            rows = list(await connection.execute(self._statement, values))
        else:
            rows = await self._directly(connection, "execute_fetchall", values)
        return tuple(rows[0]) if rows else None

    async def write(self, connection: AsyncConnection, values: Mapping[str, object]) -> int:
        """Inside a transaction. Returns how many rows were changed."""
        if connection.dialect.name != _SQLITE.name:
            return (await connection.execute(self._statement, values)).rowcount
        return int((await self._directly(connection, "execute", values)).rowcount)

    async def _directly(self, connection: AsyncConnection, method: str, values: Mapping[str, object]) -> Any:
        names = tuple(values)
        if names not in self._sql:
            self._sql[names] = str(self._statement.compile(dialect=_SQLITE, column_keys=list(names)))
        assert connection.sync_connection
        driver = connection.sync_connection.connection.driver_connection
        try:
            return await getattr(driver, method)(self._sql[names], values)
        except sqlite3.Error as error:
            raise DBAPIError.instance(self._sql[names], None, error, sqlite3.Error) from None
