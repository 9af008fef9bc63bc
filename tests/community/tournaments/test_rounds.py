"""Swiss events, knockouts and leagues, on real tables."""

import asyncio
from dataclasses import replace

import pytest

from bot.community.tournaments.match import READY_SECONDS, Decision
from bot.community.tournaments.runner import WAIT_FOR_PLAYERS_SECONDS
from bot.community.tournaments.service import MOST_AT_ONCE, Settlement
from bot.community.tournaments.tournament import Format, Status
from bot.engines.twinwin.state import Draw, Swap
from bot.store.records.periods import DAY_SECONDS
from bot.tables.acting.closing import close_channel
from bot.tables.acting.limits import Limits
from bot.tables.table import Closing
from support.clock import FakeClock
from support.community.room import MODERATOR, CommunityRoom
from support.room import ELSEWHERE, GUILD, refused
from tests.tables.finished.playing import everything_stored

SWISS, KNOCKOUT = {"format": Format.SWISS}, {"format": Format.KNOCKOUT}
LEAGUE = {**SWISS, "days": 1}
pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
async def hall(database, without_threads):
    async with CommunityRoom(database, sweep=3600) as hall:
        yield hall


def scores(event):
    return {each.user_id: each.points for each in event.entrants}


def ranks(event):
    return [(rank, each.user_id) for rank, each in event.standings]


async def draw(hall, user_id):
    table = await hall.played_round(await hall.table_of(user_id))
    for each in table.people:
        await hall.act(each, table, Draw())
    return table


async def both_ready(hall, user_id):
    for each in (await hall.stepped()).match_of(user_id).players:
        await hall.tournaments.ready(each, hall.event.id)
    await hall.stepped()


async def test_a_swiss_round_follows_the_last_game_of_the_one_before_and_the_end_brings_trophies(hall):
    event = await hall.tournament([1, 2, 3, 4], rounds=2, **SWISS)
    table = await hall.table_of(1)
    assert [table.people, table.state.turn, table.round] == [[1, 3], 0, 1]
    await hall.beat(1)
    assert ((await hall.stepped()).round, await hall.tables.played_by(1)) == (1, [])
    await draw(hall, 2)
    event = await hall.stepped()
    assert scores(event) == {1: 2, 2: 1, 3: 0, 4: 1}
    assert [match.players for match in event.round_matches] == [(2, 1), (3, 4)]
    await hall.beat(2)
    await hall.beat(4)
    event = await hall.stepped()
    assert (bool(event.ended_at), event.threads_opened) == (True, 2)
    assert ranks(event) == [(1, 2), (2, 4), (3, 1), (4, 3)]
    assert [await hall.store.tournaments.trophies(GUILD, each) for each in (2, 3)] == [[(event.id, 1)], []]


async def test_a_latecomer_plays_from_the_next_round_until_none_is_left(hall):
    event = await hall.tournament([1, 2, 3], **SWISS)
    await hall.tournaments.join(hall.press(4), event.id)
    await hall.beat(1)
    assert (await hall.stepped()).match_of(4).round == 2
    with refused("too-late-to-join"):
        await hall.tournaments.join(hall.press(5), event.id)


@pytest.mark.parametrize("game", ["twinwin", "triovision"])
async def test_two_who_never_turn_up_both_lose_and_after_twice_are_withdrawn(hall, game):
    await hall.tournament([1, 2, 3, 4], game, **SWISS)
    await hall.wait(300)
    event = await hall.stepped()
    assert (bool(event.ended_at), event.round, event.active, event.podium) == (True, 2, [], [])
    assert {(match.decision, match.points) for match in event.matches} == {(Decision.FORFEIT, (0, 0))}
    assert await hall.points(game) == {}


async def test_a_knockout_is_seeded_by_rating_and_a_second_draw_goes_to_the_higher_seed(hall):
    await hall.rated_win(3, 1)
    event = await hall.tournament([1, 2, 3], **KNOCKOUT)
    assert (event.seeds, event.match_of(3).decision) == ((3, 2, 1), Decision.BYE)
    with refused("too-late-to-join"):
        await hall.tournaments.join(hall.press(4), event.id)
    first = await draw(hall, 1)
    await hall.stepped()
    second = await draw(hall, 1)
    assert second.people == first.people[::-1]
    assert sorted((await hall.stepped()).round_matches[0].players) == [2, 3]
    await hall.beat(2)
    assert ranks(await hall.stepped()) == [(1, 2), (2, 3), (3, 1)]


