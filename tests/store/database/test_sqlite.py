"""SQLite's commits reach the disk before they count, and its file is private."""

import asyncio
import stat
import threading

import pytest
from sqlalchemy import delete, insert, select, text
from sqlalchemy.exc import IntegrityError

from bot.config import parse_database_url
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from bot.store.database.sqlite import loop_connection
from bot.store.games import Conflict, Duplicate, GameStore
from bot.store.schema import facts
from tests.marks import on_sqlite
from tests.store.database.writing import write

FULL = 2


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}


@on_sqlite
async def test_both_connections_wait_for_the_disk(database):
    assert await database.rows(text("PRAGMA synchronous")) == [(FULL,)]
    async with database.reading() as connection:
        assert loop_connection(connection).execute("PRAGMA synchronous").fetchone() == (FULL,)


async def test_the_file_keeps_no_trace_of_a_deleted_row(tmp_path):
    database = Database(parse_database_url(f"sqlite:///{tmp_path}/twinvision.db"))
    await migrate(database)
    await database.write(insert(facts).values(name="note", value="Ada Lovelace" * 1000))
    await database.write(delete(facts).filter_by(name="note"))
    await database.close()

    assert b"Lovelace" not in (tmp_path / "twinvision.db").read_bytes()


@on_sqlite
async def test_moves_that_arrive_together_share_one_commit_off_the_loop_and_fail_alone(database):
    games, committers = GameStore(database), []
    for table_id in range(4):
        await games.create(write(table_id, 0, 100 + table_id), "game", "{}")
    async with database.reading() as connection:
        loop_connection(connection).set_trace_callback(
            lambda statement: statement == "COMMIT" and committers.append(threading.current_thread())
        )
    moves = [write(0, 1), write(1, 1, interaction_id=101), write(2, 7), write(3, 1)]

    outcomes = await asyncio.gather(*map(games.commit, moves), return_exceptions=True)

    assert [each and type(each) for each in outcomes] == [None, Duplicate, Conflict, None]
    assert [(await games.load(table_id)).snapshot for table_id in range(4)] == ["1", "0", "0", "1"]
    assert len(committers) == 1
    assert committers != [threading.current_thread()]


@on_sqlite
async def test_a_cancelled_move_does_not_undo_the_one_that_shares_its_commit(database):
    games = GameStore(database)
    for table_id in range(2):
        await games.create(write(table_id, 0), "game", "{}")
    async with database.reading():
        first, second = (asyncio.create_task(games.commit(write(table_id, 1))) for table_id in range(2))
        await asyncio.sleep(0)
        first.cancel()

    await second

    assert (await games.load(1)).snapshot == "1"


@on_sqlite
async def test_a_transaction_that_fails_leaves_none_of_its_rows(database):
    row = insert(facts).values(name="twice", value="")

    with pytest.raises(IntegrityError):
        await database.write(row, row)

    assert await database.rows(select(facts)) == []


async def test_a_new_database_and_its_side_files_are_their_owners_alone_from_the_first(tmp_path):
    database = Database(parse_database_url(f"sqlite:///{tmp_path}/new.db"))
    await database.rows(text("SELECT 1"))
    assert modes(tmp_path) == {"new.db": 0o600}
    await database.close()
    database = Database(database.url)

    await migrate(database)

    assert modes(tmp_path) == dict.fromkeys(["new.db", "new.db-wal", "new.db-shm"], 0o600)
    await database.close()


@on_sqlite
@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o666, 0o600), (0o660, 0o660)])
async def test_an_older_database_is_closed_to_everybody_at_the_start(database, tmp_path, before, after):
    (tmp_path / "twinvision.db").chmod(before)

    await migrate(database)

    assert list(modes(tmp_path).values()) == [after] * 3
