"""Where a table may open or be ended, and how much one person or one server may ask for."""

import pytest

from bot.engines.protocol import Refusal
from bot.engines.triovision.state import Mode, Options
from bot.store.games import Duplicate
from bot.tables.acting.limits import Limits
from bot.tables.acting.private import open_private
from bot.tables.requests import End, Join, Opening
from bot.tables.table import Closing, Venue
from support.room import ELSEWHERE, GUILD, Room, refused


def solo(cards=3):
    return Opening("triovision", Options(Mode.SOLO, cards), Venue(GUILD, 7))


async def test_a_refused_or_repeated_private_opening_leaves_the_earlier_game_alone(database):
    async with Room(database, limits=Limits(tables_per_person=1)) as room:
        press = room.press(1)
        first = await open_private(room.tables, press, solo())

        with pytest.raises(Refusal):
            await open_private(room.tables, room.press(1), solo(cards=61))
        with pytest.raises(Duplicate):
            await open_private(room.tables, press, solo())
        assert (await room.load(first)).closing is None

        second = await open_private(room.tables, room.press(1), solo())
        assert [(await room.load(each)).closing for each in (first, second)] == [Closing.CANCELLED, None]


async def test_private_tables_neither_use_up_a_servers_limit_nor_are_refused_by_it(database):
    async with Room(database, limits=Limits(tables_per_server=1)) as room:
        await open_private(room.tables, room.press(1), solo())
        await room.triovision((2, 3))
        await open_private(room.tables, room.press(4), solo())

        with refused("server-limit"):
            await room.triovision((5, 6))


async def test_public_tables_open_only_in_the_servers_chosen_channels_and_their_threads(room):
    await room.store.servers.change(GUILD, channels=[40])

    with refused("wrong-channel"):
        await room.open("triovision", Options(), channel=41)
    assert await room.open("triovision", Options(), venue=Venue(GUILD, 42, parent_id=40))
    assert await open_private(room.tables, room.press(1), solo())


async def test_nobody_ends_or_joins_a_table_from_another_server(room):
    lobby = await room.open("triovision", Options())

    for user_id, action in ((9, End()), (1, End()), (9, Join())):
        with refused("no-table"):
            await room.act(user_id, lobby, action, moderator=True, guild_id=ELSEWHERE)
    assert (await room.act(9, lobby, End(), moderator=True, guild_id=GUILD)).closing is Closing.MODERATOR


async def test_a_person_has_one_piece_of_heavy_work_at_a_time(room):
    heavy_work_for = room.tables.heavy_work_for

    with heavy_work_for(1), heavy_work_for(2), refused("still-working"), heavy_work_for(1):
        pass
    with pytest.raises(OSError, match="failed"), heavy_work_for(1):
        raise OSError("failed")
    with heavy_work_for(1):
        pass
