from dataclasses import dataclass

import pytest

from bot.engines.pieces import Move
from bot.engines.protocol import Ending
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options, Swap
from bot.players.protocol import Level
from bot.tables.deciding.countdowns import seed_for
from bot.tables.game import Game
from bot.tables.table import Venue
from bot.triovision.computer.opponent import TriovisionComputer
from bot.twinwin.computer.opponent import TwinWinComputer
from support.clock import FakeClock
from support.room import GUILD, Room


async def on_computers_turn(room):
    table = await room.open("twinwin", Options(), computers=(Level.HARD,), start_at_once=True)
    while table.state.turn == 0:
        table = await room.act(1, table, Swap(0))
    return table


async def test_a_computer_shows_each_action_and_ends_its_turn_within_3_s(room):
    await on_computers_turn(room)
    await room.wait(0.3)
    assert not room.told
    await room.wait(1.3)
    assert [(each.state.turn, each.state.actions_left) for each in room.told] == [(1, 1), (0, 2)]


async def test_a_computer_goes_on_after_a_restart(database):
    async with Room(database) as before:
        table = await on_computers_turn(before)
    async with Room(database, clock=FakeClock(before.clock.now() + 30)) as after:
        await after.wait(3)
        assert (await after.load(table)).state.turn == 0


async def test_a_computer_that_chooses_an_illegal_action_makes_a_simple_one_instead(database):
    @dataclass
    class Confused(TwinWinComputer):
        def choose(self, view, level, seed):
            return Move("A1", "C3")

    async with Room(database, games=[Game(TWIN_WIN, Confused())]) as room:
        table = await on_computers_turn(room)
        await room.wait(3)
        assert (await room.load(table)).state.turn == 0


async def against_computer(room):
    return await room.open("triovision", triovision.Options(), computers=(Level.HARD,), start_at_once=True)


async def seconds_until(room, table, condition):
    began = room.clock.now()
    while not condition((await room.load(table)).state):
        await room.wait(0.5)
    return room.clock.now() - began


async def test_slower_clocks_double_the_time_to_a_computers_call_but_not_its_move(room):
    venue = Venue(GUILD, 1, slow_clocks=True)
    table = await room.open(
        "triovision", triovision.Options(), computers=(Level.HARD,), start_at_once=True, venue=venue
    )
    usual = TriovisionComputer().pause(TRIOVISION.view(table.state, 1), Level.HARD, seed_for(table, 1))

    to_call = await seconds_until(room, table, lambda state: state.attempt)
    to_move = await seconds_until(room, table, lambda state: state.players[1].won)

    assert to_call == pytest.approx(2 * usual.seconds, abs=0.5)
    assert to_move == pytest.approx(2, abs=0.5)


async def test_computers_fall_silent_without_people_so_that_the_table_closes(room):
    table = await against_computer(room)
    await room.wait(200)
    resting = await room.load(table)
    assert resting.computers_resting
    assert resting.state.players[1].won > 0
    await room.wait(600)
    closed = await room.load(table)
    assert closed.state.ending is Ending.IDLE
    assert closed.state.players[1].won == resting.state.players[1].won


async def test_a_call_wakes_the_computers_and_they_never_cut_into_it(room):
    table = await against_computer(room)
    await room.wait(200)
    called = await room.act(1, table, triovision.Call(card=1))
    await room.wait(11.9)
    assert (await room.load(table)).state.attempt == called.state.attempt
    await room.wait(100)
    assert (await room.load(table)).state.players[1].won > called.state.players[1].won
