"""Tables that open with no press, or from a given position."""

import asyncio
from dataclasses import replace

import pytest

from bot.engines.lesson import LessonOptions
from bot.engines.protocol import Leave
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options
from bot.games import GAMES
from bot.players.protocol import Level
from bot.store.games import Duplicate
from bot.tables.acting.limits import Limits
from bot.tables.acting.private import open_private
from bot.tables.deciding.changes import replayed
from bot.tables.requests import Opening
from bot.tables.table import Sitter, Venue
from support.room import GUILD, Room, refused

ADA, BO, CY = Sitter(1, "Ada"), Sitter(2, "Bo", "de"), Sitter(3, "Cy")
GAME = Opening("twinwin", Options(), Venue(GUILD, 7), start_at_once=True)
POSITION = replace(TWIN_WIN.setup(5, [True, False], Options()), turn=0, turns_played=6)


async def test_a_table_for_given_people_is_announced_timed_and_rated_like_any_other(room):
    table = await room.tables.open_for("round 1", [BO, ADA], GAME)
    await room.wait(46)

    assert table.seats == (BO, ADA)
    assert [(each.id, each.state.reminded) for each in room.told] == [(table.id, False), (table.id, True)]
    await room.played_round(table)
    assert len((await room.tables.summary(await room.act(1, table, Leave()))).ratings) == 2


async def test_a_repeated_request_opens_one_table_at_once_later_and_at_the_limit(database):
    limits = Limits(tables_per_person=1)
    async with Room(database, limits=limits) as one, Room(database, limits=limits) as other:
        tables = await asyncio.gather(
            *(each.tables.open_for("key", [ADA, BO], GAME) for each in (one, other, one))
        )
        assert len({table.id for table in tables}) == await one.store.games.count_open() == 1
        with refused("person-limit"):
            await one.tables.open_for("another key", [CY, BO], replace(GAME, venue=Venue(GUILD, 8)))
        ended = await one.act(1, tables[0], Leave())

        again = await other.tables.open_for("key", [ADA, BO], GAME)

        assert (again.id, again.closing) == (ended.id, ended.closing)
        assert await one.store.games.count_open() == 0


async def test_a_refused_request_can_be_made_again(room):
    lobby = await room.open("twinwin", Options(), host=3, channel=7)
    with refused("channel-taken"):
        await room.tables.open_for("key", [ADA, BO], GAME)
    await room.act(3, lobby, Leave())
    assert (await room.tables.open_for("key", [ADA, BO], GAME)).people == [1, 2]


async def test_a_given_position_is_played_on_replays_and_counts_in_no_record(room):
    opening = replace(GAME, position=POSITION, start_at_once=False, private=True)
    table = await room.tables.open_for("try", [Sitter(level=Level.EASY), ADA], opening)
    assert table.state == POSITION
    await room.wait(3)
    assert (await room.tables.find(7, ADA.user_id)).state.turns_played == 7

    ended = await room.act(1, table, Leave())

    states = list(replayed(room.tables.games["twinwin"], await room.store.games.log(table.id)))
    assert (states[0], states[-1]) == (POSITION, ended.state)
    assert (await room.store.records.record(GUILD, "twinwin", 1)).tallies == {}


async def test_what_does_not_fit_the_game_opens_nothing(room):
    for sitters, changed, reason in [
        ([ADA, ADA], {}, "cannot-set-up"),
        ([ADA], {"invited": (1,)}, "cannot-set-up"),
        ([], {"computers": (Level.EASY, Level.EASY)}, "cannot-set-up"),
        ([ADA], {}, "too-few-players"),
        ([ADA, BO, CY, Sitter(4)], {}, "too-many-players"),
        ([ADA, BO], {"game": "chess"}, "unknown-game"),
        ([ADA, BO], {"options": triovision.Options()}, "cannot-set-up"),
        ([ADA, BO], {"position": TRIOVISION.setup(1, [False, False], triovision.Options())}, "cannot-set-up"),
        ([ADA, BO], {"position": TWIN_WIN.abandon(POSITION)}, "cannot-set-up"),
        ([ADA, BO, CY], {"position": POSITION}, "cannot-set-up"),
    ]:
        with refused(reason):
            await room.tables.open_for("key", sitters, replace(GAME, **changed))
    assert await room.store.games.count_open() == 0


async def test_ids_are_the_services_own_and_grow(room):
    presses = [
        room.press(user_id, interaction_id=None if user_id % 2 else user_id) for user_id in range(1, 21)
    ]
    ids = [
        (await room.tables.open(each, Opening("twinwin", Options(), Venue(GUILD, each.user_id)))).id
        for each in presses
    ]
    assert ids == sorted(set(ids))
    assert min(ids) > 20


async def test_a_press_that_comes_twice_neither_opens_a_second_private_table_nor_closes_its_first(database):
    async with Room(database, games=GAMES) as room:
        press, opening = room.press(1), Opening("twinwin-lesson", LessonOptions(), Venue(GUILD, 7))
        first = await open_private(room.tables, press, opening)
        with pytest.raises(Duplicate):
            await open_private(room.tables, press, opening)
        assert [each.id for each in await room.tables.played_by(1)] == [first.id]

        second = await open_private(room.tables, room.press(1), opening)

        assert [each.id for each in await room.tables.played_by(1)] == [second.id]
