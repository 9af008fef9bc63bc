import asyncio

import pytest
from sqlalchemy import select, text, update

from bot.engines.protocol import Leave
from bot.engines.twinwin.state import Options
from bot.store import schema
from bot.store.database.connection import StoreUnavailable
from bot.store.jobs import Job
from bot.store.retention import KEEP_SECONDS
from bot.store.shards import Shards
from bot.tables.acting.forgetting import forget
from bot.tables.requests import End
from bot.tables.timing.jobs import CLAIM_SECONDS
from support.clock import FakeClock, settled
from support.room import GUILD, Room, refused

AT_END = {"jobs_at_end": {"result": "round 1"}}


def runs_of(room, kind, fails=0):
    """Handles a kind of job, and lists each run with its time."""
    runs, began = [], room.clock.now()

    async def handler(job):
        runs.append((round(room.clock.now() - began, 3), job))
        if len(runs) <= fails:
            raise RuntimeError("not yet")

    room.tables.handle_jobs(kind, handler)
    return runs


@pytest.fixture
async def room(database):
    async with Room(database, sweep=2) as room:
        yield room


async def test_a_job_runs_at_its_time_once_however_often_it_was_stored(room, database):
    runs, now = runs_of(room, "post"), room.clock.now()
    for key, seconds in [("soon", 0.5), ("later", 10), ("later", 20.5), ("later", 20.5)]:
        await room.tables.schedule(Job("post", key, "{}"), now + seconds)

    await room.wait(100)

    assert [(at, job.key, job.data) for at, job in runs] == [(0.5, "soon", "{}"), (20.5, "later", "{}")]
    assert await database.rows(select(schema.jobs)) == []


async def test_a_failing_job_is_tried_at_doubling_intervals_and_holds_up_no_other(room):
    failing, sound = runs_of(room, "failing", fails=3), runs_of(room, "sound")
    for kind in ("failing", "sound"):
        await room.tables.schedule(Job(kind, "key"), room.clock.now() + 1)

    await room.wait(100)

    assert [(at, job.tries) for at, job in failing] == [(1, 1), (3, 2), (7, 3), (15, 4)]
    assert len(sound) == 1


async def test_a_job_can_store_its_own_next_run(room):
    async def again(job):
        runs.append(room.clock.now() - began)
        await room.tables.schedule(job, room.clock.now() + CLAIM_SECONDS)

    runs, began = [], room.clock.now()
    room.tables.handle_jobs("tick", again)
    await room.tables.schedule(Job("tick", "key"), began)
    await room.wait(2 * CLAIM_SECONDS + 1)
    assert runs == [0, CLAIM_SECONDS, 2 * CLAIM_SECONDS]


async def test_a_job_that_a_crash_cut_short_runs_again_after_the_restart(database):
    async def never_ends(job):
        started.set()
        await asyncio.Event().wait()

    started, before = asyncio.Event(), await Room(database).__aenter__()
    before.tables.handle_jobs("post", never_ends)
    await before.tables.schedule(Job("post", "key"), before.clock.now())
    await asyncio.wait_for(started.wait(), 30)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(before.tables.stop(), 0.01)

    async with Room(database, clock=FakeClock(before.clock.now() + 5), sweep=2) as after:
        runs = runs_of(after, "post")
        await after.wait(CLAIM_SECONDS)
        assert [job.tries for _, job in runs] == [2]


async def test_one_process_runs_a_job_and_only_one_that_has_its_server_and_handler(database):
    clock = FakeClock()
    rooms = [Room(database, clock=clock, sweep=2, shards=Shards(2, (shard,))) for shard in (0, 1, 1, 1)]
    async with rooms[0], rooms[1], rooms[2], rooms[3]:
        other_shard, *overlapping = (runs_of(room, "post") for room in rooms[:3])
        await rooms[0].tables.schedule(Job("post", "key", guild_id=GUILD), clock.now() + 5)

        await clock.advance(100, lambda: asyncio.gather(*(settled(room.tables) for room in rooms)))

    assert (other_shard, sorted(map(len, overlapping))) == ([], [0, 1])


@pytest.mark.parametrize("ending", ["left", "moderator", "abandoned", "unreadable", "erased"])
async def test_a_tables_job_runs_once_when_it_ends_however_it_ends(room, database, ending):
    runs = runs_of(room, "result")
    table = await room.twin_win(**AT_END)
    await room.wait(10)
    assert runs == []

    if ending == "left":
        await room.act(1, table, Leave())
    elif ending == "moderator":
        await room.act(9, table, End(), moderator=True)
    elif ending == "abandoned":
        await room.wait(360)
    elif ending == "unreadable":
        await database.write(update(schema.tables).values(snapshot="{"))
        with refused("table-unreadable"):
            await room.load(table)
    else:
        await room.store.games.erase(table.id)
    await room.wait(2.1)
    assert [(job.table_id, job.guild_id, job.data) for _, job in runs] == [(table.id, GUILD, "round 1")]

    await forget(room.tables, room.store, 1)  # This commits to the closed table once more.
    await room.wait(100)
    assert len(runs) == 1


async def test_a_game_does_not_end_unless_its_job_becomes_due_with_it(room, database):
    table = await room.twin_win(**AT_END)
    await database.write(text("ALTER TABLE jobs RENAME TO hidden"))
    with pytest.raises(StoreUnavailable):
        await room.act(1, table, Leave())
    assert await room.load(table) == table


async def test_a_refused_opening_leaves_no_job_and_a_servers_jobs_go_with_its_data(room, database):
    await room.open("twinwin", Options(), channel=7, **AT_END)
    with refused("channel-taken"):
        await room.open("twinwin", Options(), channel=7, **AT_END)
    assert len(await database.rows(select(schema.jobs))) == 1

    await room.store.servers.change(GUILD, removed_at=room.clock.now())
    await room.store.retention.erase_expired(Shards(), room.clock.now() + KEEP_SECONDS + 1)

    assert await database.rows(select(schema.jobs)) == []
