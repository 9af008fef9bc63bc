import asyncio
import hashlib
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import pytest
from sqlalchemy import event, select, text, update

from bot.engines.protocol import Leave
from bot.engines.twinwin.state import Options
from bot.store import schema
from bot.store.compaction import compactor
from bot.store.compaction.compactor import COMPACT_AFTER_SECONDS, Compactor
from bot.store.compaction.dictionary import DICTIONARY
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.games import Conflict, Duplicate, Entry, GameStore, Write
from bot.store.retention import KEEP_SECONDS
from bot.store.shards import Shards
from bot.tables.acting.forgetting import forget
from bot.tables.deciding.annotations import NoteVoid
from bot.tables.requests import Opening
from bot.tables.table import Venue
from support.room import ELSEWHERE, GUILD, Room, refused
from tests.tables.finished.playing import compact, compacted_ids, daily, everything_stored, solve

ME = 987_654_321_000


@pytest.fixture
async def room(database):
    async with Room(database) as room:
        yield room


async def as_read(room, table):
    return await room.load(table), await room.store.games.log(table.id)


class Interrupted(Database):
    """Another process does `work` just before this one's transaction begins, or just before it commits."""

    def __init__(self, url, moment, work):
        super().__init__(url)
        self._moment, self._work, self.task = moment, work, None

    @asynccontextmanager
    async def transaction(self):
        await self._interrupt("begin")
        async with super().transaction() as connection:
            yield connection
            await self._interrupt("commit")

    async def _interrupt(self, moment):
        if moment == self._moment:
            self.task = asyncio.create_task(self._work())
            # Before the commit, the work can only get as far as this transaction's locks.
            await asyncio.wait([self.task], timeout=0.2 if moment == "commit" else None)


async def compact_during(room, database, moment, work):
    other = Interrupted(database.url, moment, work)
    await Compactor(other).compact_finished(Shards(), room.clock.now() + COMPACT_AFTER_SECONDS + 1, pause=0)
    await other.task
    await other.close()


def test_the_dictionary_that_stored_tables_need_is_unchanged():
    assert hashlib.sha256(DICTIONARY).hexdigest()[:16] == "d68deb0f9e7d11ad"


async def test_compacted_tables_read_as_before_and_leave_no_rows_in_the_log(room, database):
    lobby = await room.tables.open(
        room.press(3, name='棋 "\\ שלום 🏆\n'), Opening("twinwin", Options(), Venue(GUILD, 9))
    )
    await room.tables.act(room.press(3), lobby.id, Leave())
    room.clock.time += 1 / 3
    tables = [lobby, await room.rated_win(1, 2), await solve(room, await daily(room, 1))]
    before = [await as_read(room, each) for each in tables]

    await compact(room)

    assert await compacted_ids(database) == {each.id for each in tables}
    assert await database.rows(select(schema.actions)) == []
    assert [await as_read(room, each) for each in tables] == before


async def test_a_process_compacts_its_own_shards_closed_tables_however_many_are_open(room, database):
    for channel in range(100, 160):
        await room.open("twinwin", Options(), host=channel, channel=channel)
    _, ours = await room.rated_win(1, 2), await room.rated_win(1, 2, guild=ELSEWHERE)
    shards = Shards(2, (Shards(2).of(ELSEWHERE),))

    await room.store.compactor.compact_finished(shards, room.clock.now() + 2 * COMPACT_AFTER_SECONDS, pause=0)

    assert await compacted_ids(database) == {ours.id}


async def test_closed_tables_beyond_the_first_search_are_compacted(room, database, monkeypatch):
    monkeypatch.setattr(compactor, "_TABLES_A_SEARCH", 2)
    tables = [await room.rated_win(1, other) for other in range(2, 7)]

    await compact(room)

    assert await compacted_ids(database) == {each.id for each in tables}


async def test_the_search_reads_no_open_or_compacted_table(room, database, monkeypatch):
    await room.rated_win(1, 2)
    await compact(room)
    await room.open("twinwin", Options(), host=100, channel=100)
    searches, rows = [], database.rows
    monkeypatch.setattr(database, "rows", lambda query: searches.append(query) or rows(query))

    await compact(room)

    (search,) = searches
    assert await rows(search) == []
    if database.is_sqlite:  # PostgreSQL uses no index on so few rows.
        sql = search.compile(compile_kwargs={"literal_binds": True})
        assert "tables_to_compact" in str(await rows(text(f"EXPLAIN QUERY PLAN {sql}")))


async def test_a_repeated_interaction_is_refused_for_a_day_after_the_end(room, database):
    press, opening = room.press(1), Opening("twinwin", Options(), Venue(GUILD, 9))
    table = await room.tables.open(press, opening)
    room.clock.time += 3 * COMPACT_AFTER_SECONDS
    await room.act(1, table, Leave())
    room.clock.time += 24 * 3600 - 1

    await room.store.compactor.compact_finished(Shards(), room.clock.now())

    with pytest.raises(Duplicate):
        await room.tables.open(press, opening)
    await room.store.compactor.compact_finished(Shards(), room.clock.now() + 2)
    assert await compacted_ids(database) == {table.id}