async def test_a_game_that_closes_through_nobodys_fault_is_played_again_elsewhere(hall):
    (thread,) = (await hall.tournament([1, 2], **KNOCKOUT)).threads
    await close_channel(hall.tables, hall.store, thread)
    await hall.stepped()
    event = await hall.stepped()
    assert ((await hall.table_of(1)).venue.channel_id != thread, scores(event)) == (True, {1: 0, 2: 0})


async def test_a_round_seats_somebody_who_is_at_their_limit_of_tables(database):
    async with CommunityRoom(database, limits=Limits(tables_per_person=1, actions_per_second=1000)) as hall:
        await hall.twin_win((1, 9))
        await hall.tournament([1, 2], **SWISS)
        assert (await hall.table_of(2)).people == [1, 2]


async def test_a_league_game_starts_when_both_press_ready_within_ten_minutes(hall):
    event = await hall.tournament([1, 2, 3], **LEAGUE)
    for user_id, reason in ((3, "no-open-pairing"), (9, "not-entered")):
        with refused(reason):
            await hall.tournaments.ready(user_id, event.id)
    await hall.tournaments.ready(1, event.id)
    await hall.wait(READY_SECONDS + 1)
    await hall.tournaments.ready(2, event.id)
    await hall.wait(READY_SECONDS - 1)
    assert await hall.tables.played_by(1) == []
    await asyncio.gather(*(hall.tournaments.ready(1, event.id) for _ in range(2)))
    await hall.wait(0)
    await hall.beat(1)
    event = await hall.stepped()
    assert (event.round, event.games_paired) == (1, 1)
    await hall.wait(DAY_SECONDS)
    assert (await hall.stepped()).round == 2


@pytest.mark.parametrize(
    ("pressing", "points", "goes_on"), [((2,), (0, 2), 2), ((1, 2), (1, 1), 1), ((), (0, 0), 1)]
)
async def test_at_a_rounds_end_ready_decides_and_nothing_is_rated(hall, pressing, points, goes_on):
    event = await hall.tournament([1, 2], days=1, **KNOCKOUT)
    for user_id in pressing:
        await hall.tournaments.ready(user_id, event.id)
        await hall.wait(3600)
    await hall.wait(DAY_SECONDS)
    (match,) = (await hall.stepped()).matches
    assert (match.decision, match.points, match.goes_on) == (Decision.FORFEIT, points, goes_on)
    assert await hall.points() == {}


async def test_two_forfeits_in_a_row_withdraw_a_player_who_may_come_back(hall):
    event = await hall.tournament([1, 2, 3, 4], **LEAGUE)
    for status in (Status.ACTIVE, Status.WITHDRAWN):
        for user_id in (1, 2, 3):
            await hall.tournaments.ready(user_id, event.id)
            await hall.wait(READY_SECONDS + 1)
        await hall.wait(DAY_SECONDS - 1000)
        event = await hall.stepped()
        assert event.entrant(4).status is status
    assert (event.round, event.match_of(4), len(event.active)) == (3, None, 3)


async def test_a_game_that_runs_at_a_rounds_end_counts_and_a_stray_withdrawal_costs_nothing(hall):
    event = await hall.tournament([1, 2], **LEAGUE)
    await hall.tournaments.withdraw(2, event.id)
    await hall.wait(DAY_SECONDS - 20)
    await hall.tournaments.join(hall.press(2), event.id)
    await both_ready(hall, 1)
    await hall.act(1, await hall.table_of(1), Swap(0))
    await hall.wait(10)
    await hall.beat(2)
    assert scores(await hall.stepped()) == {1: 0, 2: 2}


async def test_a_league_game_that_could_not_start_needs_ready_again(hall):
    event = await hall.tournament([1, 2], **LEAGUE)
    await hall.tournaments.ready(1, event.id)
    await hall.tournaments.withdraw(1, event.id)
    await hall.tournaments.ready(2, event.id)
    await hall.wait(3600)
    await hall.tournaments.join(hall.press(1), event.id)
    event = await hall.stepped()
    assert (event.games_paired, event.match_of(1).is_due) == (0, False)

    long_ago = replace(event.match_of(1), ready_at=(1, 1), is_due=True)  # As after an outage.
    await hall.tournaments.change(event.id, lambda each: each.with_matches(long_ago))
    assert (await hall.stepped()).games_paired == 0
    await both_ready(hall, 1)
    assert (await hall.stepped()).games_paired == 1


