"""A process remembers the tables that it has committed, which must never show."""

from dataclasses import replace
from random import Random

import pytest
from cachetools import LRUCache
from sqlalchemy import update

from bot.engines.protocol import Leave
from bot.engines.triovision.state import Mode, Options
from bot.store import schema
from support.room import Room


@pytest.mark.parametrize("mode", [None, Mode.CLASSIC, Mode.DASHING])
async def test_remembered_table_is_what_another_process_reads(room, database, mode):
    other, random = Room(database), Random(1)
    table = await (room.triovision(options=Options(mode)) if mode else room.twin_win())
    for _ in range(30):
        choices = [
            (user_id, action)
            for user_id in table.people
            for action in room.tables.legal_actions(table, user_id)
            if not isinstance(action, Leave)
        ]
        if not choices:
            break
        user_id, action = random.choice(choices)
        table = await room.act(user_id, table, action)
        assert await room.load(table) == await other.load(table)
    assert table.version > 10


async def test_snapshot_that_changed_in_the_store_is_read_afresh(room, database):
    table = await room.twin_win()
    snapshot = room.tables.games[table.game].dump_table(replace(table, rated=False))

    await database.write(update(schema.tables).values(snapshot=snapshot))

    assert not (await room.load(table)).rated


async def test_only_the_latest_open_tables_are_remembered(room, monkeypatch):
    monkeypatch.setattr(room.tables._repository, "_committed", LRUCache(2))
    tables = [await room.twin_win() for _ in range(3)]

    await room.act(1, tables[2], Leave())

    assert list(room.tables._repository._committed) == [tables[1].id]
