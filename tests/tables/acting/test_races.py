import asyncio
from random import Random

import pytest

from bot.engines.protocol import Leave, Refusal, Timeout
from bot.engines.triovision.state import Call, Mode, Options
from bot.engines.twinwin.board import legal_moves
from bot.engines.twinwin.state import Deed, Swap
from support.room import Room
from support.triovision.answers import right_answer

WINDOW = 0.15
SIX = (1, 2, 3, 4, 5, 6)


@pytest.fixture
async def room(database):
    async with Room(database, window=WINDOW, sweep=10**6) as room:
        yield room


async def race(room, table, entries):
    """Entries are (seconds after the first arrival, press, action). Returns each press's table or refusal."""
    began = room.clock.now()
    room.clock.armed.clear()
    tasks = {}
    for arrives, press, action in entries:
        room.clock.time = began + arrives
        tasks[press] = asyncio.create_task(room.tables.act(press, table.id, action))
        await asyncio.sleep(0)
        await asyncio.wait_for(room.clock.armed.wait(), 30)  # The first call opens the window.
    await room.wait(WINDOW)
    return dict(zip(tasks, await asyncio.gather(*tasks.values(), return_exceptions=True), strict=True))


async def test_a_thousand_six_way_races_each_go_to_the_earliest_call(room, database):
    random = Random(2026)
    table = None
    for _ in range(1000 if database.is_sqlite else 100):
        if table is None or table.closing:
            table = await room.triovision(SIX)
        made = dict(zip(SIX, random.sample(range(400), 6), strict=True))
        arrivals = [0, *sorted(random.uniform(0, WINDOW - 0.001) for _ in range(5))]
        now = room.clock.now()
        presses = [
            room.press(user_id, at=now - 0.4 + made[user_id] / 1000) for user_id in random.sample(SIX, 6)
        ]
        answer = right_answer(table.state)
        calls = [random.choice([Call(answer.dead_end), Call(answer.dead_end, answer.card)]) for _ in SIX]

        outcomes = await race(room, table, list(zip(arrivals, presses, calls, strict=True)))

        earliest = min(made, key=made.get)
        assert [press.user_id for press, outcome in outcomes.items() if not isinstance(outcome, Refusal)] == [
            earliest
        ]
        for press, outcome in outcomes.items():
            if press.user_id != earliest:
                assert str(outcome) == "lost-race"
                assert outcome.details == {"seat": earliest - 1, "ms": made[press.user_id] - made[earliest]}
        table = await room.tables.act(room.press(earliest), table.id, answer)
        assert not any(player.misses for player in table.state.players)


async def test_a_database_slower_than_the_window_does_not_change_the_winner(room, monkeypatch):
    table = await room.triovision(SIX)
    call = Call(right_answer(table.state).dead_end)
    presses = [room.press(user_id, at=room.clock.now() - user_id / 1000) for user_id in SIX]
    load, slow = room.store.games.load, asyncio.Event()

    async def load_slowly(table_id):
        await slow.wait()
        return await load(table_id)

    monkeypatch.setattr(room.store.games, "load", load_slowly)
    outcomes = asyncio.gather(
        *(room.tables.act(each, table.id, call) for each in presses), return_exceptions=True
    )
    await asyncio.sleep(0)
    room.clock.time += 2 * WINDOW
    slow.set()

    *losers, winner = await outcomes
    assert [str(each) for each in losers] == ["lost-race"] * 5
    assert winner.state.attempt.seat == 5


@pytest.fixture
def slow_look_up(room, monkeypatch):
    """Looking a table up by its channel takes until this event is set."""
    look_up, done = room.store.games.open_in_channel, asyncio.Event()

    async def look_up_slowly(*arguments):
        await done.wait()
        return await look_up(*arguments)

    monkeypatch.setattr(room.store.games, "open_in_channel", look_up_slowly)
    return done


async def window_opens(room, *attempts):
    room.clock.armed.clear()
    outcomes = asyncio.gather(*attempts, return_exceptions=True)
    await asyncio.wait_for(room.clock.armed.wait(), 30)
    return outcomes


async def test_a_typed_call_keeps_its_place_while_its_table_is_looked_up(room, slow_look_up):
    table = await room.triovision(SIX, channel=7)
    call, typed_press = Call(), room.press(6, at=room.clock.now() - 0.02)
    taps = await window_opens(room, *(room.act(user_id, table, call, seen=0) for user_id in SIX[:5]))
    await room.wait(0.1)
    typed = asyncio.create_task(room.tables.act_in_channel(typed_press, 7, call))

    await room.wait(1)
    slow_look_up.set()

    assert (await typed).state.attempt.seat == 5
    assert [(str(each), each.details) for each in await taps] == [("lost-race", {"seat": 5, "ms": 20})] * 5


