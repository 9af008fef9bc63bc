import asyncio

import pytest
from sqlalchemy import select

from bot.engines.protocol import Leave, Refusal
from bot.engines.triovision.engine import Triovision
from bot.engines.triovision.state import AskHint, Mode, Options
from bot.engines.twinwin import state as twinwin
from bot.players.protocol import Level
from bot.store import schema
from bot.store.records.bests import Best
from bot.store.records.periods import DAY_SECONDS, day_of
from bot.store.retention import KEEP_SECONDS
from bot.store.schema import NO_GUILD
from bot.store.shards import Shards
from bot.tables.acting.forgetting import forget
from bot.tables.game import Game
from bot.tables.requests import End
from support.clock import FakeClock
from support.room import ELSEWHERE, GAMES, GUILD, Room
from support.triovision.answers import right_answer
from tests.tables.finished.playing import daily, everything_stored, solve

DAY = DAY_SECONDS


async def test_ratings_follow_finishing_places_and_leaving_is_last(room):
    table = await room.played_round(await room.twin_win((1, 2, 3)))
    await room.act(2, table, Leave())
    ended = await room.act(1, table, Leave())
    changes = (await room.tables.summary(ended)).ratings
    assert changes[2].after > changes[0].after > changes[1].after
    assert changes[2].after > changes[2].before == 1000 > changes[1].after


async def test_a_game_that_two_processes_end_at_once_is_rated_once(room, database):
    table = await room.played_round(await room.twin_win())
    async with Room(database) as other:
        await asyncio.gather(
            room.act(1, table, Leave()), other.act(2, table, Leave()), return_exceptions=True
        )
    board = await room.store.records.leaderboard(GUILD, "twinwin", 1, 0, 10)
    assert [standing.games for standing in board.standings] == [1, 1]


async def test_games_that_end_together_all_count_up_to_the_days_limit(room):
    tables = [await room.played_round(await room.twin_win(people)) for people in [(1, 2), (2, 1)] * 3]
    await asyncio.gather(*(room.act(1, table, Leave()) for table in tables))
    record = await room.store.records.record(GUILD, "twinwin", 2)
    assert (record.standing.games, record.tallies) == (5, {"games": 6, "wins": 6})
    assert record.history == sorted(set(record.history))
    assert len(record.history) == 6


async def test_computer_abandoned_moderated_and_serverless_games_are_not_rated(room):
    versus = await room.open("twinwin", twinwin.Options(), computers=(Level.HARD,), start_at_once=True)
    await room.act(1, versus, Leave())
    await room.act(9, await room.twin_win(), End(), moderator=True)
    await room.rated_win(2, 1, guild=NO_GUILD)
    await room.twin_win()
    await room.wait(400)
    record = await room.store.records.record(GUILD, "twinwin", 1)
    assert (record.standing, record.tallies) == (None, {"games": 1, "losses": 1, "losses:hard": 1})
    assert (await room.store.records.record(NO_GUILD, "twinwin", 1)).standing is None


async def test_one_server_never_sees_anothers_results(room):
    await room.rated_win(2, 1)
    await solve(room, await daily(room, 2), 2)
    assert await room.store.records.record(ELSEWHERE, "twinwin", 2) == ({}, {}, None, [])
    assert (await room.store.records.leaderboard(ELSEWHERE, "twinwin", 2, 0, 10)).standings == []
    assert (await room.store.dailies.ranking(ELSEWHERE, day_of(room.clock.now()), 2, 10)).top == []


async def test_the_fastest_stop_is_the_quickest_call_that_won_a_card(room):
    table = await room.triovision(options=Options(cards=2))
    for seconds in (7, 4):
        room.clock.time += seconds
        table = await room.act(1, table, right_answer(table.state))
    record = await room.store.records.record(GUILD, "triovision", 1)
    assert record.bests == {"fastest-call": Best(0, 4000)}
    assert record.tallies["cards"] == 2


async def test_a_solo_best_needs_fewer_hints_or_the_same_and_less_time(room):
    for hinted, seconds, best in [
        (True, 1, (1, 2000)),
        (False, 5, (0, 10000)),
        (False, 9, (0, 10000)),
        (False, 2, (0, 4000)),
    ]:
        table = await room.triovision((1,), Options(Mode.SOLO, cards=2))
        if hinted:
            await room.act(1, table, AskHint())
        assert (await room.tables.summary(await solve(room, table, seconds_a_card=seconds))).best == best


async def test_downtime_is_not_part_of_a_solo_time(database):
    async with Room(database, sweep=2) as before:
        table = await before.triovision((1,), Options(Mode.SOLO, cards=1))
        await before.wait(4)
    async with Room(database, clock=FakeClock(before.clock.now() + 300), sweep=2) as after:
        assert (await solve(after, table)).played_ms == 5000


