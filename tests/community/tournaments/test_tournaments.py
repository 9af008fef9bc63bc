"""Entering, pairing, scoring and ending a tournament."""

import asyncio
from dataclasses import replace

import pytest

from bot.community.tournaments.announcement import Announcement
from bot.community.tournaments.arena import paired
from bot.community.tournaments.runner import OVERTIME_SECONDS
from bot.community.tournaments.scoring import points_of
from bot.community.tournaments.service import Settlement
from bot.community.tournaments.tournament import MOST_ENTRANTS, Entrant, Format, Status, Tournament
from bot.engines.protocol import Ending, Refusal, Result
from bot.engines.triovision.state import Call
from bot.engines.twinwin.state import Draw, Options, Pace, Swap
from bot.tables.acting.closing import close_channel
from bot.tables.acting.limits import Limits
from bot.tables.table import Closing, Sitter, Venue
from support.clock import FakeClock
from support.community.room import MODERATOR, CommunityRoom
from support.databases import migrated_sqlite
from support.room import ELSEWHERE, GUILD, refused
from support.triovision.answers import right_answer
from tests.tables.finished.playing import everything_stored

HERE = Venue(GUILD, 7)


@pytest.fixture
def database_url(tmp_path):
    """The simulations run a tournament on PostgreSQL too."""
    (tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
    return f"sqlite:///{tmp_path / 'twinvision.db'}"


def scores(tournament):
    return {each.user_id: each.points for each in tournament.entrants}


def tables_of(tournament):
    return sorted(sorted(each.players) for each in tournament.pairings)


def with_free(*entrants):
    """Each is points, or points and last opponents. Their ids count from 0, the longest waiting first."""
    listed = [each if isinstance(each, tuple) else (each,) for each in entrants]
    free = tuple(
        Entrant(user_id, "", "en", user_id, points=points, last_opponents=tuple(last))
        for user_id, (points, *last) in enumerate(listed)
    )
    return Tournament(1, "twinwin", HERE, 10, 0, entrants=free, threads=tuple(range(100)))


@pytest.mark.parametrize(
    ("entrants", "most_seats", "tables"),
    [
        ((0, 8, 7, 1), 2, [[0, 3], [1, 2]]),
        (((4, 1), (4, 0), 0), 2, [[0, 2]]),
        (((4, 1), (4, 2), (0, 1)), 2, [[0, 2]]),
        (((2, 1), (0, 0)), 2, [[0, 1]]),
        ((0,), 2, []),
        ((0,) * 3, 4, [[0, 1, 2]]),
        ((0,) * 5, 4, [[0, 1, 4], [2, 3]]),
        ((0, 9) * 6, 4, [[0, 2, 4, 6], [1, 3, 5, 7], [8, 9, 10, 11]]),
    ],
)
def test_the_longest_waiting_get_the_nearest_score_but_not_their_last_opponent(entrants, most_seats, tables):
    assert tables_of(paired(with_free(*entrants), most_seats)) == tables


@pytest.mark.parametrize(
    ("ending", "places", "turns", "points"),
    [
        (Ending.WON, (2, 1), 3, [0, 2]),
        (Ending.DRAW, (1, 1), 20, [1, 1]),
        (Ending.DRAW, (1, 1), 19, [0, 0]),
        (Ending.WON, (3, 1, 2), 0, [0, 2, 1]),
        (Ending.WON, (1, 2, 2), 0, [2, 0, 0]),
        (Ending.WON, (1, 1, 3, 4), 0, [1, 1, 1, 0]),
        (Ending.WON, (1, 2, 3, 4), 0, [2, 1, 1, 0]),
        (Ending.ABANDONED, (1, 1), 30, []),
    ],
)
def test_points_go_by_place(ending, places, turns, points):
    seats = [Sitter(seat + 1, acted_at=1) for seat in range(len(places))]
    winners = tuple(seat for seat, place in enumerate(places) if place == 1 and ending is Ending.WON)
    result = Result(ending, winners, places, turns=turns)
    assert list(points_of(seats, Closing.FINISHED, result).values()) == points


async def test_the_sign_up_starts_by_itself_and_the_organiser_need_not_play(hall):
    tournament = await hall.announce(minutes=10, starts_in=20)
    await asyncio.gather(*(hall.tournaments.join(hall.press(each), tournament.id) for each in (1, 2, 3)))
    await hall.tournaments.withdraw(3, tournament.id)
    await hall.wait(14 * 60)
    assert not (await hall.stepped()).threads
    await hall.wait(5 * 60)
    assert (len((await hall.stepped()).threads), await hall.tables.played_by(1)) == (1, [])
    await hall.wait(54)
    table = await hall.table_of(1)
    assert (sorted(table.people), table.venue.parent_id) == ([1, 2], 7)
    assert table.options == Options(Pace.BLITZ, sudden_death=True)


async def test_what_does_not_fit_is_refused_with_its_cause_and_changes_nothing(hall, database):
    asked, moderator = hall.tournaments, hall.moderator()
    with refused("no-tournament"):
        await asked.stop(moderator, 1)
    tournament = hall.event = await hall.announce(starts_in=60)
    await asked.join(hall.press(1), tournament.id)
    await hall.wait(0)
    before = await everything_stored(database)
    for attempt, reason in [
        (asked.announce(hall.press(1), HERE, Announcement("twinwin")), "needs-moderator"),
        (hall.announce("chess"), "unknown-game"),
        (hall.announce(minutes=181), "out-of-range"),
        (hall.announce(starts_in=-1), "out-of-range"),
        (hall.announce(format=Format.SWISS, rounds=13), "out-of-range"),
        (hall.announce(format=Format.SWISS, days=0), "out-of-range"),
        (hall.announce(days=7), "not-for-format"),
        (hall.announce(format=Format.KNOCKOUT, rounds=2), "not-for-format"),
        (hall.announce(format=Format.SWISS, minutes=20), "not-for-format"),
        (hall.announce(at="20:00", starts_in=5), "two-starts"),
        (hall.announce(at="2020-01-01 20:00"), "start-is-past"),
        (hall.announce(at="in 91 days 20:00"), "start-too-far"),
        (asked.settle(moderator, tournament.id, 1, Settlement.WIN), "no-rounds"),
        (asked.start(hall.press(1), tournament.id), "needs-moderator"),
        (asked.start(moderator, tournament.id), "too-few-entrants"),
        (asked.stop(hall.press(1), tournament.id), "needs-moderator"),
        (asked.join(hall.press(1), tournament.id), "already-entered"),
        (asked.withdraw(2, tournament.id), "not-entered"),
    ]:
        with refused(reason):
            await attempt
    assert await everything_stored(database) == before
    full = tuple(Entrant(100 + each, "", "en", 0) for each in range(MOST_ENTRANTS))
    await asked.change(tournament.id, lambda each: replace(each, entrants=full))
    with refused("tournament-full"):
        await asked.join(hall.press(1), tournament.id)
    await asked.stop(moderator, tournament.id)
    with refused("tournament-closed"):
        await asked.join(hall.press(1), tournament.id)
    assert ((await hall.stepped()).began_at, await asked.unfinished(GUILD)) == (None, [])


async def test_those_who_finish_wait_for_a_new_opponent_and_a_latecomer_is_paired_at_once(hall):
    first = await hall.tournament([1, 2, 3, 4])
    await hall.beat(1)
    assert tables_of(await hall.stepped()) == [[3, 4]]
    await hall.tournaments.join(hall.press(5), first.id)
    later = await hall.stepped()
    assert (tables_of(later), scores(later)) == ([[1, 5], [3, 4]], {1: 2, 2: 0, 3: 0, 4: 0, 5: 0})
    assert later.threads == first.threads


async def test_somebody_who_does_not_turn_up_is_paused_until_they_join_again(hall):
    tournament = await hall.tournament([1, 2])
    table = await hall.table_of(1)
    while not (table := await hall.load(table)).closing:
        await (hall.act(1, table, Swap(0)) if table.seats[table.state.turn].user_id == 1 else hall.wait(21))
    tournament = await hall.stepped()
    assert (scores(tournament), tournament.entrant(2).status) == ({1: 2, 2: 0}, Status.PAUSED)
    assert tables_of(tournament) == []
    await hall.tournaments.join(hall.press(2), tournament.id)
    assert tables_of(await hall.stepped()) == [[1, 2]]


async def test_a_triovision_table_takes_no_strangers_and_closes_soon_if_nobody_comes(hall):
    await hall.tournament([1, 2, 3, 4], "triovision")
    table = await hall.table_of(1)
    with refused("tournament-table"):
        await hall.act(5, table, Call())
    for winner in (1, 2, 1, 2, 1):
        await hall.wait(1)
        table = await hall.act(winner, table, right_answer(table.state))
    await hall.wait(115)
    tournament = await hall.stepped()
    assert (scores(tournament), [each.user_id for each in tournament.active]) == (
        {1: 2, 2: 0, 3: 0, 4: 0},
        [1, 2],
    )


async def test_a_quick_draw_earns_nothing_and_games_beyond_five_are_rated(hall):
    await hall.tournament([1, 2])
    for _ in range(6):
        table = await hall.played_round(await hall.table_of(1))
        await hall.act(1, table, Draw())
        await hall.act(2, table, Draw())
        tournament = await hall.stepped()
    assert (scores(tournament), tournament.entrant(1).games) == ({1: 0, 2: 0}, 6)
    assert (await hall.store.records.record(GUILD, "twinwin", 1)).standing.games == 6
    assert (await hall.tables.summary(await hall.rated_win(1, 2))).ratings


async def test_stop_ends_pairing_and_the_running_game_still_counts_even_after_a_withdrawal(hall):
    tournament = await hall.tournament([1, 2])
    await hall.tournaments.withdraw(1, tournament.id)
    await hall.tournaments.stop(hall.moderator(), tournament.id)
    assert not (await hall.stepped()).ended_at
    await hall.beat(1)
    tournament = await hall.stepped()
    assert (scores(tournament), tournament.games_paired, bool(tournament.ended_at)) == ({1: 2, 2: 0}, 1, True)
    assert (await hall.tournament([3, 4])).id != tournament.id


async def test_a_game_that_outlasts_the_overtime_goes_on_and_no_longer_holds_up_the_end(hall):
    await hall.tournament([1, 2], "triovision", minutes=1)
    table = await hall.table_of(1)
    for _ in range(3):
        table = await hall.act(1, table, right_answer(table.state))
        await hall.wait((60 + OVERTIME_SECONDS) / 3)
    assert (await hall.stepped()).ended_at
    assert not (await hall.load(table)).closing


async def test_downtime_does_not_shorten_a_tournament(database):
    async with CommunityRoom(database, sweep=2) as before:
        await before.tournament([1, 2], minutes=1)
    async with CommunityRoom(database, clock=FakeClock(before.clock.now() + 600), sweep=2) as after:
        await after.beat(1)
        tournament = await after.stepped()
        assert (tournament.closed_at, tournament.games_paired) == (None, 2)


@pytest.mark.parametrize("counted", [True, False])
async def test_a_voided_game_earns_no_tournament_points(hall, counted):
    await hall.tournament([1, 2])
    ended = await hall.beat(1)
    if counted:
        assert scores(await hall.stepped()) == {1: 2, 2: 0}
    await hall.moderation.void(hall.moderator(), GUILD, ended.id)
    with refused("no-result"):
        await hall.moderation.void(hall.moderator(), GUILD, ended.id)
    assert scores(await hall.stepped()) == {1: 0, 2: 0}
    await hall.beat(1)
    assert scores(await hall.stepped()) == {1: 2, 2: 0}


async def test_a_thread_that_is_deleted_or_taken_is_replaced_and_nobody_is_paused(hall):
    (first,) = (await hall.tournament([1, 2])).threads
    await close_channel(hall.tables, hall.store, first)
    await hall.stepped()
    (second,) = (await hall.stepped()).threads
    await hall.beat(1)
    await hall.open("twinwin", Options(), 9, channel=second)
    await hall.stepped()
    await hall.stepped()
    assert (await hall.table_of(1)).venue.channel_id not in (first, second)


async def test_somebody_at_their_limit_of_tables_is_paused_and_the_others_play(database):
    async with CommunityRoom(database, limits=Limits(tables_per_person=1, actions_per_second=1000)) as hall:
        await hall.open("twinwin", Options(), 1)
        await hall.tournament([1, 2, 3])
        tournament = await hall.stepped()
        assert (tournament.entrant(1).status, tables_of(tournament)) == (Status.PAUSED, [[2, 3]])


async def test_a_forgotten_entrant_or_moderator_leaves_no_trace_and_the_opponent_wins(hall, database):
    me, moderator = 987_654_321_000, 987_654_321_001
    await hall.tournament([me, 2])
    await hall.beat(me)
    await hall.stepped()
    await hall.moderation.ban(hall.press(moderator, moderator=True), GUILD, MODERATOR)
    for user_id in (me, moderator):
        await hall.community.forget(user_id)
    assert scores(await hall.stepped()) == {2: 2}
    assert "98765432100" not in await everything_stored(database)


@pytest.mark.parametrize("races_lost", ["the first", "the last", "none"])
async def test_somebody_who_only_lost_a_race_has_played_and_is_not_paused(hall, races_lost):
    await hall.tournament([1, 2], game="triovision")
    table = await hall.table_of(1)

    for card in range(5):
        hall.clock.time += 1
        slower = hall.press(2, seen=hall.tables.games[table.game].engine.stamp(table.state))
        table = await hall.act(1, table, right_answer(table.state))
        if (card, races_lost) in ((0, "the first"), (4, "the last")):
            with pytest.raises(Refusal):
                await hall.tables.act(slower, table.id, Call())

    status = (await hall.stepped()).entrant(2).status
    assert status is (Status.PAUSED if races_lost == "none" else Status.ACTIVE)


async def test_a_moderator_of_another_server_has_no_say(hall):
    sign_up = await hall.announce()
    stranger = hall.press(MODERATOR, moderator=True, guild_id=ELSEWHERE)

    for attempt in (hall.tournaments.start(stranger, sign_up.id), hall.moderation.ban(stranger, GUILD, 1)):
        with refused("needs-moderator"):
            await attempt
