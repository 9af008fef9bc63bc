"""What is rated, when a rating is established, and seasons."""

import pytest

from bot.engines.protocol import Leave
from bot.engines.triovision.state import Mode, Options
from bot.engines.twinwin.state import Swap
from bot.store.records.periods import DAY_SECONDS, RatingList, Season, read_list, season_of
from bot.tables.acting.rematch import rematch
from bot.tables.finished.finish import Unrated
from support.room import ELSEWHERE, GUILD
from support.triovision.answers import right_answer

JANUARY = str(RatingList("twinwin", Season(2026, 1)))


async def win_cards(hall, table, *calls):
    """Each call is a person, and the seconds that they take."""
    for user_id, seconds in calls:
        hall.clock.time += seconds
        table = await hall.act(user_id, table, right_answer(table.state))
    return table


async def test_join_and_leave_gives_no_points_however_often(hall):
    for _ in range(20):
        ended = await hall.act(2, await hall.twin_win(), Leave())
    assert await hall.points() == {}
    assert (await hall.tables.summary(ended)).unrated is Unrated.TOO_SHORT


@pytest.mark.parametrize(
    ("people", "actions", "rated"), [(2, 3, False), (2, 4, True), (3, 5, False), (3, 6, True)]
)
async def test_twin_win_is_rated_once_every_player_has_finished_a_turn(hall, people, actions, rated):
    table = await hall.twin_win(range(1, people + 1))
    for _ in range(actions):
        table = await hall.act(table.seats[table.state.turn].user_id, table, Swap(0))
    for leaver in range(2, people + 1):
        await hall.act(leaver, table, Leave())
    assert len(await hall.points()) == (people if rated else 0)


async def test_a_turn_lost_on_time_is_not_a_finished_one(hall):
    table = await hall.twin_win()
    for _ in range(2):
        while not table.closing and table.seats[table.state.turn].user_id == 1:
            table = await hall.act(1, table, Swap(0))
        await hall.wait(121)
        table = await hall.load(table)
    assert hall.tables.result(table).winners == (0,)
    assert await hall.points() == {}


async def test_a_game_started_with_rated_off_is_not_rated_and_neither_is_its_rematch(hall):
    ended = await hall.rated_win(1, 2, rated=False)
    assert (await hall.points(), (await hall.tables.summary(ended)).unrated) == ({}, None)
    assert not (await rematch(hall.tables, hall.press(1), ended, ended.venue)).rated


async def test_the_same_people_have_five_rated_games_a_day_even_if_one_is_forgotten(hall):
    for winner, loser in [(1, 2), (2, 1)] * 2 + [(1, 2)]:
        assert (await hall.tables.summary(await hall.rated_win(winner, loser))).ratings
    for _ in range(2):
        assert (await hall.tables.summary(await hall.rated_win(1, 2))).unrated is Unrated.SAME_PEOPLE
    assert await hall.logged() == []
    await hall.community.forget(2)
    assert not (await hall.tables.summary(await hall.rated_win(1, 2))).ratings
    assert (await hall.tables.summary(await hall.rated_win(1, 3))).ratings
    assert (await hall.tables.summary(await hall.rated_win(1, 2, guild=ELSEWHERE))).ratings
    hall.clock.time += DAY_SECONDS
    assert (await hall.tables.summary(await hall.rated_win(1, 2))).ratings


async def test_dashing_is_not_rated_before_a_card_is_won(hall):
    await hall.act(2, await hall.triovision(options=Options(Mode.DASHING)), Leave())
    assert await hall.points("triovision") == {}
    table = await win_cards(hall, await hall.triovision(options=Options(Mode.DASHING)), (1, 3))
    await hall.act(2, table, Leave())
    assert await hall.points("triovision") == {1: 1053, 2: 947}


async def test_a_late_joiner_is_not_rated_and_the_others_are_rated_among_themselves(hall):
    await win_cards(hall, await hall.triovision(options=Options(cards=3)), (1, 3), (3, 3), (3, 3))
    assert await hall.points("triovision") == {1: 1053, 2: 947}


@pytest.mark.parametrize("script", [2, 3], ids=["seated", "late"])
async def test_a_winner_who_is_faster_than_a_person_costs_nobody_anything_and_is_flagged(hall, script):
    table = await hall.triovision(options=Options(cards=3))
    ended = await win_cards(hall, table, (script, 0.69), (script, 30), (script, 0.2))
    assert (await hall.tables.summary(ended)).unrated is Unrated.TOO_FAST
    assert await hall.points("triovision") == {}
    assert await hall.logged() == [("too-fast", 0, script)]
    assert await hall.store.records.bests(GUILD, "triovision", script) == {}