async def test_everybody_gets_the_same_daily_deal_which_changes_at_midnight_and_blocks_no_channel(room):
    mine, yours = await daily(room, 1), await daily(room, 2, ELSEWHERE)
    assert mine.state == yours.state
    assert len(mine.state.cards) == 10
    assert (await room.twin_win((3, 4), channel=1)).state
    with pytest.raises(Refusal, match="not-seated"):
        await room.act(2, mine, Leave())
    room.clock.time += DAY
    assert (await daily(room, 1)).state.cards != mine.state.cards


async def test_each_game_has_its_own_daily_attempt_ranking_and_streak(database):
    class Other(Triovision):
        name = "other"

    async with Room(database, games=[*GAMES, Game(Other())]) as room:
        first = await solve(room, await daily(room, 1))
        second = await daily(room, 1, game="other")
        assert (second.game, second.closing) == ("other", None)
        summary = (await room.tables.summary(second)).daily
        assert (summary.streak, summary.ranking.top) == (0, [])
        second = await solve(room, second, seconds_a_card=2)
        for table, millis in ((first, 10_000), (second, 20_000)):
            assert [each.millis for each in (await room.tables.summary(table)).daily.ranking.top] == [millis]


async def test_another_installation_deals_another_daily(room):
    mine = await daily(room, 1)
    await room.store.key_values.put("daily-key", "another installation's key")
    assert (await daily(room, 2)).state.cards != mine.state.cards


async def test_only_the_first_daily_attempt_counts_and_it_follows_its_player(room):
    first, again = await asyncio.gather(daily(room, 1), daily(room, 1))
    moved = await daily(room, 1, channel=2)
    assert first.id == again.id == moved.id
    assert (await room.tables.find(2, 1)).id == first.id
    done = await solve(room, moved)
    brought = await daily(room, 1, ELSEWHERE)
    assert (brought.id, brought.played_ms) == (done.id, 10_000)
    assert [score.millis for score in (await room.tables.summary(brought)).daily.ranking.top] == [10_000]


async def test_the_daily_ranking_puts_hints_before_time_and_a_missed_day_ends_a_streak(room):
    await solve(room, await room.act(1, await daily(room, 1), AskHint()), 1, 1)
    await solve(room, await daily(room, 2), 2, 3)
    summary = (await room.tables.summary(await solve(room, await daily(room, 3), 3, 2))).daily
    assert [score.user_id for score in summary.ranking.top] == [3, 2, 1]
    assert (summary.ranking.own_rank, summary.ranking.finishers) == (1, 3)
    streaks = []
    for days in (1, 1, 2):
        room.clock.time += days * DAY
        streaks.append((await room.tables.summary(await solve(room, await daily(room, 1)))).daily.streak)
    assert streaks == [2, 3, 1]


async def test_a_typed_command_goes_where_the_caller_last_acted(room):
    public = await room.triovision((1, 2), channel=1)
    room.clock.time += 1
    private = await daily(room, 1)
    find = room.tables.find
    assert [(await find(1, user_id)).id for user_id in (1, 2, 3)] == [private.id, public.id, public.id]
    room.clock.time += 1
    await room.act(1, public, right_answer(public.state))
    assert (await find(1, 1)).id == public.id
    with pytest.raises(Refusal, match="other-game"):
        await find(1, 1, ["twinwin"])


async def test_a_forgotten_person_is_nowhere_in_the_database_and_the_others_records_stay(room, database):
    me = 987_654_321_000
    await room.rated_win(me, 2)
    await solve(room, await daily(room, me), me)
    running, three = await room.twin_win((2, me)), await room.twin_win((me, 2, 3))
    await room.open("twinwin", twinwin.Options(), host=3, invited=(me,))
    assert str(me) in await everything_stored(database)

    await forget(room.tables, room.store, me)

    assert str(me) not in await everything_stored(database)
    assert (await room.load(running)).state.winner == 0
    assert (await room.load(three)).people == [2, 3]
    assert not (await room.load(three)).closing
    assert (await room.store.records.record(GUILD, "twinwin", 2)).tallies == {
        "games": 2,
        "wins": 1,
        "losses": 1,
    }


async def test_a_servers_data_goes_30_days_after_the_bot_was_removed_unless_it_came_back(room, database):
    now, returned = room.clock.now(), 7 << 22
    for guild in (GUILD, ELSEWHERE, returned):
        await room.store.servers.change(guild, language="de")
        await room.rated_win(2, 1, guild=guild)
    await room.store.servers.reconcile({ELSEWHERE}, Shards(), now)
    await room.store.servers.reconcile({ELSEWHERE, returned}, Shards(), now + DAY)

    await room.store.retention.erase_expired(Shards(), now + KEEP_SECONDS - 1)
    assert str(GUILD) in await everything_stored(database)
    await room.store.retention.erase_expired(Shards(), now + KEEP_SECONDS + 1)

    assert str(GUILD) not in await everything_stored(database)
    assert len(await database.rows(select(schema.actions.c.table_id).distinct())) == 2
    for guild in (ELSEWHERE, returned):
        assert (await room.store.records.record(guild, "twinwin", 2)).standing.games == 1
