"""The few statements that every move runs.

SQLAlchemy's adapter makes several trips to aiosqlite's thread for each statement, and under load every
trip waits for the event loop. These are written in SQLAlchemy too, but a whole transaction takes one trip.
Values are not converted on the way, so they must be numbers, text or `None`.
"""

import sqlite3
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database

Query = Select[*tuple[Any, ...]]
Values = Mapping[str, object]
T = TypeVar("T")


async def first_row(database: Database, query: Query, values: Values) -> tuple[Any, ...] | None:
    if database.is_sqlite:
        sql = _compiled(query, *values)
        rows = await _in_one_trip(database, lambda connection: connection.execute(sql, values).fetchall())
    else:
        rows = list(await database.rows(query, **values))
    return tuple(rows[0]) if rows else None


async def write_in_turn(database: Database, *steps: tuple[Insert | Update, Values]) -> bool:
    """One transaction, which stops at a statement that changes no row. Returns whether none did so."""
    if database.is_sqlite:
        compiled = [(_compiled(statement, *values), values) for statement, values in steps]

        def write(connection: sqlite3.Connection) -> bool:
            with connection:
                return all(connection.execute(*step).rowcount for step in compiled)

        return await _in_one_trip(database, write)
    async with database.transaction() as connection:
        for step in steps:
            if not (await connection.execute(*step)).rowcount:
                return False
    return True


@cache
def _compiled(statement: Query | Insert | Update, *names: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=list(names)))


async def _in_one_trip(database: Database, work: Callable[[sqlite3.Connection], T]) -> T:
    async with database.reading() as connection:
        assert connection.sync_connection
        driver: Any = connection.sync_connection.connection.driver_connection
        try:
            # aiosqlite has no public way to run a function on its thread, hence its upper version bound.
            result: T = await driver._execute(work, driver._conn)
        except sqlite3.Error as error:
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from None
        return result
