"""`twinvision backup`, and restoring what it wrote."""

import sqlite3
import stat
import threading
from contextlib import closing

import pytest

from bot.store.database.backup import CopyRefused, back_up
from support.databases import migrated_sqlite
from tests.operator.playing import make_move, query, start_game


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "twinvision.db"
    query(path, "PRAGMA journal_mode=WAL")
    query(path, "CREATE TABLE notes AS SELECT 'new' AS note")
    return path


async def test_backup_of_a_running_bot_restores_to_that_moment_with_its_buttons(operator, discord):
    channel, ada, bo = discord.add_guild().add_channel(), discord.add_user("Ada"), discord.add_user("Bo")
    async with operator.bot() as bot:
        table = await start_game(channel, ada, bo)
        await make_move(table, ada, bo)
        assert (await operator.run("backup", "saved.db")).status == 0
        await bot.kill()
        for path in operator.folder.glob("twinvision.db*"):
            path.unlink()
        (operator.folder / "saved.db").rename(operator.database)
        await bot.start()

        await make_move(table, ada, bo)

    assert "Turn 2 ·" in table.text


def test_copies_are_consistent_while_writes_go_on(source, tmp_path):
    query(source, "CREATE TABLE debits (padding)")
    query(source, "CREATE TABLE credits (padding)")
    done, written = threading.Event(), threading.Semaphore(0)

    def write():
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("PRAGMA synchronous=OFF")
            for _ in range(20_000):
                with connection:
                    connection.execute("INSERT INTO debits VALUES (zeroblob(500))")
                    connection.execute("INSERT INTO credits VALUES (zeroblob(500))")
                written.release()
                if done.is_set():
                    return

    writer = threading.Thread(target=write)
    writer.start()
    counts = []
    try:
        for _ in range(10):
            assert written.acquire(timeout=10)
            back_up(source, tmp_path / "copy.db", replace=True)
            both = "SELECT (SELECT count(*) FROM debits), (SELECT count(*) FROM credits)"
            counts += query(tmp_path / "copy.db", both)
    finally:
        done.set()
        writer.join()

    assert all(debits == credited for debits, credited in counts)
    assert counts[0] < counts[-1]


def test_copy_is_one_file_that_only_its_owner_reads(source, tmp_path):
    back_up(source, tmp_path / "copy.db")

    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy.db", "twinvision.db"]
    assert stat.S_IMODE((tmp_path / "copy.db").stat().st_mode) == 0o600


async def test_existing_file_is_replaced_only_with_force(operator, source):
    older = operator.folder / "older.db"
    older.write_text("precious")

    assert "--force" in await operator.refusal("backup", "older.db")
    assert older.read_text() == "precious"
    assert (await operator.run("backup", "--force", "older.db")).status == 0
    assert query(older, "SELECT * FROM notes") == [("new",)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("twinvision.db", "is the database itself"),
        ("twinvision.db-wal", "is the database itself"),
        ("symbolic.db", "is the database itself"),
        ("hard.db", "is the database itself"),
        ("folder", "not an ordinary file"),
        ("absent/copy.db", "folder that exists"),
        ("open.db", "belongs to another database"),
    ],
)
def test_refuses_a_place_where_the_copy_would_do_harm_or_be_lost(source, tmp_path, name, cause):
    (tmp_path / "symbolic.db").symlink_to(source)
    (tmp_path / "hard.db").hardlink_to(source)
    (tmp_path / "folder").mkdir()
    (tmp_path / "open.db-wal").touch()

    with pytest.raises(CopyRefused, match=cause):
        back_up(source, tmp_path / name, replace=True)
    assert query(source, "SELECT * FROM notes") == [("new",)]


@pytest.mark.parametrize("damage", ["missing", "emptied", "overwritten", "torn"])
def test_bad_database_never_replaces_a_good_backup(source, tmp_path, damage):
    good = tmp_path / "good.db"
    back_up(source, good)
    whole = source.read_bytes()
    source.unlink()
    if damage != "missing":
        torn = whole[:4096] + b"?" * (len(whole) - 4096)
        source.write_bytes({"emptied": b"", "overwritten": b"?" * 8192, "torn": torn}[damage])

    with pytest.raises(CopyRefused):
        back_up(source, good, replace=True)
    assert query(good, "SELECT * FROM notes") == [("new",)]


def test_new_installation_never_replaces_a_backup_that_holds_games(source, tmp_path):
    good = tmp_path / "good.db"
    query(good, "CREATE TABLE tables AS SELECT 1 AS id")
    source.write_bytes(migrated_sqlite())

    with pytest.raises(CopyRefused, match="holds no game"):
        back_up(source, good, replace=True)
    assert query(good, "SELECT * FROM tables") == [(1,)]


async def test_postgres_is_left_to_pg_dump(operator, closed_port):
    url = f"postgres://bot:s3cret@127.0.0.1:{closed_port}/games"

    said = await operator.refusal("backup", "copy.db", DATABASE_URL=url)

    assert "pg_dump" in said
    assert "s3cret" not in said
