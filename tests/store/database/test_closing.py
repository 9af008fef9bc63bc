"""Closing a database waits for the work in progress, and is final."""

import asyncio

import pytest
from sqlalchemy import insert, select, text

from bot.store.database.connection import Database, StoreUnavailable
from bot.store.games import GameStore
from bot.store.schema import facts
from tests.store.database.writing import write


@pytest.mark.parametrize("head_start", [1, 2, 5])
async def test_queries_that_have_begun_get_their_answers(database, head_start):
    await database.rows(text("SELECT 1"))
    queries = [asyncio.create_task(database.rows(text("SELECT 1"))) for _ in range(2)]
    for _ in range(head_start):
        await asyncio.sleep(0)

    await database.close()

    assert [query.result() for query in queries] == [[(1,)], [(1,)]]


async def test_an_open_transaction_commits_before_the_database_closes(database):
    async with database.transaction() as connection:
        closing = asyncio.create_task(database.close())
        await connection.execute(insert(facts).values(name="kept", value="yes"))
        assert not closing.done()
    await closing

    reopened = Database(database.url)
    assert await reopened.rows(select(facts)) == [("kept", "yes")]
    await reopened.close()


async def test_a_closed_database_refuses_reads_and_writes(database):
    games = GameStore(database)
    await games.create(write(1, 0), "game", "{}")

    await database.close()

    for use in (games.load(1), games.log(1), games.commit(write(1, 1)), games.erase(1)):
        with pytest.raises(StoreUnavailable, match="closed"):
            await use