async def test_a_race_does_not_wait_for_a_late_command_or_one_in_another_channel(room, slow_look_up):
    table, _ = await room.triovision(channel=7), await room.triovision(channel=8)
    elsewhere = asyncio.create_task(room.tables.act_in_channel(room.press(2), 8, Leave()))
    tap = await window_opens(room, room.act(1, table, Call()))
    await room.wait(WINDOW)
    late = asyncio.create_task(room.tables.act_in_channel(room.press(2), 7, Leave()))

    (called,) = await asyncio.wait_for(tap, 30)

    assert called.state.attempt.seat == 0
    slow_look_up.set()
    await asyncio.gather(elsewhere, late)


@pytest.mark.parametrize("overtaker", ["time-out", "tap"])
async def test_nothing_overtakes_a_typed_move_while_its_table_is_looked_up(room, slow_look_up, overtaker):
    table = await room.twin_win(channel=7)
    mover, move = table.people[table.state.turn], legal_moves(table.state.board)[0]
    typed = asyncio.create_task(room.tables.act_in_channel(room.press(mover), 7, move))
    room.clock.time += 0.01
    if overtaker == "tap":
        second = await window_opens(room, room.act(mover, table, Swap(0)))
    else:
        second = await window_opens(room, room.tables.act(None, table.id, Timeout("turn:0:0")))

    await room.wait(1)
    slow_look_up.set()

    await asyncio.gather(typed, second)
    deeds = [event.deed for event in (await room.load(table)).state.history]
    assert deeds == [Deed.MOVED, Deed.SWAPPED if overtaker == "tap" else Deed.TIMED_OUT]


async def test_a_call_after_the_window_loses_although_it_was_made_first(room):
    table = await room.triovision()
    now = room.clock.now()
    await race(room, table, [(0, room.press(1, at=now), Call())])
    with pytest.raises(Refusal, match="call-came-late") as late:
        await room.act(2, table, Call(), at=now - 0.02)
    assert late.value.details == {"seat": 0, "ms": 20}


async def test_after_a_typed_answer_wins_the_others_lose_the_race_and_nothing_else(room):
    table = await room.triovision((1, 2, 3, 4))
    answer, now = right_answer(table.state), room.clock.now()
    entries = [
        (0, room.press(2, at=now + 0.01), Call()),
        (0.01, room.press(3, at=now + 0.02), answer),
        (0.02, room.press(4, at=now + 0.03, seen=0), Call(card=answer.card)),
        (0.1, room.press(1, at=now), answer),
    ]
    *losers, winner = (await race(room, table, entries)).values()
    assert [(str(each), each.details["ms"]) for each in losers] == [("lost-race", ms) for ms in (10, 20, 30)]
    assert [(each.won, each.misses) for each in winner.state.players] == [(1, 0), (0, 0), (0, 0), (0, 0)]
    assert (await room.load(table)).state.attempt is None


async def test_an_earlier_call_that_is_refused_does_not_take_the_race(room):
    table = await room.triovision()
    now = room.clock.now()
    entries = [(0, room.press(2, at=now), Call()), (0.05, room.press(1, at=now - 0.1), Call(card=99))]
    winner, slip = (await race(room, table, entries)).values()
    assert winner.state.attempt.seat == 1
    assert str(slip) == "triovision-unknown-card"


async def test_a_newcomer_who_loses_the_race_takes_no_seat_and_one_who_wins_does(room):
    table = await room.triovision((1,))
    now = room.clock.now()
    await race(
        room, table, [(0, room.press(8, at=now), Call()), (0.01, room.press(9, at=now - 0.01), Call())]
    )
    assert (await room.load(table)).people == [1, 9]


async def test_solo_does_not_wait_for_the_window(room):
    table = await room.triovision((1,), Options(Mode.SOLO))
    # The clock stands still, so a call that waited would never return.
    called = await asyncio.wait_for(room.act(1, table, Call()), 30)
    assert called.state.attempt.seat == 0


async def test_the_database_settles_a_race_between_two_processes(database):
    async with Room(database) as one, Room(database) as other:
        table = await one.triovision()
        results = await asyncio.gather(
            one.act(1, table, Call()), other.act(2, table, Call()), return_exceptions=True
        )
        assert sorted(isinstance(each, Refusal) for each in results) == [False, True]
        assert (await one.load(table)).version == table.version + 1
