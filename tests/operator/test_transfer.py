"""`twinvision move-to-postgres`."""

import pytest
from sqlalchemy import JSON, BigInteger, Boolean, Double, Integer, LargeBinary, Text, select

from bot.config import parse_database_url
from bot.store.database.backup import CopyRefused
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import migrate
from bot.store.database.transfer import transfer
from bot.store.schema import metadata
from tests.operator.playing import make_move, query, start_game

ROWS = 450
SAMPLES = {
    BigInteger: lambda n: 2**62 + n,
    Integer: lambda n: n,
    Double: lambda n: 1_800_000_000 + n / 7,
    Boolean: lambda n: n % 2 == 0,
    Text: lambda n: f"'棋\" שלום 🏆 {n}",
    LargeBinary: lambda n: bytes([0, 255, n % 256]),
    JSON: lambda n: [2**62, n],
}


def sample(column, number):
    return None if column.nullable and number % 3 == 0 else SAMPLES[type(column.type)](number)


async def contents(url):
    database = Database(parse_database_url(url))
    try:
        return {
            name: await database.rows(select(table).order_by(*table.primary_key))
            for name, table in metadata.tables.items()
        }
    finally:
        await database.close()


async def sqlite_at(path, revision="head", rows=0):
    database = Database(parse_database_url(f"sqlite:///{path}"))
    await migrate(database, revision)
    async with database.transaction() as connection:
        for table in metadata.sorted_tables if rows else ():
            values = [{column.name: sample(column, n) for column in table.columns} for n in range(rows)]
            await connection.execute(table.insert(), values)
    await database.close()
    return path


async def test_play_goes_on_after_the_move_with_the_old_buttons_and_ratings(operator, discord, postgres_url):
    channel, ada, bo = discord.add_guild().add_channel(), discord.add_user("Ada"), discord.add_user("Bo")
    async with operator.bot() as bot:
        table = await start_game(channel, ada, bo)
        for _ in range(4):
            await make_move(table, ada, bo)
        await bo.command(channel, "leave")
        ranking = (await ada.command(channel, "leaderboard")).message.text
        table = await start_game(channel, ada, bo)
        await make_move(table, ada, bo)
        goals = (await ada.press(table, "Goals")).message.alt_texts
        assert "Stop the bot first" in await operator.refusal("move-to-postgres", postgres_url)
        await bot.kill()  # The latest moves are then only in the write-ahead log.

    assert (await operator.run("move-to-postgres", postgres_url)).status == 0

    operator.database.unlink()
    async with operator.bot(DATABASE_URL=postgres_url):
        assert "You are number **1**, with 1053" in ranking
        assert (await ada.command(channel, "leaderboard")).message.text == ranking
        assert (await ada.press(table, "Goals")).message.alt_texts == goals
        await make_move(table, ada, bo)
        assert "Turn 2 ·" in table.text
        await bo.command(channel, "leave")
        assert "2 games, 2 wins" in (await ada.command(channel, "stats")).message.text
    assert discord.violations == []


async def test_every_value_of_every_table_arrives_and_a_second_move_is_refused(tmp_path, postgres_url):
    source = await sqlite_at(tmp_path / "full.db", rows=ROWS)

    counts = await transfer(source, parse_database_url(postgres_url))
    with pytest.raises(CopyRefused, match="not empty"):
        await transfer(source, parse_database_url(postgres_url))

    assert counts == dict.fromkeys(metadata.tables, ROWS)
    assert await contents(postgres_url) == await contents(f"sqlite:///{source}")


async def test_failure_in_a_late_table_leaves_the_target_empty_for_another_try(tmp_path, postgres_url):
    source = await sqlite_at(tmp_path / "odd.db", rows=3)
    *_, last = (each for table in metadata.sorted_tables for each in table.c if isinstance(each.type, Text))
    query(source, f"UPDATE {last.table.name} SET {last.name} = char(0)")  # PostgreSQL has no such character.

    with pytest.raises(StoreUnavailable):
        await transfer(source, parse_database_url(postgres_url))

    assert not any((await contents(postgres_url)).values())


async def test_database_of_an_older_version_moves_and_is_itself_unchanged(tmp_path, postgres_url):
    source = await sqlite_at(tmp_path / "old.db", "+1")
    query(source, "INSERT INTO facts VALUES ('kept', 'yes')")
    before = source.read_bytes()

    await transfer(source, parse_database_url(postgres_url))

    assert (await contents(postgres_url))["facts"] == [("kept", "yes")]
    assert source.read_bytes() == before


async def test_wrong_ends_are_refused_with_the_fix(operator, closed_port):
    url = f"postgres://bot:s3cret@127.0.0.1:{closed_port}/games"
    assert "There is no database at" in await operator.refusal("move-to-postgres", url)
    assert "Set it to the SQLite file" in await operator.refusal("move-to-postgres", url, DATABASE_URL=url)
    assert "must be PostgreSQL's" in await operator.refusal("move-to-postgres", "sqlite:///other.db")
    await sqlite_at(operator.database)

    said = await operator.refusal("move-to-postgres", url)

    assert "Check that PostgreSQL is running" in said
    assert "s3cret" not in said
