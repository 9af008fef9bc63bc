"""Notices, days away and the week, on both databases."""

import asyncio
from dataclasses import replace
from random import Random

from bot.community.notices.inbox import BY_DM, Address, Inbox
from bot.community.notices.service import Notices
from bot.engines.twinwin.state import Pace, Swap
from bot.store.jobs import Job
from bot.store.people.preferences import Notify
from bot.store.records.periods import DAY_SECONDS, WEEK_DAYS, day_of, next_monday
from bot.store.shards import Shards
from bot.tables.timing import deadlines
from bot.tables.timing.jobs import TryLater
from support.community.room import CommunityRoom
from support.room import GUILD


def listening(hall):
    """For each person, the kinds of notice in each of the messages that they should have."""
    latest = {}

    async def post(delivery):
        latest[delivery.user_id] = [[line.kind for line in lines] for lines in delivery.messages().values()]
        await delivery.save(delivery.inbox.posts, hall.clock.now())

    Notices(hall.tables, hall.store, hall.tournaments, post)
    return latest


async def test_a_turn_becomes_a_last_call_later_for_somebody_away_and_goes_with_a_move(database):
    async with CommunityRoom(database, sweep=3 * 3600) as hall:
        latest, table = listening(hall), await hall.twin_win(pace=Pace.RELAXED)
        mover, other = (table.seats[seat].user_id for seat in (table.state.turn, 1 - table.state.turn))
        await hall.wait(3)
        await hall.community.preferences.change(mover, away_days=1)
        await hall.wait(1.7 * DAY_SECONDS)
        assert latest[mover] == [["turn"]]
        await hall.wait(0.1 * DAY_SECONDS)
        assert latest[mover] == [["last-call"]]
        for _ in range(2):
            await hall.act(mover, table, Swap(0))
        await hall.wait(3)
    assert (latest[mover], latest[other][-1]) == ([], ["turn"])


async def test_tables_that_wait_hold_no_task_and_no_alarm(hall):
    listening(hall)
    await hall.wait(100)
    before = len(asyncio.all_tasks()), len(hall.clock.pending)
    for first in range(0, 10, 2):
        await hall.twin_win((first + 1, first + 2), Pace.RELAXED)
    await hall.wait(100)
    assert (len(asyncio.all_tasks()), len(hall.clock.pending)) == before


async def test_jobs_with_a_limit_of_their_own_hold_up_no_others_and_wait_in_the_store(hall, monkeypatch):
    monkeypatch.setattr(deadlines, "MOST_WAITING", 35)
    release, running, others = asyncio.Event(), [], asyncio.Event()

    async def slow(job):
        running.append(job.key)
        await release.wait()

    async def quick(job):
        others.set()

    hall.tables.handle_jobs("slow", slow, at_once=2)
    hall.tables.handle_jobs("quick", quick)
    for key in range(40):
        await hall.store.jobs.put(Job("slow", str(key)), 1)
    await hall.store.jobs.put(Job("quick", ""), 2)
    await hall.tables.deadlines.sweep()
    await others.wait()
    assert len(running) <= 2
    release.set()
    await hall.wait(0)
    assert len(running) < 40
    await hall.wait(60)
    assert sorted(map(int, running)) == list(range(40))


async def test_a_week_leaves_out_banned_people_and_other_weeks_and_prefers_a_long_close_rivalry(hall):
    monday = next_monday(day_of(hall.clock.now()))
    await hall.rated_win(5, 6)
    hall.clock.time = monday * DAY_SECONDS
    for winner, loser in [(1, 2), (2, 1), (3, 4), (4, 3), (3, 4), (4, 3), (3, 4), (7, 1), (7, 2)]:
        await hall.rated_win(winner, loser)
    await hall.moderation.ban(hall.moderator(), GUILD, 7)

    week = await hall.store.weeks.week(GUILD, monday)
    assert (week.games, week.most_games.user_id, week.most_games.amount, week.biggest_climb.user_id) == (
        9,
        3,
        5,
        3,
    )
    assert (week.closest_rivalry[:2], week.closest_rivalry[3:], week.best_daily) == ((3, 4), (3, 2, 5), None)
    assert await hall.store.weeks.week(GUILD, monday + WEEK_DAYS) is None


def test_whatever_comes_and_goes_a_notice_stays_in_one_message_for_its_own_audience():
    addresses = [BY_DM, Address(1, 1), Address(1, 11), Address(2, 2), None]
    for seed in range(200):
        random, inbox, now, due, slots = Random(seed), Inbox(), 0, {}, {}
        for step in range(30):
            now += random.choice([1, 20, 100])
            due = {key: each for key, each in due.items() if random.random() < 0.8}
            due |= {f"{step}.{number}": random.choice(addresses) for number in range(random.randrange(3))}
            inbox = inbox.holding(due, now)
            held = [(key, batch) for batch in inbox.batches for key in batch.keys]
            assert sorted(key for key, _ in held) == sorted(key for key, each in due.items() if each)
            assert all(slots.setdefault(key, batch.slot) == batch.slot for key, batch in held)
            assert all(due[key].audience == batch.address.audience for key, batch in held)
            fresh = [batch.address.audience for batch in inbox.batches if batch.at == now]
            assert len(fresh) == len(set(fresh))


async def test_another_shards_outage_does_not_move_a_deadline(database):
    async with CommunityRoom(database, shards=Shards(2, (1,))) as own:
        table = await own.twin_win(pace=Pace.RELAXED)
        deadline = own.tables.timekeeper.first_deadline(table)
        await own.tables.shown(table, replace(table.posts, deadline=deadline))
    async with CommunityRoom(database, clock=own.clock, shards=Shards(2, (0,))) as other:
        other.clock.time += 7 * 3600
        await other.tables.deadlines.sweep()
        timekeeper, table = other.tables.timekeeper, await other.load(table)
        assert timekeeper.first_deadline(table) > timekeeper.announced_deadline(table) == deadline


async def test_a_refused_dm_becomes_a_mention_even_if_that_run_then_fails(hall):
    addresses = []

    async def post(delivery):
        (batch,) = delivery.messages()
        addresses.append(batch.address)
        if len(addresses) == 1:
            await delivery.save(replace(delivery.inbox.posts, refused=(batch.slot,)), hall.clock.now())
            raise TryLater

    table = await hall.twin_win(pace=Pace.RELAXED)
    mover = table.seats[table.state.turn].user_id
    await hall.community.preferences.change(mover, notify=Notify.DM)

    async def post_movers(delivery):
        return await post(delivery) if delivery.user_id == mover else None

    Notices(hall.tables, hall.store, hall.tournaments, post_movers)
    await hall.wait(200)
    assert (addresses[0], addresses[-1].channel_id) == (BY_DM, table.venue.channel_id)
