"""The fixtures that several folders share."""

import asyncio
import logging
from collections import Counter

import aiosqlite
import pytest
from sqlalchemy import make_url

from bot.config import parse_database_url
from bot.store.database.connection import Database
from support.databases import migrate_now, migrated_sqlite, postgres_database
from support.standin.schema import SPECIFICATION, UNCHECKED
from tests.cogs.server import running_server

pytest_plugins = ["tests.scheduling", "tests.seeding"]


def pytest_terminal_summary(terminalreporter):
    """One line for each reason, where pytest's own summary has one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)
    if not SPECIFICATION.exists():
        terminalreporter.line(UNCHECKED, yellow=True)


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url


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


@pytest.fixture
async def server(tmp_path, caplog, without_threads):
    (tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
    async with running_server(tmp_path / "twinvision.db") as server:
        yield server
    # The responder answers even after an error, so a test could otherwise pass by mistake.
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def without_threads(monkeypatch):
    """SQLite answers after one turn of the event loop, since a trip to a thread costs more than a query.

    It is for long tests with one process. Two that wait for each other's lock need the threads.
    """

    async def call(function, /, *arguments, **keywords):
        await asyncio.sleep(0)
        return function(*arguments, **keywords)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", staticmethod(call))
    monkeypatch.setattr(asyncio, "to_thread", call)
