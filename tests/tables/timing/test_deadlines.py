import asyncio
from contextlib import nullcontext

import pytest
from sqlalchemy import update

from bot.engines.protocol import Ending, Refusal, Timeout
from bot.engines.triovision.state import Call, Tap
from bot.engines.twinwin.board import legal_moves
from bot.engines.twinwin.engine import TWIN_WIN, TwinWin
from bot.engines.twinwin.state import Deed, Options, Pace, Swap
from bot.store import schema
from bot.store.games import Duplicate
from bot.store.shards import Shards
from bot.tables.deciding.changes import replayed
from bot.tables.game import Game
from bot.tables.platform import Platform
from bot.tables.table import Closing, Venue
from support.clock import FakeClock, settled
from support.room import GUILD, Room, refused

HOUR = 3600


def mover(table):
    return table.people[table.state.turn]


def any_move(table):
    return legal_moves(table.state.board)[0]


async def test_a_live_turn_brings_a_reminder_after_45_s_and_passes_after_2_minutes(room):
    table = await room.twin_win()
    await room.wait(44)
    assert not room.told
    await room.wait(2)
    assert room.told[-1].state.reminded
    await room.wait(73)
    assert room.told[-1].state.turn == table.state.turn
    await room.wait(2)
    assert room.told[-1].state.turn != table.state.turn


async def test_slower_clocks_double_a_turn(room):
    table = await room.twin_win(venue=Venue(GUILD, 1, slow_clocks=True))
    await room.wait(239)
    assert (await room.load(table)).state.turns_played == 0
    await room.wait(2)
    assert (await room.load(table)).state.turns_played == 1


async def test_when_everybody_vanishes_the_game_is_abandoned_and_its_log_replays(room):
    table = await room.twin_win(channel=7)
    await room.wait(3 * 120 + 1)
    ended = await room.load(table)
    assert ended.state.ending is Ending.ABANDONED
    assert (
        list(replayed(room.tables.games["twinwin"], await room.store.games.log(table.id)))[-1] == ended.state
    )
    assert await room.store.games.due(room.clock.now() + 10**9, Shards(), 10) == []
    assert (await room.open("twinwin", Options(), channel=7)).in_lobby


async def test_a_clock_starts_only_when_its_message_has_been_posted(room):
    table = await room.triovision()
    called = await room.tables.act(room.press(1), table.id, Call())
    room.clock.time += 2.5
    await room.show(called)
    await room.wait(5.9)
    assert (await room.load(table)).state.attempt
    await room.wait(0.2)
    assert (await room.load(table)).state.attempt is None


async def test_a_running_clock_gets_back_the_time_that_a_post_was_stuck(room):
    table = await room.twin_win()
    moved = await room.tables.act(room.press(mover(table)), table.id, any_move(table))
    room.clock.time += 170
    await room.show(moved)
    await room.wait(118)
    assert (await room.load(table)).state.turns_played == 0
    await room.wait(2)
    assert (await room.load(table)).state.turns_played == 1


async def test_a_swallowed_post_is_made_up_for_after_a_restart(database):
    async with Room(database) as before:
        table = await before.twin_win()
        moved = await before.tables.act(before.press(mover(table)), table.id, any_move(table))
    async with Room(database, clock=FakeClock(before.clock.now() + 5)) as after:
        assert [each.version for each in after.told] == [moved.version]


async def test_an_hour_of_downtime_costs_nobody_a_turn(database):
    async with Room(database, sweep=2) as before:
        table = await before.twin_win()
        await before.wait(118)
    async with Room(database, clock=FakeClock(before.clock.now() + HOUR), sweep=2) as after:
        await after.wait(60)
        assert (await after.load(table)).state.turns_played == 0
        await after.wait(62)
        assert (await after.load(table)).state.turns_played == 1


async def test_daily_restarts_add_only_their_own_length_to_a_relaxed_turn(database):
    clock = FakeClock()
    async with Room(database, clock=clock, sweep=HOUR) as room:
        table = await room.twin_win(pace=Pace.RELAXED)
    for _ in range(2):
        async with Room(database, clock=clock, sweep=HOUR) as room:
            await room.wait(12 * HOUR)
        clock.time += 600
    async with Room(database, clock=clock, sweep=HOUR) as room:
        await room.wait(121)
        assert [event.deed for event in (await room.load(table)).state.history] == [Deed.TIMED_OUT]


async def test_clocks_stand_still_while_the_gateway_is_down(database):
    async with Room(database, sweep=2) as room:
        table = await room.triovision()
        await room.act(1, table, Call())
        room.tables.uptime.set_connected(False)
        await room.wait(60)
        room.tables.uptime.set_connected(True)
        await room.wait(5)
        assert (await room.load(table)).state.attempt
        await room.wait(5)
        assert (await room.load(table)).state.attempt is None


async def test_trouble_that_goes_on_through_many_sweeps_is_one_outage(database):
    async with Room(database, sweep=2) as room:
        began = room.clock.now()
        for _ in range(10):
            room.tables.uptime.note_failure()
            await room.wait(2)
        assert await room.store.uptime.outages() == [(began, began + 20)]
        assert room.tables.uptime.time_up(began - 5, began + 25) == 10


async def test_a_time_out_waits_for_proof_that_presses_arrive_and_silence_counts_from_the_last_word(database):
    async def delivers_presses(guild_id):
        return not silent

    async with Room(database, sweep=2, platform=Platform(delivers_presses)) as room:
        table, silent = await room.triovision(), True
        await room.act(1, table, Call())
        await room.wait(10)
        assert (await room.load(table)).state.attempt

        room.tables.uptime.set_connected(False, silent_for=9)
        silent = False
        room.tables.uptime.set_connected(True)
        await room.wait(7)
        assert (await room.load(table)).state.attempt
        await room.wait(2)
        assert (await room.load(table)).state.attempt is None


