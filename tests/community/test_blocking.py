"""What the operator's block does to tables and tournaments."""

import pytest

from bot.tables.requests import Join
from bot.tables.table import Closing
from support.community.room import CommunityRoom
from support.room import ELSEWHERE, GUILD, refused
from tests.marks import on_sqlite
from tests.tables.finished.playing import daily, everything_stored

ME = 987_654_321_000


async def test_a_blocked_person_loses_every_seat_and_gets_none_until_unblocked(hall, database):
    game, attempt = await hall.twin_win((ME, 2, 3), guild=ELSEWHERE), await daily(hall, ME)
    event = await hall.announce()
    await hall.tournaments.join(hall.press(ME), event.id)
    other_process = CommunityRoom(database, clock=hall.clock)

    assert [await other_process.community.block(ME) for _ in range(2)] == [True, False]
    await hall.tables.deadlines.sweep()
    await hall.wait(5)

    assert hall.tables.playing(await hall.load(game)) == [2, 3]
    assert (await hall.load(attempt)).closing
    assert (await hall.tournaments.load(event.id)).entrants == ()
    await hall.community.forget(ME)
    await hall.store.retention.erase_expired(hall.store.shards, hall.clock.now() + 10**9)
    await hall.store.blocks.load()
    assert str(ME) not in await everything_stored(database)
    lobby = await hall.open("twinwin", game.options, host=2)
    for attempt in (
        hall.act(ME, lobby, Join()),
        daily(hall, ME),
        hall.tournaments.join(hall.press(ME), event.id),
    ):
        with refused("blocked"):
            await attempt

    assert [await other_process.store.blocks.remove(ME) for _ in range(2)] == [True, False]
    await hall.store.blocks.load()
    assert ME in (await hall.act(ME, lobby, Join())).people


@on_sqlite
@pytest.mark.parametrize("how", ["block", "ban"])
async def test_somebody_who_could_not_join_is_not_invited_and_the_host_is_not_told_why(hall, how):
    options = (await hall.twin_win((3, 4))).options
    await (hall.community.block(ME) if how == "block" else hall.moderation.ban(hall.moderator(), GUILD, ME))
    await hall.store.blocks.load()

    with refused("cannot-invite"):
        await hall.open("twinwin", options, host=1, invited=(2, ME))

    assert [await hall.tables.played_by(each, or_invited=True) for each in (1, 2, ME)] == [[], [], []]
    assert (await hall.open("twinwin", options, host=1, invited=(2,))).invited == (2,)


@on_sqlite
async def test_a_blocked_server_loses_its_tables_and_events_and_no_other_does(hall):
    event = await hall.tournament((1, 2))
    here, elsewhere = await hall.twin_win((3, 4)), await hall.twin_win((3, 4), guild=ELSEWHERE)

    await hall.community.block(GUILD)
    await hall.tables.deadlines.sweep()
    await hall.wait(10)

    assert [(await hall.load(each)).closing for each in (here, elsewhere)] == [Closing.MODERATOR, None]
    assert (await hall.tournaments.load(event.id)).ended_at
    with refused("server-blocked"):
        await hall.twin_win()


async def test_a_block_that_is_lifted_at_once_ends_no_game(hall):
    game = await hall.twin_win((ME, 2))
    await hall.community.block(ME)
    await hall.store.blocks.remove(ME)
    await hall.tables.deadlines.sweep()
    await hall.wait(10)
    assert not (await hall.load(game)).closing
