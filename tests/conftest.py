"""Fresh databases. PostgreSQL is used where TEST_POSTGRES_URL names a server."""

import asyncio
import gc
import os
import tempfile
import uuid
from collections import Counter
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
from tests.standin.schema import SPECIFICATION, UNCHECKED

SERVER = os.environ.get("TEST_POSTGRES_URL")
NO_SERVER = "needs PostgreSQL: set TEST_POSTGRES_URL to a server on which tests may create databases"


def pytest_collection_modifyitems(items):
    """Tests that only compute go last, so that a run does not end with every core waiting for a timer."""
    items.sort(key=lambda item: item.path.parent.name in ("players", "render", "tables", "ui"))


def pytest_collection_finish():
    """Full collections would otherwise walk everything that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    """One line for each reason, where pytest's own summary has one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)
    if not SPECIFICATION.exists():
        terminalreporter.line(UNCHECKED, yellow=True)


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


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url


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


@pytest.fixture(scope="session")
def migrated_postgres():
    with postgres_database() as url:
        migrate_now(url)
        yield make_url(url).database


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """Of a database without tables, unless the test has the `database` fixture too."""
    migrated = "database" in request.fixturenames
    if request.param == "sqlite":
        if migrated:
            (tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
        yield f"sqlite:///{tmp_path / 'twinvision.db'}"
    else:
        with postgres_database(
            request.getfixturevalue("migrated_postgres") if migrated else "template1"
        ) as url:
            yield url


@pytest.fixture
async def database(database_url):
    database = Database(parse_database_url(database_url))
    yield database
    await database.close()
