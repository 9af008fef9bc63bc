"""With everybody on the page, the game needs no chat."""

import pytest

from bot.engines.twinwin.state import Deed, Options
from bot.players.protocol import Level
from support.clock import settled
from support.live.room import quiet_move
from tests.marks import on_sqlite

pytestmark = on_sqlite
TURN_SECONDS = 120


async def pass_the_turn(room, table, page):
    for _ in range(2):
        assert await page.do(quiet_move(await room.load(table))) is None


async def turns_lost(room, table):
    return [each.lost_turns for each in (await room.load(table)).state.players]


def lose_discord(room):
    room.chat_is_up = False
    room.tables.uptime.set_connected(False)


@pytest.mark.parametrize("both_are_live", [True, False])
async def test_clock_starts_from_the_push_only_if_nobody_needs_the_chat(room, both_are_live):
    table = await room.rig(await room.twin_win(), turn=0)
    one, _ = await room.page(1, table), await room.page(2 if both_are_live else 7, table)
    room.chat_is_up = False
    await pass_the_turn(room, table, one)

    assert (await room.load(table)).clocks_run == both_are_live
    assert one.frame["clock"].get("ends") == (room.clock.now() + TURN_SECONDS if both_are_live else None)

    await room.wait(3)
    await room.show(await room.load(table))
    await settled(room.tables)
    assert one.frame["clock"]["ends"] == room.clock.now() + TURN_SECONDS - 3 * both_are_live


async def test_while_discord_is_down_moves_count_and_time_runs_out(room):
    table = await room.rig(await room.twin_win(), turn=0)
    one, two = await room.pages(table)
    lose_discord(room)

    await pass_the_turn(room, table, one)
    await room.wait(TURN_SECONDS - 1)
    assert await turns_lost(room, table) == [0, 0]
    await room.wait(2)

    assert await turns_lost(room, table) == [0, 1]
    assert "<@0> to play" in two.frame["status"]


async def test_while_discord_is_down_the_computer_answers(room):
    table = await room.open(
        "twinwin", Options(), computers=(Level.EASY,), start_at_once=True, turn_order=(1, 0)
    )
    page = await room.page(1, table)
    lose_discord(room)
    await pass_the_turn(room, table, page)
    await room.wait(10)
    assert any(each.seat == 1 and each.deed is Deed.MOVED for each in (await room.load(table)).state.history)


@pytest.mark.parametrize("ever_live", [True, False])
async def test_player_who_has_neither_page_nor_chat_loses_no_turn(room, ever_live):
    table = await room.rig(await room.twin_win(), turn=1)
    one = await room.page(1, table)
    two = ever_live and await room.page(2, table)
    lose_discord(room)
    await room.wait(10)
    if two:
        two.connection.closed()
    await room.wait(2 * TURN_SECONDS)
    assert "clock" not in one.frame

    room.chat_is_up = True
    room.tables.uptime.set_connected(True)
    await room.wait(TURN_SECONDS / 2)

    assert await turns_lost(room, table) == [0, 0]
    assert one.frame["clock"]["ends"] > room.clock.now()
