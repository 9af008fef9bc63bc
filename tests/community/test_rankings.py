"""Whatever ranks people follows bans, voids and resets."""

from bot.community.news import set_daily_channel
from bot.engines.triovision.state import Mode, Options
from bot.store.records.bests import Best
from bot.store.records.periods import DAY_SECONDS, day_of, season_of
from bot.tables.table import Closing
from support.community.room import MODERATOR, CommunityRoom
from support.room import ELSEWHERE, GUILD, refused
from support.triovision.answers import right_answer
from tests.tables.finished.playing import daily, solve


async def ranked_today(hall, guild=GUILD):
    ranking = await hall.store.dailies.ranking(guild, day_of(hall.clock.now()), 0, 10)
    assert ranking.finishers == len(ranking.top)
    return [each.user_id for each in ranking.top]


async def solo(hall, seconds, user_id=1):
    table = await hall.open("triovision", Options(Mode.SOLO, cards=1), user_id, start_at_once=True)
    return await solve(hall, table, user_id, seconds)


async def solo_best(hall, cards=1):
    return (await hall.store.records.bests(GUILD, "triovision", 1)).get(f"solo:{cards}")


async def test_a_banned_player_is_in_no_ranking_until_the_ban_is_lifted(hall):
    await hall.rated_win(1, 2)
    for user_id in (1, 2):
        await solve(hall, await daily(hall, user_id), user_id, user_id)
    await daily(hall, 1, ELSEWHERE)

    await hall.moderation.ban(hall.moderator(), GUILD, 1)

    assert (await hall.points(), await hall.points("twinwin/2026-01")) == ({2: 947}, {2: 947})
    assert (await hall.store.records.record(GUILD, "twinwin", 2)).standing.rank == 1
    assert (await hall.store.records.record(GUILD, "twinwin", 1)).standing is None
    assert (await ranked_today(hall), await ranked_today(hall, ELSEWHERE)) == ([2], [1])

    await hall.moderation.unban(hall.moderator(), GUILD, 1)

    assert (await hall.points(), await ranked_today(hall)) == ({1: 1053, 2: 947}, [1, 2])


async def test_a_banned_player_is_neither_on_the_podium_nor_champion_nor_keeps_the_streak(database):
    async with CommunityRoom(database, sweep=DAY_SECONDS) as hall:
        hall.clock.time = season_of(hall.clock.now()).ends - 3600
        for _ in range(5):
            await hall.rated_win(1, 2)
        await solve(hall, await daily(hall, 1))
        await hall.moderation.ban(hall.moderator(), GUILD, 1)
        await set_daily_channel(hall.tables, hall.store, GUILD, 40, "triovision", "en")
        await hall.wait(7200)

    news = {type(each).__name__: each for _, each in hall.news}
    assert [each.user_id for each in news["SeasonNews"].top] == [2]
    assert (news["DailyNews"].yesterday.top, news["DailyNews"].streak) == ([], 0)


async def test_a_ban_ends_a_running_daily_in_that_server_alone(hall):
    here, elsewhere = await daily(hall, 1), await daily(hall, 2, ELSEWHERE)

    for user_id in (1, 2):
        await hall.moderation.ban(hall.moderator(), GUILD, user_id)

    with refused("game-over"):
        await hall.act(1, here, right_answer(here.state))
    assert (await solve(hall, elsewhere, 2)).closing is Closing.FINISHED


async def test_an_ended_tournaments_standings_leave_out_whoever_is_banned_since(hall):
    tournament = await hall.tournament([1, 2])
    await hall.tournaments.stop(hall.moderator(), tournament.id)
    await hall.beat(1)
    await hall.stepped()

    for tool, entrants in ((hall.moderation.ban, [2]), (hall.moderation.unban, [1, 2])):
        await tool(hall.moderator(), GUILD, 1)
        shown = await hall.tournaments.for_showing(await hall.tournaments.load(tournament.id))
        assert (bool(shown.ended_at), [each.user_id for _, each in shown.standings]) == (True, entrants)


async def test_each_server_voids_a_daily_in_its_own_ranking_and_it_stays_out(hall):
    table = await solve(hall, await daily(hall, 1))
    await daily(hall, 1, ELSEWHERE)
    assert [each.id for each in await hall.moderation.recent_games(ELSEWHERE, 10)] == [table.id]

    await hall.moderation.void(hall.moderator(), ELSEWHERE, table.id)
    voided = [(await hall.tables.summary(await daily(hall, 1, each))).voided for each in (GUILD, ELSEWHERE)]

    assert (await ranked_today(hall), await ranked_today(hall, ELSEWHERE), voided) == ([1], [], [False, True])
    assert await solo_best(hall, 10) == Best(0, 10_000)
    await hall.moderation.void(hall.moderator(), GUILD, table.id)
    assert (await ranked_today(hall), await solo_best(hall, 10)) == ([], None)
    with refused("no-result"):
        await hall.moderation.void(hall.moderator(), GUILD, table.id)
    assert await hall.logged() == [("void", MODERATOR, 0)]


async def test_voiding_a_best_time_brings_back_the_next_best_but_none_from_before_a_reset(hall):
    await solo(hall, 2)
    await hall.moderation.reset(hall.moderator(), GUILD, 1)
    assert await solo_best(hall) is None
    slowest, second, _, best = [await solo(hall, seconds) for seconds in (9, 5, 7, 3)]

    for voided, seconds in ((slowest, 3), (best, 5), (second, 7)):
        await hall.moderation.void(hall.moderator(), GUILD, voided.id)
        assert await solo_best(hall) == Best(0, 1000 * seconds)


async def test_a_reset_takes_dailies_out_of_the_ranking_also_one_that_is_still_running(hall):
    await solve(hall, await daily(hall, 1))
    running = await daily(hall, 2)

    for user_id in (1, 2):
        await hall.moderation.reset(hall.moderator(), GUILD, user_id)
    await solve(hall, running, 2)
    await daily(hall, 2, ELSEWHERE)

    assert (await ranked_today(hall), await ranked_today(hall, ELSEWHERE)) == ([], [2])
