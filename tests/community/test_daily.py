"""The daily's one attempt, its post, and sharing it."""

import asyncio

import pytest

from bot.community.news import DailyNews, set_daily_channel
from bot.community.sharing import sharing_daily
from bot.store.records.periods import DAY_SECONDS, day_of
from bot.store.shards import Shards
from bot.tables.acting.forgetting import forget
from bot.tables.finished.finish import Unrated
from support.clock import settled
from support.community.room import CommunityRoom
from support.room import ELSEWHERE, GUILD, refused
from support.triovision.answers import right_answer
from tests.tables.finished.playing import daily, solve


def choose_channel(hall, channel_id, guild=GUILD):
    return set_daily_channel(hall.tables, hall.store, guild, channel_id, "triovision", "en")


async def test_hours_of_silence_do_not_forfeit_the_attempt_and_count_in_its_time(database):
    async with CommunityRoom(database, sweep=3600) as hall:
        begun = await daily(hall, 1)
        await hall.wait(5 * 3600)
        done = await solve(hall, await daily(hall, 1))
        assert (done.id, done.played_ms) == (begun.id, (5 * 3600 + 10) * 1000)
        assert (await hall.tables.summary(done)).daily.ranking.own_rank == 1
        left = await daily(hall, 2)
        await hall.wait(DAY_SECONDS + 1)
        assert (await hall.load(left)).closing


async def test_a_puzzle_begun_before_midnight_goes_on_after_it_and_counts_for_its_own_day(hall):
    day = day_of(hall.clock.now())
    hall.clock.time += DAY_SECONDS - 60
    begun = await daily(hall, 1)
    await hall.act(1, begun, right_answer(begun.state))
    hall.clock.time += 61
    resumed = await daily(hall, 1)
    assert (resumed.id, resumed.state.players[0].won) == (begun.id, 1)
    await solve(hall, resumed)
    assert (await hall.store.dailies.ranking(GUILD, day, 1, 3)).own_rank == 1
    today = await solve(hall, await daily(hall, 1))
    assert (today.day, (await hall.tables.summary(today)).daily.streak) == (day + 1, 2)


@pytest.mark.parametrize("finished", [True, False])
async def test_forgetme_gives_no_second_attempt_at_the_same_deal(hall, finished):
    table = await daily(hall, 1)
    if finished:
        await solve(hall, table)
    for guild in (GUILD, ELSEWHERE):
        await forget(hall.tables, hall.store, 1)
        with refused("daily-used"):
            await daily(hall, 1, guild)
    hall.clock.time += DAY_SECONDS
    assert (await daily(hall, 1)).state


async def test_answers_faster_than_a_persons_stay_out_of_every_ranking_and_are_flagged(hall):
    script = await solve(hall, await daily(hall, 1), 1, 0.5)
    await solve(hall, await daily(hall, 2), 2, 0.75)
    summary = await hall.tables.summary(script)
    assert (summary.unrated, [each.user_id for each in summary.daily.ranking.top]) == (Unrated.TOO_FAST, [2])
    assert (await hall.tables.summary(await daily(hall, 1, ELSEWHERE))).daily.ranking.top == []
    assert await hall.logged() == [("too-fast", 0, 1)]


async def test_a_result_is_shared_once_in_each_server_unless_posting_failed(hall):
    table = await solve(hall, await daily(hall, 1))
    await daily(hall, 1, ELSEWHERE)

    async def share(guild, error=None):
        async with sharing_daily(hall.tables, hall.store, hall.press(1), table, guild):
            if error:
                raise error

    with pytest.raises(OSError, match="lost"):
        await share(GUILD, OSError("lost"))
    for guild in (GUILD, ELSEWHERE):
        await share(guild)
        with refused("already-shared"):
            await share(guild)


async def test_each_day_has_one_post_in_a_channel_with_yesterdays_podium_and_the_servers_streak(database):
    async with CommunityRoom(database, sweep=3600) as hall:
        first = day_of(hall.clock.now())
        for channel_id in (40, None, 41, 41):
            await choose_channel(hall, channel_id)
            await hall.wait(1)
        for user_id, seconds in ((1, 4), (2, 1), (3, 3), (4, 2)):
            await solve(hall, await daily(hall, user_id), user_id, seconds)
        await solve(hall, await daily(hall, 5, ELSEWHERE), 5)
        await hall.wait(DAY_SECONDS)
        await solve(hall, await daily(hall, 6), 6)
        await hall.wait(2 * DAY_SECONDS)
        await choose_channel(hall, None)
        await hall.wait(2 * DAY_SECONDS)

    assert [
        (address.channel_id, news.day - first, [each.user_id for each in news.yesterday.top], news.streak)
        for address, news in hall.news
        if isinstance(news, DailyNews)
    ] == [(40, 0, [], 0), (41, 0, [], 0), (41, 1, [2, 4, 3], 1), (41, 2, [6], 2), (41, 3, [], 0)]


async def test_two_processes_for_one_server_post_once_and_another_shards_not_at_all(database):
    async with CommunityRoom(database, sweep=3600) as old:
        await choose_channel(old, 40)
        await old.wait(1)
        async with (
            CommunityRoom(database, clock=old.clock, sweep=3600) as new,
            CommunityRoom(database, clock=old.clock, sweep=3600, shards=Shards(2, (0,))) as stranger,
        ):
            await old.clock.advance(DAY_SECONDS, lambda: all_settled(old, new, stranger))
    assert (len(old.news) + len(new.news), stranger.news) == (2, [])


async def all_settled(*halls):
    await asyncio.gather(*(settled(hall.tables) for hall in halls))
