"""How PostgreSQL is reached: in one round trip for each statement, with or without a pooler between."""

from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

CONNECTIONS = 12
"""Enough for over 100 moves a second at 20 ms, and within the 20 that small hosted databases allow."""


def engine_for(url: URL, timeout: float) -> AsyncEngine:
    """Its connections begin no transaction unless they are given an isolation level."""
    engine = create_async_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=timeout,
        connect_args={
            "timeout": timeout,
            "command_timeout": 2 * timeout,
            # A pooler may give each transaction another server connection, which knows no statement by name.
            # With these two, asyncpg sends a statement's text with each use, in the same round trip.
            "statement_cache_size": 0,
            "prepared_statement_name_func": lambda: "",
        },
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: Any) -> None:
        # A ping would cost a round trip, and asyncpg notices a server's restart without one.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine
