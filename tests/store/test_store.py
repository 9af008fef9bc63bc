import asyncio
import shutil
import threading
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, insert, select, text

from bot.config import parse_database_url
from bot.engines.protocol import Leave
from bot.store import migrations, schema
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import REVISIONS, migrate, pending_migrations
from bot.store.games import Conflict, Entry, GameStore, Write
from bot.store.records.results import Finish, Finisher
from bot.store.records.statistics import Records
from bot.store.servers.settings import Servers, ServerSettings
from support.room import GUILD, Room

FIRST_FORMAT = Path(__file__).parents[1] / "formats" / "1" / "twinvision.sqlite"


@pytest.fixture
async def empty(database_url):
    database = Database(parse_database_url(database_url))
    yield database
    await database.close()


def write(version, **details):
    return Write(1, version, GUILD, 7, None, True, f"state {version}", 0, Entry("play", 0), **details)


async def test_the_migrations_build_exactly_the_schema(database):
    async with database.reading() as connection:
        context = await connection.run_sync(MigrationContext.configure)
        assert await connection.run_sync(lambda _: compare_metadata(context, schema.metadata)) == []


async def test_processes_that_start_together_migrate_once(empty):
    others = [Database(empty.url) for _ in range(2)]
    await asyncio.gather(*map(migrate, [empty, *others]))
    await asyncio.gather(*(other.close() for other in others))
    assert await pending_migrations(empty) == []


async def copy_first_format(target, tmp_path, names):
    """Fills a database of an earlier schema with those tables of the first released format."""
    source = Database(parse_database_url(f"sqlite:///{shutil.copy(FIRST_FORMAT, tmp_path / 'first.db')}"))
    old, copied = MetaData(), {}
    async with source.reading() as reader, target.transaction() as writer:
        await reader.run_sync(old.reflect)
        for name in names or set(old.tables) - {"alembic_version"}:
            copied[name] = [dict(row) for row in (await reader.execute(select(old.tables[name]))).mappings()]
            if copied[name]:
                await writer.execute(insert(old.tables[name]), copied[name])
    await source.close()
    return copied


@pytest.mark.parametrize(("revision", "names"), [("1", ["tables", "actions", "attendance"]), ("2", None)])
async def test_an_earlier_database_opens_whole_and_its_game_is_rated(empty, tmp_path, revision, names):
    await migrate(empty, revision)
    before = await copy_first_format(empty, tmp_path, names)
    assert await pending_migrations(empty) == [str(each) for each in range(int(revision) + 1, 14)]

    await migrate(empty)

    for name, rows in before.items():
        table = schema.metadata.tables[name]
        after = [row._asdict() for row in await empty.rows(select(table))]
        for row in after if name == "tables" else ():  # A relaxed table moves to its channel's other place.
            if '"options":{"pace":"relaxed"' in row["snapshot"] and row["occupies"]:
                row["occupies"] *= -1
        assert len(after) == len(rows)
        assert all(any(old.items() <= new.items() for new in after) for old in rows)
    assert {row.game for row in await empty.rows(select(schema.dailies))} == (
        set() if names else {"triovision"}
    )
    room = Room(empty)
    games = [await room.tables.load(row["id"]) for row in before["tables"] if row["game"] == "twinwin"]
    table = next(each for each in games if each.state and not each.closing and len(each.people) == 2)
    await room.played_round(table)
    await room.act(table.people[0], table, Leave())
    assert len(await room.store.records.rating_changes(table.id)) == 2


async def test_old_ratings_are_established_by_their_games_and_opponents(empty):
    await migrate(empty, "4")
    old = MetaData()
    games = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 4), (2, 3), (2, 3), (3, 4)]
    here = {"guild_id": GUILD, "game": "twinwin"}
    result = {**here, "ended_at": 0, "place": 1, "won": False, "rated_games": 1}
    rating = {**here, "name": "", "mu": 25, "sigma": 1, "points": 1000}
    async with empty.transaction() as connection:
        await connection.run_sync(old.reflect)
        for table_id, people in enumerate(games):
            rows = [
                {**result, "table_id": table_id, "seat": seat, "user_id": each}
                for seat, each in enumerate(people)
            ]
            await connection.execute(insert(old.tables["results"]), rows)
        rows = [
            {**rating, "user_id": each, "games": sum(each in people for people in games)}
            for each in range(1, 5)
        ]
        await connection.execute(insert(old.tables["ratings"]), rows)

    await migrate(empty)

    board = await Records(empty).leaderboard(GUILD, "twinwin", 0, 0, 10)
    assert [(each.user_id, each.games) for each in board.standings if each.established] == [(1, 5)]


async def test_a_database_from_a_later_version_is_refused_untouched(database):
    await database.write(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StoreUnavailable, match="newer Twinvision"):
        await migrate(database)


async def test_a_commit_on_an_outdated_version_stores_nothing(database):
    games = GameStore(database)
    await games.create(write(0), "game", "{}")
    await games.commit(write(1))
    with pytest.raises(Conflict):
        await games.commit(write(1, attendance={5: True}))
    assert (len(await games.log(1)), await games.ids_mentioning(5)) == (2, [])


async def test_a_game_does_not_end_unless_its_results_are_stored_with_it(database):
    games = GameStore(database)
    await games.create(write(0), "game", "{}")
    finishers = tuple(
        Finisher(seat, seat + 1, "name", seat + 1, not seat, {"games": 1}, {}) for seat in (0, 1)
    )
    await database.write(text("DROP TABLE tallies"))
    with pytest.raises(StoreUnavailable):
        await games.commit(write(1, finish=Finish(1, GUILD, "game", 0, True, finishers)))
    assert (await games.load(1)).snapshot == "state 0"
    assert (await Records(database).leaderboard(GUILD, "game", 1, 0, 10)).standings == []


async def test_leaderboard_pages_share_ranks_across_their_edges_and_know_the_callers_own(database):
    points = [1300, 1200, 1100, 1100, 1000]
    rows = [
        {
            "user_id": user_id,
            "guild_id": GUILD,
            "game": "game",
            "name": "",
            "mu": 0,
            "sigma": 0,
            "games": 1,
            "points": each,
        }
        for user_id, each in enumerate(points, 1)
    ]
    await database.write(insert(schema.ratings).values(rows))
    first, beyond = [await Records(database).leaderboard(GUILD, "game", 5, page, 3) for page in (0, 9)]
    assert [[each.rank for each in board.standings] for board in (first, beyond)] == [[1, 2, 3], [3, 5]]
    assert (beyond.page, beyond.pages, first.own.rank) == (1, 2, 5)


async def test_changing_one_setting_keeps_the_others(database):
    servers = Servers(database)
    assert await servers.settings(GUILD) == ServerSettings()
    await servers.change(GUILD, channels=[1 << 60])
    await servers.change(GUILD, threads=True)
    assert await servers.settings(GUILD) == ServerSettings([1 << 60], threads=True)


async def test_a_file_that_cannot_be_opened_starts_no_thread_that_could_outlive_the_loop(tmp_path):
    database = Database(parse_database_url(f"sqlite:///{tmp_path / 'missing' / 'games.db'}"))
    started = []
    threading.setprofile(lambda *_: started.append(threading.current_thread()))
    try:
        with pytest.raises(StoreUnavailable, match="unable to open"):
            await migrate(database)
    finally:
        threading.setprofile(None)

    assert started == []


def test_revisions_read_from_file_names_are_alembics_own():
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent)).walk_revisions()

    assert [script.revision for script in scripts][::-1] == REVISIONS