async def test_one_lucky_call_is_not_too_fast(hall):
    await win_cards(hall, await hall.triovision(options=Options(cards=3)), (1, 0.1), (1, 0.7), (1, 4))
    assert (await hall.points("triovision"), await hall.logged()) == ({1: 1053, 2: 947}, [])


async def test_wins_against_one_account_stay_provisional_and_rank_below_an_established_rating(hall):
    for _ in range(5):
        await hall.rated_win(1, 2)
    for winner, loser in [(3, 4), (4, 3), (3, 5), (5, 3), (6, 3)]:
        await hall.rated_win(winner, loser)
    for name in ("twinwin", JANUARY):
        board = await hall.store.records.leaderboard(GUILD, name, 1, 0, 10)
        assert [(each.rank, each.user_id, each.established) for each in board.standings[:2]] == [
            (1, 3, True),
            (2, 1, False),
        ]
        assert (board.own.rank, board.own.points > board.standings[0].points) == (2, True)


async def test_a_season_starts_level_and_its_winner_is_told_once_when_it_ends(hall):
    for _ in range(5):
        await hall.rated_win(1, 2, channel=40)
    hall.clock.time = Season(2026, 1).ends - 100
    await hall.wait(99)
    assert hall.news == []
    await hall.wait(200)
    await hall.rated_win(2, 1)
    await hall.wait(200)

    ((address, news),) = hall.news
    assert (address.channel_id, str(news.ended), [each.user_id for each in news.top]) == (40, JANUARY, [1, 2])
    assert await hall.points(JANUARY) == {1: 1171, 2: 829}
    assert await hall.points("twinwin/2026-02") == {2: 1053, 1: 947}
    assert 829 + 53 < (await hall.points())[2] < 1000


async def test_two_friends_are_established_after_five_games_until_their_list_has_four(hall):
    async def established():
        board = await hall.store.records.leaderboard(GUILD, "twinwin", 0, 0, 10)
        return {each.user_id for each in board.standings if each.established}

    for _ in range(5):
        assert await established() == set()
        await hall.rated_win(1, 2)
    assert await established() == {1, 2}
    await hall.rated_win(1, 3)
    assert await established() == {1, 2}
    await hall.rated_win(1, 4)
    assert await established() == {1}


async def test_a_provisional_player_is_no_seasons_champion(hall):
    await hall.rated_win(7, 8, guild=ELSEWHERE)
    for winner, loser in [(1, 2), (3, 4), (4, 3), (3, 5), (5, 3), (2, 3), (1, 2), (1, 4)]:
        await hall.rated_win(winner, loser)
    points = await hall.points(JANUARY)
    hall.clock.time = Season(2026, 1).ends - 10
    await hall.wait(200)

    ((address, news),) = hall.news
    assert max(points, key=points.get) == 1
    assert (address.guild_id, [each.user_id for each in news.top]) == (GUILD, [3])


def test_seasons_are_calendar_months_and_their_names_read_back():
    december = Season(2026, 12)
    assert (season_of(december.ends - 1), season_of(december.ends)) == (december, Season(2027, 1))
    assert read_list(str(RatingList("twinwin", december))) == ("twinwin", december)


@pytest.mark.parametrize("way", ["twinwin", "triovision"])
async def test_being_forgotten_in_mid_game_gives_the_winner_what_leaving_would(hall, way):
    gains = []
    for guild, go in (
        (GUILD, lambda table: hall.act(2, table, Leave())),
        (ELSEWHERE, lambda _: hall.community.forget(2)),
    ):
        if way == "twinwin":
            await hall.rated_win(2, 3, guild=guild)
            await go(await hall.played_round(await hall.twin_win(guild=guild)))
        else:
            await win_cards(hall, await hall.triovision((2, 3), Options(cards=1), guild=guild), (2, 3))
            table = await hall.triovision(options=Options(cards=1), guild=guild)
            await go(table)
            await win_cards(hall, await hall.load(table), (1, 3))
        gains.append((await hall.points(way, guild))[1])
    assert gains[0] == gains[1] > 1053
    assert 2 not in await hall.points(way, ELSEWHERE)
    assert all(not sitter.skills for sitter in hall.told[-1].seats if hall.told[-1].closing)