async def test_a_compacted_table_takes_another_action_and_is_compacted_again(room, database):
    table = await room.rated_win(1, 2)
    log = await room.store.games.log(table.id)
    await compact(room)

    await room.tables.act(None, table.id, NoteVoid())
    await room.wait(0)

    voided, longer = await as_read(room, table)
    assert (voided.voided, longer) == (True, [*log, Entry("voided", room.clock.now())])
    await compact(room)
    assert await database.rows(select(schema.actions)) == []
    assert await as_read(room, table) == (voided, longer)


async def test_a_forgotten_person_is_in_no_compacted_table(room, database):
    table = await room.rated_win(ME, 2)
    await solve(room, await daily(room, ME), ME)
    views = await room.tables.views(table)
    await compact(room)
    await room.store.retention.erase_records_of(ME, [], 0)
    assert f"player {ME}" in await everything_stored(database)  # By now only in what is compressed.

    await forget(room.tables, room.store, ME)

    assert str(ME) not in await everything_stored(database)
    assert ((await room.load(table)).people, await room.tables.views(table)) == ([2], views)


async def test_a_servers_compacted_tables_go_with_its_data(room, database):
    await room.store.servers.change(GUILD, language="de")
    await room.rated_win(1, 2)
    await compact(room)
    await room.store.servers.reconcile(set(), Shards(), room.clock.now())

    await room.store.retention.erase_expired(Shards(), room.clock.now() + KEEP_SECONDS + 1)

    assert str(GUILD) not in await everything_stored(database)


async def test_a_plain_move_at_a_table_that_was_set_aside_replaces_its_compacted_snapshot(room, database):
    games = room.store.games
    await games.create(Write(1, 0, GUILD, 7, None, True, "old name", 0, Entry("open", 0)), "game", "{}")
    await games.close_unreadable(1)
    await compact(room)
    move = Write(1, 1, GUILD, 7, None, True, "new", 0, Entry("play", 0))

    with pytest.raises(Conflict):
        await games.commit(replace(move, version=2))
    assert (await games.load(1)).snapshot == "old name"
    await games.commit(move)

    assert "old name" not in await everything_stored(database)
    assert [entry.kind for entry in await games.log(1)] == ["open", "play"]


@pytest.mark.parametrize("moment", ["begin", "commit"])
async def test_a_person_who_is_forgotten_during_a_compaction_stays_forgotten(room, database, moment):
    table = await room.rated_win(ME, 2)
    log = await room.store.games.log(table.id)

    await compact_during(room, database, moment, lambda: forget(room.tables, room.store, ME))

    assert str(ME) not in await everything_stored(database)
    assert await room.store.games.log(table.id) == [*log, Entry("forget", room.clock.now())]


@pytest.mark.parametrize("moment", ["begin", "commit"])
async def test_a_table_that_is_erased_during_its_compaction_leaves_nothing(room, database, moment):
    table = await room.rated_win(1, 2)

    await compact_during(room, database, moment, lambda: room.store.games.erase(table.id))

    assert await database.rows(select(schema.compacted)) == []


@pytest.mark.parametrize("moment", ["begin", "commit"])
async def test_two_processes_that_compact_one_table_keep_it_whole(room, database, moment):
    table = await room.rated_win(1, 2)
    before = await as_read(room, table)

    await compact_during(room, database, moment, lambda: compact(room))

    assert (await compacted_ids(database), await as_read(room, table)) == ({table.id}, before)


async def test_a_compaction_that_fails_at_any_statement_changes_nothing(room, database):
    table = await room.rated_win(1, 2)
    before, failed = await everything_stored(database), []

    def fail_once_at_each(connection, cursor, statement, *_):
        if statement not in failed:
            failed.append(statement)
            raise OSError("the disk is gone")

    while True:
        event.listen(database._engine.sync_engine, "after_cursor_execute", fail_once_at_each)
        with suppress(StoreUnavailable):
            await compact(room)
            break
        event.remove(database._engine.sync_engine, "after_cursor_execute", fail_once_at_each)
        assert await everything_stored(database) == before

    event.remove(database._engine.sync_engine, "after_cursor_execute", fail_once_at_each)
    assert {"UPDATE", "INSERT", "DELETE"} <= {statement.split()[0] for statement in failed}
    assert await compacted_ids(database) == {table.id}


async def test_a_damaged_table_is_set_aside_and_others_are_still_compacted(room, database):
    damaged, voided = await room.rated_win(1, 2), await room.rated_win(1, 2)
    await compact(room)
    await room.tables.act(None, voided.id, NoteVoid())
    await database.write(update(schema.compacted).values(packed=b"damaged"))
    sound = await room.rated_win(1, 2)

    await compact(room)

    with refused("table-unreadable"):
        await room.load(damaged)
    assert (await room.load(voided)).voided
    assert sound.id in await compacted_ids(database)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_sqlite_gets_back_the_pages_that_snapshots_took(database):
    for table_id in range(40):
        write = Write(table_id, 0, GUILD, 7, None, False, "a" * 3000, 0, Entry("open", 0))
        await GameStore(database).create(write, "game", "{}")
    in_use = text("SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count")
    ((before,),) = await database.rows(in_use)

    await Compactor(database).compact_finished(Shards(), 2 * COMPACT_AFTER_SECONDS, pause=0)

    ((after,),) = await database.rows(in_use)
    assert before - after >= 35  # Of the 40 that held one snapshot each.
