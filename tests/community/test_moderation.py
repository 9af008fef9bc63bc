"""Kicks, bans, voided results, reset ratings, the log, and the limit on invitations."""

import asyncio

import pytest
from sqlalchemy import select, update

from bot.engines.protocol import Leave
from bot.engines.triovision.state import Call
from bot.engines.twinwin.state import Options
from bot.store import schema
from bot.store.retention import KEEP_SECONDS
from bot.store.shards import Shards
from bot.tables.acting.access_rules import INVITATION_SECONDS, INVITATIONS_TO_ALL
from bot.tables.acting.rematch import rematch
from bot.tables.requests import End, Join, Kick
from support.community.room import MODERATOR, CommunityRoom
from support.room import ELSEWHERE, GUILD, refused
from tests.tables.finished.playing import daily, everything_stored, solve


async def invite(hall, invited=2, host=1):
    table = await hall.open("twinwin", Options(), host, invited=(invited,))
    return await hall.act(host, table, End())


async def ratings(database):
    rows = await database.rows(select(schema.ratings).order_by("user_id", "game"))
    return [(*row[:4], round(row.mu, 9), round(row.sigma, 9), *row[6:]) for row in rows]


async def test_every_tool_needs_a_moderator_at_the_time_of_use(hall, database):
    ended, running, press = await hall.rated_win(1, 2), await hall.twin_win(), hall.press(MODERATOR)
    before, tools = await everything_stored(database), hall.moderation
    for attempt in (
        tools.kick(press, 2, [running]),
        *(tool(press, GUILD, 2) for tool in (tools.ban, tools.unban, tools.reset)),
        tools.void(press, GUILD, ended.id),
        tools.log(press, GUILD, 0, 10),
    ):
        with refused("needs-moderator"):
            await attempt
    with refused("not-allowed"):
        await hall.act(1, running, Kick(2), moderator=True)
    assert await everything_stored(database) == before


async def test_a_kicked_player_cannot_come_back_and_the_table_goes_on(hall):
    race, lobby = await hall.triovision((1, 2, 3)), await hall.open("twinwin", Options())
    lobby = await hall.act(2, lobby, Join())
    await hall.moderation.kick(hall.moderator(), 2, [race, lobby])
    assert [hall.tables.playing(await hall.load(each)) for each in (race, lobby)] == [[1, 3], [1]]
    for _ in range(2):
        for table, action in ((race, Call()), (lobby, Join())):
            with refused("kicked"):
                await hall.act(2, table, action)
        await hall.community.forget(2)
    assert (await hall.act(4, race, Call())).people == [1, 3, 4]
    assert (await hall.twin_win((2, 5))).state
    assert await hall.logged() == [("kick", MODERATOR, 0)] * 2
    with refused("not-playing-here"):
        await hall.moderation.kick(hall.moderator(), 7, [race])


async def test_a_ban_takes_seats_and_holds_in_that_server_alone_even_after_forgetme(hall, database):
    banned = 987_654_321_000
    race, other = await hall.triovision((1, banned)), await hall.twin_win((1, banned), guild=ELSEWHERE)
    lobby, tournament = await hall.open("twinwin", Options()), await hall.tournament([banned, 5])
    await hall.moderation.ban(hall.moderator(), GUILD, banned)
    assert [each.id for each in await hall.tables.played_by(banned)] == [other.id]
    assert [(each.user_id, each.points) for each in (await hall.stepped()).entrants] == [(5, 2)]
    for _ in range(2):
        for attempt in (
            hall.act(banned, race, Call()),
            hall.act(banned, lobby, Join()),
            hall.open("twinwin", Options(), banned),
            daily(hall, banned),
            hall.tournaments.join(hall.press(banned), tournament.id),
        ):
            with refused("banned"):
                await attempt
        await hall.community.forget(banned)
    await hall.wait(0)
    assert str(banned) not in await everything_stored(database)
    assert await hall.open("twinwin", Options(), banned, guild=ELSEWHERE)
    with refused("already-banned"):
        await hall.moderation.ban(hall.moderator(), GUILD, banned)
    with refused("not-banned"):
        await hall.moderation.unban(hall.moderator(), ELSEWHERE, banned)
    await hall.moderation.unban(hall.moderator(), GUILD, banned)
    assert banned in (await hall.act(banned, lobby, Join())).people
    assert await hall.logged() == [("ban", MODERATOR, 0), ("unban", MODERATOR, banned)]
    assert await hall.logged(ELSEWHERE) == []


