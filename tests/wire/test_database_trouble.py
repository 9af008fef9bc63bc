"""The database is locked, full or unreachable, or holds a table that cannot be read."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from bot.engines.twinwin.state import Deed
from support.wire.match import Match, countdown_in, told
from support.wire.proxy import Proxy
from support.wire.site import free_port
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


@contextmanager
def locked(site):
    with closing(sqlite3.connect(site.database.url.database, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(site):
    """The kernel refuses the process's writes to files, as on a full disk."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit another process's file size")
    soft, hard = resource.prlimit(site.program.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.program.pid, resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.prlimit(site.program.pid, resource.RLIMIT_FSIZE, (soft, hard))


async def assert_move_is_put_off(match):
    refusal = await told(match.press_move())
    assert "cannot reach my database" in refusal.text
    assert await match.site.get("/health") == (503, "no database\n")
    assert (await match.in_step()).count() == 0


async def assert_recovers(match):
    await match.site.healthy()
    await match.assert_goes_on()
    assert match.count(Deed.TIMED_OUT) == 0


async def test_move_waits_for_a_short_lock(site):
    match = await Match(site).start()

    with locked(site):
        await match.press_move()

    await match.advanced()
    assert match.on_turn.ephemerals == []
    await match.assert_goes_on()


@pytest.mark.parametrize("trouble", [locked, full])
async def test_player_is_told_while_sqlite_cannot_be_written_and_the_game_goes_on_after(site, trouble):
    match = await Match(site).start()

    with trouble(site):
        await assert_move_is_put_off(match)

    await assert_recovers(match)


async def test_countdown_in_the_chat_is_corrected_after_the_database_was_down(site):
    match = await Match(site).start()
    await site.healthy()
    before = countdown_in(match.message)

    with full(site):
        await assert_move_is_put_off(match)
        await asyncio.sleep(2.5)  # The outage must be long enough to show in a countdown.

    await site.discord.until(lambda: countdown_in(match.message) > before + 1)
    assert (await site.settled(match.id)).version == match.table.version


async def test_move_whose_post_could_not_be_noted_is_shown_and_its_clock_starts_later(site):
    match = await Match(site).start()
    await match.move()
    press = match.press_move()
    slow = site.discord.faults.hold(f"POST /interactions/{press.id}/*", applied=True)
    await press

    with full(site):
        slow.clear()
        await site.discord.until(
            lambda: f"table={match.id}: a post could not be noted" in site.program.output
        )

    await match.advanced()
    assert all(each.since for each in match.table.countdowns)
    await assert_recovers(match)


async def test_postgresql_that_is_unreachable_for_a_while_costs_nobody_a_turn(own_site, postgres_url):
    async with Proxy(postgres_url).listening() as proxy:
        site = await own_site(postgres_url, DATABASE_URL=proxy.url, HEALTH_PORT=free_port())
        match = await Match(site).start()
        for trouble in (proxy.cut, proxy.freeze):
            await site.healthy()
            trouble()
            await assert_move_is_put_off(match)
            proxy.mend()
        await assert_recovers(match)

        # Several at once fill the pool, and each of its connections then takes seconds to give up on.
        match, *_ = await asyncio.gather(*(Match(site).start() for _ in range(5)))
        proxy.freeze()
        await match.press_move()
        assert await site.program.terminate() == 0


async def test_stop_that_was_typed_first_wins_however_far_away_postgresql_is(own_site, postgres_url):
    async with Proxy(postgres_url).listening() as proxy:
        site = await own_site(postgres_url, DATABASE_URL=proxy.url)
        match = await Match(site, names="ABCDEF").open("triovision start")
        typist, *tappers = match.people
        for person in tappers:
            await person.press(match.message, "Join")
        await typist.press(match.message, "Start")
        await match.in_step(lambda table: table.state)
        proxy.round_trip = 0.02

        began = time.time()
        taps = [person.press(match.message, "Stop") for person in tappers]
        await asyncio.sleep(0.05)  # Well within the race's window, even on a busy machine.
        site.discord.faults.late_interaction(time.time() - began + 0.02)
        typist.command(match.channel, "stop")

        for tap in taps:
            await site.discord.until(lambda: tap.written and tap.written[-1].ephemeral)  # noqa: B023
            assert f"{typist.mention} was faster" in tap.written[-1].text
        assert await site.program.terminate() == 0


@pytest.mark.parametrize("found_by", ["press", "command", "deadline"])
async def test_unreadable_table_is_closed_without_leaking_and_the_others_go_on(site, found_by):
    broken, sound = await Match(site).start(), await Match(site).start()
    snapshot = (await site.store.games.load(broken.id)).snapshot
    logged = len(site.program.output)
    await site.set_columns(
        broken.id, snapshot=snapshot[:-20], **({"due_at": 1} if found_by == "deadline" else {})
    )

    if found_by != "deadline":
        refusal = await told(broken.press_move() if found_by == "press" else broken.type_move())
        assert "cannot read that table" in refusal.text

    async def close_unreadable():
        return not await site.store.games.ids_open_in_channel(broken.channel.id)

    await site.eventually(close_unreadable)
    await site.discord.until(lambda: f"table={broken.id} is unreadable" in site.program.output)
    assert not any(shape in site.program.output[logged:] for shape in ("tree", "nest"))
    await broken.assert_channel_is_free()
    await sound.assert_goes_on()