async def test_a_servers_outage_is_given_back_once_although_the_bot_was_down_for_part_of_it(database):
    async with Room(database, sweep=2) as before:
        table, elsewhere = await before.twin_win(), await before.twin_win(guild=GUILD + 1)
        await before.wait(10)
        for _ in range(2):
            await before.tables.uptime.set_server_available(GUILD, False)
            await before.wait(100)
        assert (await before.load(elsewhere)).state.turns_played == 1
    async with Room(database, clock=FakeClock(before.clock.now() + HOUR), sweep=2) as after:
        await after.wait(100)
        assert (await after.load(table)).version == table.version
        await after.tables.uptime.set_server_available(GUILD, True)
        await after.wait(119)
        assert (await after.load(table)).state.turns_played == 0
        await after.wait(2)
        assert (await after.load(table)).state.turns_played == 1


async def test_after_an_action_that_seemed_to_fail_a_retyped_one_is_refused_and_a_later_one_counts(room):
    table = await room.twin_win()
    late = await room.act(mover(table), table, Swap(0), at=room.clock.now() - 20, seemed_to_fail=True)
    for details in ({"at": room.clock.now() - 10, "seemed_to_fail": True}, {"at": room.clock.now() + 4}):
        with refused("counted-late"):
            await room.act(mover(table), table, Swap(0), **details)
    assert await room.load(table) == late
    await room.wait(5)
    assert (await room.act(mover(table), table, Swap(0))).state.turns_played == 1


async def test_a_deadline_that_two_processes_fire_takes_effect_once(database):
    async with Room(database) as one, Room(database, clock=one.clock) as other:
        table = await one.twin_win()
        await one.clock.advance(121, lambda: asyncio.gather(settled(one.tables), settled(other.tables)))
        assert [event.deed for event in (await one.load(table)).state.history] == [Deed.TIMED_OUT]


async def test_a_process_leaves_other_shards_deadlines_alone(database):
    async with Room(database, shards=Shards(2, (0,))) as room:
        own, foreign = await room.twin_win(guild=4 << 22), await room.twin_win(guild=5 << 22)
        await room.wait(121)
        assert {each.id for each in room.told} == {own.id}
        assert (await room.load(foreign)).version == foreign.version


async def test_a_press_that_meets_its_own_time_out_counts_or_is_refused_but_never_both(room):
    for press_first in (True, False):
        table = await room.triovision()
        called = await room.act(1, table, Call())
        key = next(each.key for each in called.countdowns if each.key.startswith("attempt"))
        attempts = [room.act(1, table, Call(card=1)), room.tables.act(None, table.id, Timeout(key))]
        first, second = await asyncio.gather(*attempts[:: 1 if press_first else -1], return_exceptions=True)
        assert str(second) == ("no-such-timer" if press_first else "triovision-sitting-out")
        assert (await room.load(table)).state == first.state


async def test_an_interaction_that_comes_twice_is_applied_once(room):
    table = await room.triovision()
    await room.act(1, table, Call(card=1))
    press = room.press(1)
    picked = await room.tables.act(press, table.id, Tap("B1"))
    with pytest.raises(Duplicate):
        await room.tables.act(press, table.id, Tap("B1"))
    assert (await room.load(table)).state == picked.state


async def test_an_idle_table_holds_no_alarm(room):
    alarms = len(room.clock.pending)
    await room.twin_win(pace=Pace.RELAXED)
    assert len(room.clock.pending) == alarms


async def test_an_unreadable_table_frees_its_channel_and_the_others_go_on(room, database, caplog):
    broken, sound = await room.twin_win(channel=7), await room.twin_win()
    garbled = room.tables.games["twinwin"].dump_table(broken).replace('"tree"', '"shrub"')
    await database.write(update(schema.tables).filter_by(id=broken.id).values(snapshot=garbled))
    await room.wait(121)
    assert (await room.load(sound)).state.turns_played == 1
    with pytest.raises(Refusal, match="table-unreadable"):
        await room.act(1, broken, any_move(broken))
    assert (await room.open("twinwin", Options(), channel=7)).in_lobby
    assert "shrub" not in caplog.text


async def test_a_game_whose_rules_fail_at_a_deadline_is_closed_with_a_reason(database):
    class Faulty(TwinWin):
        def apply(self, state, seat, action):
            return 1 / 0 if isinstance(action, Timeout) else TWIN_WIN.apply(state, seat, action)

    async with Room(database, games=[Game(Faulty())]) as room:
        await room.twin_win()
        await room.wait(46)
        assert [each.closing for each in room.told] == [Closing.BROKEN]


@pytest.mark.parametrize(("late_by", "counts"), [(0, True), (0.13, True), (0.148, True), (0.152, False)])
async def test_a_move_counts_until_the_race_window_after_its_deadline(database, late_by, counts):
    async with Room(database, window=0.15) as room:
        table = await room.twin_win()
        player = mover(table)
        table = await room.act(player, table, any_move(table))
        await room.wait(120 + late_by)

        with nullcontext() if counts else refused("twinwin-not-your-turn"):
            await room.act(player, table, any_move(table))

        await room.wait(1)
        state = (await room.load(table)).state
        assert [event.deed for event in state.history] == [
            Deed.MOVED,
            Deed.MOVED if counts else Deed.TIMED_OUT,
        ]
        assert state.turns_played == 1
