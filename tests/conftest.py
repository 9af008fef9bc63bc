"""Fresh databases. PostgreSQL is used where TEST_POSTGRES_URL names a server."""

import asyncio
import os
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.config import parse_database_url
from bot.store.database import Database
from bot.store.migrate import migrate

SERVER = os.environ.get("TEST_POSTGRES_URL")
NO_SERVER = "needs PostgreSQL: set TEST_POSTGRES_URL to a server on which tests may create databases"


def pytest_terminal_summary(terminalreporter):
    """One line for each reason, where pytest's own summary has one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)


@contextmanager
def postgres_database():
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
        thread.submit(asyncio.run, execute(f"CREATE DATABASE {name}")).result()
        try:
            yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
        finally:
            thread.submit(asyncio.run, execute(f"DROP DATABASE {name} WITH (FORCE)")).result()


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'twinvision.db'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
async def database(database_url):
    database = Database(parse_database_url(database_url))
    await migrate(database)
    yield database
    await database.close()
