"""What the classes that read and write one kind of data have in common."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from sqlalchemy import Executable, Table, select

from bot.store.database.connection import Database, Query

T = TypeVar("T")


class StorePart:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows_as(self, kind: Callable[..., T], query: Query) -> list[T]:
        return [kind(*row) for row in await self._database.rows(query)]

    async def _first_as(self, kind: Callable[..., T], query: Query) -> T | None:
        return next(iter(await self._rows_as(kind, query.limit(1))), None)

    async def _values(self, query: Query) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in await self._database.rows(query)]

    async def _value(self, query: Query) -> Any:
        """The first column of the first row, or `None` if there is no row."""
        return next(iter(await self._values(query)), None)


def select_columns(table: Table, names: Iterable[str]) -> Query:
    return select(*(table.c[name] for name in names))


def insert_or_update(database: Database, table: Table, row: Mapping[str, object]) -> Executable:
    """A statement that inserts the row, or else sets its columns in the row with the same primary key."""
    return (
        database.upsert(table).values(row).on_conflict_do_update(index_elements=table.primary_key, set_=row)
    )