async def test_a_voided_league_game_is_lost_by_whoever_does_not_come_again(hall):
    event = await hall.tournament([1, 2], days=1, **KNOCKOUT)
    await both_ready(hall, 1)
    table = await hall.beat(1)
    await hall.moderation.void(hall.moderator(), GUILD, table.id)
    await hall.stepped()
    await hall.tournaments.ready(2, event.id)
    await hall.wait(DAY_SECONDS)
    assert [each.user_id for each in (await hall.stepped()).winners] == [2]


async def test_an_abandoned_game_is_no_draw(hall):
    await hall.tournament([1, 2], **SWISS)
    await hall.played_round(await hall.table_of(1))
    await hall.wait(300)
    (match,) = (await hall.stepped()).matches
    assert (match.points, match.absent) == ((0, 0), [])


async def test_a_bye_alone_wins_no_trophy(hall):
    event = await hall.tournament([1, 2, 3], **LEAGUE)
    await hall.tournaments.stop(hall.moderator(), event.id)
    event = await hall.stepped()
    assert (bool(event.ended_at), scores(event)[3], event.podium) == (True, 2, [])


async def test_trophies_follow_a_ban_as_the_standings_do(hall):
    event = await hall.tournament([1, 2, 3, 4], rounds=1, **SWISS)
    await hall.beat(1)
    await draw(hall, 2)
    await hall.stepped()
    for change, ranks_of in ((hall.moderation.ban, [[], [1]]), (hall.moderation.unban, [[1], [2]])):
        await change(hall.moderator(), GUILD, 1)
        won = [await hall.tournaments.trophies(GUILD, each) for each in (1, 2)]
        assert won == [[(event.id, rank) for rank in each] for each in ranks_of]


async def test_a_waiting_league_takes_no_steps_and_downtime_does_not_shorten_its_round(database):
    async with CommunityRoom(database, sweep=3600) as before:
        event = await before.tournament([1, 2], **LEAGUE)
        assert [
            due
            for due, _ in await before.store.jobs.due(
                before.clock.now() + 80_000, before.store.shards, ["tournament-step"], 9
            )
        ] == []
    async with CommunityRoom(
        database, clock=FakeClock(before.clock.now() + 2 * DAY_SECONDS), sweep=3600
    ) as after:
        await after.wait(DAY_SECONDS - 100)
        assert (await after.tournaments.load(event.id)).open_matches
        await after.wait(200)
        assert (await after.tournaments.load(event.id)).ended_at


async def test_an_organiser_can_begin_the_next_round_once_all_pairings_are_decided(hall):
    event = await hall.tournament([1, 2, 3], **LEAGUE)
    with refused("round-is-on"):
        await hall.tournaments.end_round(hall.moderator(), event.id, 1)
    await hall.tournaments.settle(hall.moderator(), event.id, 1, Settlement.DRAW)
    with refused("needs-moderator"):
        await hall.tournaments.end_round(hall.press(1), event.id, 1)
    await hall.tournaments.end_round(hall.moderator(), event.id, 1)
    event = await hall.stepped()
    assert (
        event.round,
        len(event.open_matches),
        event.closes_at(hall.tables.uptime) > hall.clock.now() + 86_000,
    ) == (2, 1, True)


async def test_settling_ends_the_running_game_is_logged_and_cannot_reopen_a_knockouts_past(hall):
    event = await hall.tournament([1, 2, 3], **KNOCKOUT)
    table, settle = await hall.table_of(2), hall.tournaments.settle
    for press, user_id, reason in [
        (hall.press(2), 2, "needs-moderator"),
        (hall.press(MODERATOR, moderator=True, guild_id=ELSEWHERE), 2, "needs-moderator"),
        (hall.moderator(), 1, "no-pairing"),
    ]:
        with refused(reason):
            await settle(press, event.id, user_id, Settlement.WIN)
    await settle(hall.moderator(), event.id, 3, Settlement.WIN)
    assert sorted((await hall.stepped()).round_matches[0].players) == [1, 3]
    assert (await hall.load(table)).closing is Closing.MODERATOR
    with refused("round-is-over"):
        await settle(hall.moderator(), event.id, 2, Settlement.WIN, 1)
    assert await hall.logged() == [("settled-win", MODERATOR, 3)]


