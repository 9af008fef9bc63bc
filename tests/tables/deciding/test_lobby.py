import asyncio

from bot.engines.protocol import Leave
from bot.engines.triovision import state as triovision
from bot.engines.twinwin.state import Claim, Options, Pace
from bot.players.protocol import Level
from bot.tables.acting.limits import Limits
from bot.tables.acting.rematch import rematch
from bot.tables.requests import AddComputer, ChangeComputer, End, Join, Start
from bot.tables.table import Closing
from support.room import GUILD, Room, refused


async def outcomes(*attempts):
    results = await asyncio.gather(*attempts, return_exceptions=True)
    return sorted(str(each) if isinstance(each, Exception) else "ok" for each in results)


async def test_a_game_starts_when_everybody_invited_has_joined_and_nobody_else_may(room):
    table = await room.open("twinwin", Options(), invited=(2, 3))
    with refused("not-invited"):
        await room.act(4, table, Join())
    assert (await room.act(3, table, Join())).in_lobby
    started = await room.act(2, table, Join())
    assert started.people == [1, 3, 2]
    assert len(started.state.players) == 3


async def test_a_lobby_refuses_what_does_not_fit_and_stays_as_it_was(room):
    table = await room.open("twinwin", Options())
    for user_id, action, reason in [
        (1, Start(), "too-few-players"),
        (1, Join(), "already-seated"),
        (1, Claim(), "not-started"),
        (1, ChangeComputer(None), "no-computer-seated"),
        (2, Start(), "join-first"),
        (2, Leave(), "not-seated"),
        (2, End(), "cannot-end"),
    ]:
        with refused(reason):
            await room.act(user_id, table, action)
    assert await room.load(table) == table


async def test_computers_fill_seats_change_level_and_leave_again(room):
    table = await room.open("twinwin", Options())
    await room.act(1, table, AddComputer())
    await room.act(1, table, ChangeComputer(Level.HARD))
    full = await room.act(1, table, AddComputer())
    assert [sitter.level for sitter in full.seats] == [None, Level.HARD, Level.HARD]
    with refused("table-full"):
        await room.act(2, table, Join())
    await room.act(1, table, ChangeComputer(None))
    assert (await room.act(2, table, Join())).people == [1, 2]


async def test_the_next_person_becomes_host_and_the_last_to_leave_closes_the_lobby(room):
    table = await room.open("twinwin", Options())
    await room.act(2, table, Join())
    await room.act(1, table, Leave())
    assert (await room.act(2, table, End())).closing is Closing.CANCELLED
    alone = await room.open("twinwin", Options(), channel=table.venue.channel_id)
    assert (await room.act(1, alone, Leave())).closing is Closing.CANCELLED


async def test_only_a_moderator_ends_a_running_game_and_its_goals_are_then_shown(room):
    table = await room.twin_win()
    with refused("cannot-end"):
        await room.act(1, table, End())
    ended = await room.act(9, table, End(), moderator=True)
    view = room.tables.games["twinwin"].engine.view(ended.state, None)
    assert ended.closing is Closing.MODERATOR
    assert [len(player.goals) for player in view.players] == [2, 2]


async def test_a_lobby_that_nobody_starts_closes_after_ten_minutes_and_frees_its_channel(room):
    table = await room.open("twinwin", Options(), channel=7)
    with refused("channel-taken"):
        await room.open("twinwin", Options(), host=2, channel=7)
    await room.wait(599)
    assert not room.told
    await room.wait(2)
    assert [(each.id, each.closing) for each in room.told] == [(table.id, Closing.NEVER_STARTED)]
    assert (await room.open("twinwin", Options(), channel=7)).in_lobby


async def test_options_that_do_not_fit_are_refused_before_a_table_opens(room):
    solo, dashing = triovision.Mode.SOLO, triovision.Mode.DASHING
    for options, details, reason in [
        (triovision.Options(cards=49), {}, "triovision-cards-out-of-range"),
        (triovision.Options(solo, cards=0), {}, "triovision-cards-out-of-range"),
        (triovision.Options(dashing, cards=5), {}, "triovision-cards-in-dashing"),
        (triovision.Options(solo), {"computers": (Level.EASY,)}, "no-computers"),
        (triovision.Options(), {"invited": tuple(range(2, 8))}, "too-many-players"),
    ]:
        with refused(reason):
            await room.open("triovision", options, **details)
    assert await room.store.games.count_open() == 0


async def test_two_processes_give_the_last_seat_and_the_start_to_one_press_each(room, database):
    table = await room.open("twinwin", Options())
    await room.act(2, table, Join())
    async with Room(database) as other:
        assert await outcomes(room.act(3, table, Join()), other.act(4, table, Join())) == ["ok", "table-full"]
        starts = await outcomes(room.act(1, table, Start()), other.act(2, table, Start()))
    assert starts == ["already-started", "ok"]


async def test_two_rematch_presses_make_one_table_with_the_same_people_and_options(room):
    old = await room.act(1, await room.twin_win(pace=Pace.RELAXED), Leave())
    with refused("rematch-for-players"):
        await rematch(room.tables, room.press(3), old, old.venue)
    first, second = await asyncio.gather(
        *(rematch(room.tables, room.press(user_id), old, old.venue) for user_id in (1, 2))
    )
    new = await room.load(first)
    assert first.id == second.id
    assert (sorted(new.people), new.state.pace) == ([1, 2], Pace.RELAXED)
    with refused("rematch-is-on"):
        await rematch(room.tables, room.press(1), old, old.venue)


async def test_a_rematch_against_the_computer_starts_at_once(room):
    old = await room.act(
        1, await room.open("twinwin", Options(), computers=(Level.EASY,), start_at_once=True), Leave()
    )
    new = await rematch(room.tables, room.press(1), old, old.venue)
    assert [sitter.level for sitter in new.seats] == [None, Level.EASY]
    assert new.state


async def test_limits_count_only_open_tables_and_are_named(database):
    async with Room(database, limits=Limits(tables_per_server=3, tables_per_person=2)) as room:
        first, _ = [await room.open("twinwin", Options()) for _ in range(2)]
        others = await room.open("twinwin", Options(), host=2)
        with refused("person-limit"):
            await room.open("twinwin", Options(), guild=GUILD + 1)
        with refused("person-limit"):
            await room.act(1, others, Join())
        with refused("server-limit"):
            await room.open("twinwin", Options(), host=3)
        await room.act(1, first, Leave())
        assert (await room.open("twinwin", Options())).in_lobby


async def test_a_person_who_acts_too_fast_is_held_back_for_that_second_only(database):
    async with Room(database, limits=Limits(actions_per_second=20)) as room:
        table = await room.twin_win()
        await room.wait(1)
        tries = await outcomes(*(room.act(1, table, Claim()) for _ in range(21)))
        assert tries == ["too-fast", *["twinwin-false-claim"] * 20]
        await room.wait(1)
        with refused("twinwin-false-claim"):
            await room.act(1, table, Claim())
