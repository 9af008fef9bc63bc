"""A fast path for the few statements that every move runs.

On SQLite they take less time than a trip to aiosqlite's thread, so they are first tried on the event loop.
Only a commit's wait for the disk goes to a thread. SQLAlchemy does not convert values on this path, so they
must be numbers, text or `None`.
"""

import asyncio
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from sqlalchemy import Insert, Update, bindparam, literal_column, select
from sqlalchemy.dialects import sqlite

from bot.store.database.connection import Database, Query
from bot.store.database.sqlite import loop_connection

Values = Mapping[str, object]
WriteStep = tuple[Insert | Update, Values]


async def first_row(database: Database, query: Query, values: Values) -> tuple[Any, ...] | None:
    if database.is_sqlite:
        await asyncio.sleep(0)  # So that a burst of presses is counted before the first of them is played.
        async with database.reading() as connection:
            with suppress(sqlite3.Error):  # The ordinary path below waits for a lock, or reports the fault.
                rows = loop_connection(connection).execute(_compiled(query, *values), values).fetchall()
                return rows[0] if rows else None
    return next(map(tuple, await database.rows(query, **values)), None)


async def write_steps(database: Database, *steps: WriteStep) -> bool:
    """Runs the steps in one transaction. Stops and returns False at the first that changes no row."""
    if database.is_sqlite:
        outcome = await database.group_commit.write(
            lambda sql: all(sql.execute(_compiled(step, *values), values).rowcount for step, values in steps)
        )
        if outcome is not None:
            return outcome
    elif len(steps := _joined(steps)) == 1:
        async with database.reading() as connection:
            return bool((await connection.execute(*steps[0])).rowcount)
    async with database.transaction() as connection:
        for step in steps:
            if not (await connection.execute(*step)).rowcount:
                return False
    return True


@cache
def _compiled(statement: Query | Insert | Update, *names: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=list(names)))


def _joined(steps: tuple[WriteStep, ...]) -> tuple[WriteStep, ...]:
    """Joins an update and the following insert into one statement, which saves PostgreSQL round trips."""
    match steps:
        case (Update() as update, changes), (Insert() as insert, row):
            values = {
                name if name not in update.table.c else f"set_{name}": each for name, each in changes.items()
            }
            values |= {f"add_{name}": each for name, each in row.items()}
            return ((_insert_after(update, tuple(changes), insert, tuple(row)), values),)
    return steps


@cache
def _insert_after(update: Update, changed: tuple[str, ...], insert: Insert, added: tuple[str, ...]) -> Insert:
    changes: Values = {name: bindparam(f"set_{name}") for name in changed if name in update.table.c}
    updated = update.values(changes).returning(literal_column("1")).cte()
    row = select(*(bindparam(f"add_{name}", type_=insert.table.c[name].type) for name in added))
    return insert.from_select(added, row.select_from(updated)).execution_options(preserve_rowcount=True)