async def test_voiding_the_latest_game_restores_ratings_and_statistics_exactly_and_only_once(hall, database):
    for winner, loser in [(1, 2), (1, 2), (3, 1), (1, 3)]:
        await hall.rated_win(winner, loser)
    before, record = await ratings(database), await hall.store.records.record(GUILD, "twinwin", 1)
    ended = await hall.rated_win(1, 4)
    assert (await hall.store.records.record(GUILD, "twinwin", 1)).standing.established

    async with CommunityRoom(database) as other:
        voids = [each.moderation.void(each.moderator(), GUILD, ended.id) for each in (hall, other)]
        outcomes = await asyncio.gather(*voids, return_exceptions=True)

    assert sorted(str(each) if isinstance(each, Exception) else "done" for each in outcomes) == [
        "done",
        "no-result",
    ]
    assert await ratings(database) == before
    assert await hall.store.records.record(GUILD, "twinwin", 1) == record
    assert await hall.logged() == [("void", MODERATOR, 0)]


@pytest.mark.parametrize("steps", ["stored", "from before format 5"])
async def test_voiding_an_earlier_game_gives_back_its_points_and_keeps_the_later_ones(hall, database, steps):
    first = await hall.rated_win(1, 2)
    if steps != "stored":
        await database.write(update(schema.results).values(steps=None))
    await hall.rated_win(1, 3)
    await hall.rated_win(2, 3)
    before = await hall.points()
    await hall.moderation.void(hall.moderator(), GUILD, first.id)
    assert await hall.points() == {1: before[1] - 53, 2: before[2] + 53, 3: before[3]}
    assert (await hall.store.records.record(GUILD, "twinwin", 1)).history == [1000, before[1] - 53]


async def test_only_a_finished_game_of_this_server_can_be_voided(hall):
    for table_id, reason in [
        ((await hall.rated_win(1, 2, guild=ELSEWHERE)).id, "no-such-game"),
        (12345, "no-such-game"),
        ((await hall.twin_win()).id, "not-over"),
        ((await invite(hall)).id, "no-result"),
    ]:
        with refused(reason):
            await hall.moderation.void(hall.moderator(), GUILD, table_id)
    assert (await hall.points(guild=ELSEWHERE), await hall.logged()) == ({1: 1053, 2: 947}, [])


async def test_a_reset_rating_starts_afresh_and_an_earlier_game_takes_nothing_from_it(hall):
    first = await hall.rated_win(1, 2)
    await hall.rated_win(1, 2, guild=ELSEWHERE)
    await hall.moderation.reset(hall.moderator(), GUILD, 1)
    assert (await hall.points(), await hall.points("twinwin/2026-01")) == ({2: 947}, {2: 947})
    with refused("no-rating"):
        await hall.moderation.reset(hall.moderator(), GUILD, 1)
    await hall.rated_win(1, 3)
    await hall.moderation.void(hall.moderator(), GUILD, first.id)
    assert (await hall.points(), (await hall.points(guild=ELSEWHERE))[1]) == ({1: 1053, 3: 947}, 1053)
    assert (await hall.store.records.record(GUILD, "twinwin", 1)).history == [1000, 1053]


async def test_the_fourth_unaccepted_invitation_in_an_hour_is_refused_and_logged_once(hall):
    cancelled = [await invite(hall) for _ in range(3)]
    for attempt in (invite(hall), rematch(hall.tables, hall.press(1), cancelled[0], cancelled[0].venue)):
        with refused("too-many-invitations"):
            await attempt
    assert await hall.logged() == [("invitations", 0, 1)]
    await hall.community.forget(1)
    with refused("too-many-invitations"):
        await invite(hall)
    assert await invite(hall, invited=3)
    assert await invite(hall, invited=1, host=2)
    hall.clock.time += INVITATION_SECONDS
    assert await invite(hall)


async def test_accepted_invitations_are_not_limited_and_inviting_everybody_in_turn_is(hall):
    for _ in range(5):
        table = await hall.act(2, await hall.open("twinwin", Options(), invited=(2,)), Join())
        await hall.act(2, table, Leave())
    for invited in range(INVITATIONS_TO_ALL):
        await invite(hall, 100 + invited)
    with refused("too-many-invitations"):
        await invite(hall)


async def test_all_the_new_data_goes_with_its_server_and_marks_go_when_they_expire(hall, database):
    await hall.tournament([1, 2])
    await hall.moderation.ban(hall.moderator(), GUILD, 3)
    await solve(hall, await daily(hall, 4, ELSEWHERE), 4)
    await hall.community.forget(4)
    await hall.store.servers.change(GUILD, removed_at=hall.clock.now())
    assert len(await database.rows(select(schema.marks))) == 2

    await hall.store.retention.erase_expired(Shards(), hall.clock.now() + KEEP_SECONDS + 1)

    assert str(GUILD) not in await everything_stored(database)
    assert await database.rows(select(schema.marks)) == []
