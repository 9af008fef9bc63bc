"""Fresh databases. PostgreSQL is used where TEST_POSTGRES_URL names a server."""

import asyncio
import os
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.config import parse_database_url
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate

SERVER = os.environ.get("TEST_POSTGRES_URL")
NO_SERVER = "needs PostgreSQL: set TEST_POSTGRES_URL to a server on which tests may create databases"


@contextmanager
def postgres_database(template="template1"):
    if not SERVER:
        pytest.skip(NO_SERVER)

    async def execute(statement):
        connection = await asyncpg.connect(SERVER)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    name = f"twinvision_test_{uuid.uuid4().hex}"
    # On a thread of its own, so that it works whether or not the caller has an event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute(f"CREATE DATABASE {name} TEMPLATE {template}")).result()
        try:
            yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
        finally:
            thread.submit(asyncio.run, execute(f"DROP DATABASE {name} WITH (FORCE)")).result()


def migrate_now(url):
    async def run():
        database = Database(parse_database_url(url))
        await migrate(database)
        await database.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


@cache
def migrated_sqlite():
    """The bytes of an empty database. Copying them is much quicker than migrating for each test."""
    with tempfile.TemporaryDirectory() as folder:
        migrate_now(f"sqlite:///{folder}/empty.db")
        return Path(folder, "empty.db").read_bytes()
