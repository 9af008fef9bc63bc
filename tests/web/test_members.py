"""The page follows the server's word on its members within a minute."""

import pytest

from bot.community.membership import Member
from bot.engines.twinwin.state import Pace
from support.live.room import quiet_move
from tests.marks import on_sqlite

pytestmark = on_sqlite


@pytest.fixture
def members(room):
    """What the server says of each person; `None` while it cannot be asked."""
    said = {}

    async def ask(visitor, is_awaited):
        return said.get(visitor.user_id, Member())

    room.live.membership.ask = ask
    return said


async def test_a_timed_out_player_cannot_act_until_the_time_out_ends(room, members):
    table = await room.twin_win(pace=Pace.RELAXED)
    page = (await room.pages(table))[table.state.turn]
    await room.wait(5)

    members[table.people[table.state.turn]] = Member(timed_out_until=room.clock.now() + 70)
    await room.wait(59)
    assert "timed you out" in await page.do(quiet_move(table))

    members[table.people[table.state.turn]] = None
    await room.wait(5)
    assert "timed you out" in await page.do(quiet_move(table))
    await room.wait(10)
    assert await page.do(quiet_move(table)) is None


async def test_somebody_who_has_lost_the_channel_loses_the_page_even_as_a_watcher(room, members):
    table = await room.twin_win(pace=Pace.RELAXED)
    watcher, player = await room.page(7, table), await room.page(1, table)
    await room.wait(5)

    members[7] = Member(has_access=False)
    await room.wait(59)

    assert (bool(watcher.bye), player.bye) == (True, None)
    assert (await room.connect(None, watcher.session)).bye
    del members[7]
    let_back_in = await room.page(7, table)
    await room.wait(5)
    assert let_back_in.bye is None


async def test_an_action_on_a_new_page_waits_for_the_servers_word(room, members):
    table = await room.twin_win()
    on_turn = table.people[table.state.turn]
    members[on_turn] = Member(timed_out_until=room.clock.now() + 60)

    assert "timed you out" in await (await room.page(on_turn, table)).do(quiet_move(table))
