"""A race of reactions, not of connections."""

import pytest

from bot.engines.triovision.state import Call
from bot.tables.timing.presence import MOST_LAG_SECONDS
from support.live.races import WINDOW, share_won_by_the_sooner
from support.live.room import LiveRoom, move_text
from support.triovision.answers import right_answer
from tests.marks import on_sqlite

pytestmark = on_sqlite


@pytest.fixture
async def room(database):
    async with LiveRoom(database, window=WINDOW, sweep=10**6) as room:
        yield room


async def caller(room, table):
    return (await room.load(table)).state.attempt.seat


@pytest.mark.usefixtures("without_threads")
async def test_who_reacts_60_ms_sooner_wins_95_percent_of_1000_races_on_either_connection(room):
    near, far = await share_won_by_the_sooner(room, 1000)
    assert min(near, far) >= 0.95


@pytest.mark.parametrize(("head_start", "winner"), [(0.33, 1), (0.27, 0)])
async def test_no_more_than_300_ms_are_made_up_for(room, head_start, winner):
    table = await room.triovision()
    near, far = await room.page(1, table), await room.page(2, table, delay=lambda: MOST_LAG_SECONDS)
    await room.wait(3)

    # The far page sees everything half of its 600 ms later.
    room.clock.call_later(1 + MOST_LAG_SECONDS, lambda: far.begin("card 1"))
    room.clock.call_later(1 + head_start, lambda: near.begin("card 2"))
    await room.wait(3)

    assert await caller(room, table) == winner


async def test_a_few_late_pongs_gain_nothing(room):
    table, delay = await room.triovision(), [0.01]
    await room.page(1, table, delay=lambda: delay[0])
    await room.wait(30)
    delay[0] = 0.15
    await room.wait(9)
    assert room.tables.presence.longest_lag(table.id) == pytest.approx(0.02, abs=0.001)


@pytest.mark.parametrize(("chat_is_sooner_by", "winner"), [(0.03, 1), (-0.03, 0)])
async def test_page_and_chat_race_each_other(room, chat_is_sooner_by, winner):
    table = await room.triovision()
    page = await room.page(1, table)
    press = room.press(2, at=room.clock.now() - chat_is_sooner_by)
    page.begin("card 1")
    await room.wait(0.1)
    room.begin(press, table, Call(card=2))
    await room.wait(1)
    assert await caller(room, table) == winner


async def test_move_follows_its_call_without_waiting_and_costs_the_loser_nothing(room):
    table = await room.triovision()
    pages, call = (
        [await room.page(user_id, table, lambda: 0.05) for user_id in (1, 2)],
        right_answer(table.state),
    )
    for page in pages:
        page.begin(f"card {call.card}")
        page.begin(move_text(*call.moves))
        await room.wait(0.02)
    await room.wait(1)

    assert list(pages[0].answers.values()) == [None, None]
    assert "20 ms" in next(iter(pages[1].answers.values()))
    assert [(each.won, each.misses) for each in (await room.load(table)).state.players] == [(1, 0), (0, 0)]