async def test_a_void_takes_a_swiss_games_points_and_trophy_and_settling_gives_them_anew(hall):
    event = await hall.tournament([1, 2], **SWISS)
    table = await hall.beat(1)
    await hall.stepped()
    await hall.moderation.void(hall.moderator(), GUILD, table.id)
    assert (scores(await hall.stepped()), await hall.store.tournaments.trophies(GUILD, 1)) == (
        {1: 0, 2: 0},
        [],
    )
    await hall.tournaments.settle(hall.moderator(), event.id, 2, Settlement.WIN)
    assert await hall.store.tournaments.trophies(GUILD, 2) == [(event.id, 1)]


@pytest.mark.parametrize("counted", [True, False])
async def test_a_voided_knockout_game_is_played_again_while_its_round_lasts(hall, counted):
    await hall.tournament([1, 2, 3, 4], **KNOCKOUT)
    table = await hall.beat(4)
    if counted:
        await hall.stepped()
    await hall.moderation.void(hall.moderator(), GUILD, table.id)
    await hall.stepped()
    await hall.beat(1)
    await hall.beat(2)
    assert sorted((await hall.stepped()).round_matches[0].players) == [1, 2]


@pytest.mark.parametrize("options", [KNOCKOUT, LEAGUE])
async def test_somebody_who_is_forgotten_leaves_no_trace_and_their_opponent_wins(hall, database, options):
    me = 987_654_321_000
    await hall.tournament([me, 2, 3, 4], role_id=5, **options)
    opponent = (await hall.stepped()).match_of(me).opponent_of(me)
    await hall.community.forget(me)
    await hall.community.forget(MODERATOR)
    event = await hall.stepped()
    assert (event.entrant(opponent).points, event.organiser_id) == (2, None)
    assert str(me) not in await everything_stored(database)


async def test_a_finished_event_is_kept_and_forgetting_its_winner_promotes_nobody(hall, database):
    me = 987_654_321_000
    await hall.tournament([me, 2], **SWISS)
    await hall.beat(me)
    await hall.stepped()
    await hall.store.retention.erase_expired(hall.store.shards, hall.clock.now() + 400 * DAY_SECONDS)
    await hall.community.forget(me)
    assert ranks(await hall.stepped()) == [(1, -1), (2, 2)]
    assert str(me) not in await everything_stored(database)


async def test_rounds_wait_a_while_for_a_second_entrant_and_are_then_called_off(hall):
    lonely, late = [await hall.announce(starts_in=0, **SWISS) for _ in range(2)]
    for event in (lonely, late):
        await hall.tournaments.join(hall.press(1), event.id)
    await hall.wait(WAIT_FOR_PLAYERS_SECONDS - 5)
    await hall.tournaments.join(hall.press(2), late.id)
    await hall.wait(6)
    lonely, late = [await hall.tournaments.load(each.id) for each in (lonely, late)]
    assert (lonely.began_at, bool(lonely.ended_at), len(late.pairings)) == (None, True, 1)


async def test_a_server_has_five_events_at_once(hall):
    first, *_ = await asyncio.gather(*(hall.announce() for _ in range(MOST_AT_ONCE)))
    with refused("too-many-tournaments"):
        await hall.announce()
    await hall.announce(guild=ELSEWHERE)
    await hall.tournaments.stop(hall.moderator(), first.id)
    await hall.wait(0)
    assert (await hall.announce()).slot == first.slot


async def test_a_league_whose_final_is_a_walkover_ends_at_once(hall):
    event = await hall.tournament([1, 2, 3], days=1, **KNOCKOUT)
    await hall.tournaments.withdraw(1, event.id)
    await hall.tournaments.settle(hall.moderator(), event.id, 3, Settlement.WIN)
    await hall.wait(DAY_SECONDS)
    assert [each.user_id for each in (await hall.stepped()).winners] == [3]
