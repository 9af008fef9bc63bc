"""The service refuses whatever is not the caller's to do, whichever front end asks."""

from dataclasses import dataclass

import pytest

from bot.engines.lesson import Next
from bot.engines.protocol import Leave, Timeout
from bot.engines.triovision import state as triovision
from bot.engines.twinwin.state import Claim, Options, Swap
from bot.players.protocol import Level
from bot.store.shards import Shards
from bot.tables.acting.forgetting import forget
from bot.tables.requests import (
    AddComputer,
    ChangeComputer,
    Close,
    ComputerPress,
    End,
    Forget,
    Join,
    Resume,
    Start,
)
from bot.tables.table import Closing, Venue
from support.room import GAMES, GUILD, Room, refused

PLAYER, STRANGER = 1, 9


async def one_of_each(room):
    return [await room.open("twinwin", Options()), await room.twin_win(), await room.triovision()]


async def test_no_person_may_do_what_only_the_bot_does(room):
    for table in await one_of_each(room):
        actions = [Close(Closing.CANCELLED), Forget(2), Resume(Venue(GUILD, 99))]
        for action in [*actions, *(Timeout(each.key) for each in table.countdowns)]:
            for user_id in (PLAYER, STRANGER):
                with refused("not-allowed"):
                    await room.act(user_id, table, action, moderator=True)
        assert await room.load(table) == table


async def test_the_bot_takes_no_persons_part_and_a_computer_only_its_own(room):
    table = await room.open("twinwin", Options(), computers=(Level.EASY,), start_at_once=True)
    key = table.countdowns[0].key
    computer, impostor = ComputerPress(1, 0, key), ComputerPress(0, 0, key)
    for actor, actions in [
        (None, [Swap(0), Leave(), Join(), Start(), End()]),
        (impostor, [Swap(0), Leave()]),
        (computer, [Timeout(key), Close(Closing.CANCELLED), Forget(PLAYER), End(), AddComputer()]),
    ]:
        for action in actions:
            with refused("not-allowed"):
                await room.tables.act(actor, table.id, action)
    assert await room.load(table) == table


async def test_an_action_of_another_game_or_of_none_is_refused(room):
    lobby, twin_win, race = await one_of_each(room)
    for table, foreign in [(lobby, triovision.Call()), (twin_win, triovision.Call()), (race, Claim())]:
        for action in (foreign, Next(), "A1 B1", None):
            with refused("other-game"):
                await room.act(PLAYER, table, action)
        assert await room.load(table) == table


async def test_a_lobby_has_no_games_timer(room):
    with refused("no-such-timer"):
        await room.tables.act(None, (await room.open("twinwin", Options())).id, Timeout("turn:0:0"))


async def test_only_its_owner_moves_a_private_table(room):
    table = await room.open(
        "triovision", triovision.Options(triovision.Mode.SOLO), private=True, start_at_once=True
    )
    with refused("not-seated"):
        await room.act(STRANGER, table, Resume(Venue(GUILD, 99)))
    assert room.tables.legal_actions(table, STRANGER) == []
    assert (await room.act(PLAYER, table, Resume(Venue(GUILD, 99)))).venue.channel_id == 99


async def test_a_view_holds_only_its_readers_goals_and_a_running_game_has_no_replay(room):
    table = await room.twin_win()
    for reader, counts in [(1, [2, 0]), (2, [0, 2]), (STRANGER, [0, 0]), (None, [0, 0])]:
        assert [len(each.goals) for each in room.tables.view(table, reader).players] == counts
    with refused("not-over"):
        await room.tables.replay(table, lambda views: b"")


async def test_a_process_that_does_not_know_a_game_leaves_its_table_as_it_is(database):
    async with Room(database) as newer:
        table = await newer.triovision(channel=7)
        await newer.act(PLAYER, await newer.twin_win(), Leave())
    async with Room(database, clock=newer.clock, games=GAMES[:1]) as older:
        for attempt in (
            older.load(table),
            older.tables.find(7, PLAYER),
            older.act(PLAYER, table, Leave()),
            forget(older.tables, older.store, PLAYER),
            older.open("triovision", triovision.Options()),
        ):
            with refused("unknown-game"):
                await attempt
        await older.wait(1000)
        assert await older.store.games.due(10**12, Shards(), 10, ["twinwin"]) == []
        assert (await older.store.records.record(GUILD, "twinwin", PLAYER)).tallies
        with refused("channel-taken"):
            await older.open("twinwin", Options(), channel=7)
    assert await newer.load(table) == table


@pytest.mark.parametrize("renamed", [False, True])
async def test_the_logs_kinds_are_the_released_ones_whatever_the_classes_are_called(room, renamed):
    @dataclass(frozen=True)
    class TakeSeat(Join):
        pass

    table = await room.open("twinwin", Options(), invited=(2, 3))
    await room.tables.act(None, table.id, Forget(3))
    for user_id, action in [(2, Leave()), (1, AddComputer()), (1, ChangeComputer(None))]:
        await room.act(user_id, table, action)
    for user_id, action in [(2, TakeSeat() if renamed else Join()), (1, Start()), (1, Leave())]:
        await room.act(user_id, table, action)

    kinds = [entry.kind for entry in await room.store.games.log(table.id)]
    assert kinds == ["open", "forget", "leave", "addcomputer", "changecomputer", "join", "deal", "play"]
