"""How PostgreSQL is reached: in one round trip for each statement, with or without a pooler between."""

from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

CONNECTIONS = 12
"""Enough for over 100 moves a second at 20 ms, and within the 20 that small hosted databases allow."""


def engine_for(url: URL, patience: float) -> AsyncEngine:
    """Its connections begin no transaction unless they are given an isolation level."""
    engine = create_async_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=patience,
        connect_args={
            "timeout": patience,
            "command_timeout": 2 * patience,
            "statement_cache_size": 0,
            "connection_class": _with_unnamed_statements(),
        },
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: Any) -> None:
        # A ping would cost a round trip, and the driver hears of a restart without one.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


def _with_unnamed_statements() -> type:
    """A pooler may give each transaction another server connection, which knows no statement by name."""
    import asyncpg  # type: ignore[import-untyped]  # Only with the `postgres` extra.

    class Connection(asyncpg.Connection):  # type: ignore[misc]
        async def prepare(self, query: str, **_: Any) -> Any:
            statement = await super().prepare(query, name="")
            # Its text is now sent with each use, in the same round trip. asyncpg has no public switch for it.
            statement._state.mark_unprepared()
            return statement

    return Connection
