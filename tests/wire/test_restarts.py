"""The process is stopped, killed, or away for a long time."""

import sqlite3
import time

from sqlalchemy import update

from bot.engines.twinwin.state import Deed
from bot.store import schema
from support.wire.crashes import CrashTest
from support.wire.match import Match, tables_in, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def test_hour_of_downtime_costs_nobody_a_turn_and_commands_are_not_synced_again(site):
    match, lobby, race = await Match(site).start(), await Match(site).open(), Match(site)
    await race.open("triovision start")
    await race.people[0].press(race.message, "Start")
    await race.people[0].press((await race.advanced()).message, "1")
    await race.advanced()
    assert await site.program.terminate() == 0
    await site.sleep_through(3600)
    syncs = site.discord.commands.syncs

    await site.program.start()

    async def all_put_off():
        return not await site.store.games.due(time.time(), site.store.shards, 1)

    await site.healthy()
    await site.eventually(all_put_off)
    assert (await lobby.in_step()).table.in_lobby
    assert (await race.in_step()).table.state.attempt
    await match.in_step()
    await match.assert_goes_on()
    assert match.count(Deed.TIMED_OUT) == 0
    assert site.discord.commands.syncs == syncs


async def test_commands_are_synced_again_when_they_have_changed(site):
    await site.program.kill()
    await site.database.write(update(schema.facts).values(value="those of an older version"))
    syncs = site.discord.commands.syncs

    await site.program.start()

    assert site.discord.commands.syncs == syncs + 1


async def test_sigterm_finishes_the_action_in_hand_and_turns_new_ones_away(site):
    match, other = await Match(site).start(), await Match(site).start()
    locker = sqlite3.connect(site.database.url.database, isolation_level=None)
    locker.execute("BEGIN IMMEDIATE")
    press = match.press_move()
    await told(match.waiting.command(match.channel, "help"))

    logged = len(site.program.output)
    stopping = site.program.terminate()
    await site.discord.until(lambda: "Stopping" in site.program.output[logged:])
    turned_away = await told(other.press_move())
    locker.close()

    assert await stopping == 0
    assert "restarting" in turned_away.text
    assert press.written
    assert ((await match.in_step()).count(), (await other.in_step()).count()) == (1, 0)


async def test_sigterm_does_not_wait_for_a_stuck_post_and_the_next_start_makes_up_for_it(site):
    match = await Match(site).start()
    await Match(site).open(computer="hard")
    stuck = site.discord.faults.hold(match.edits)
    await match.swap()
    await site.discord.until(lambda: stuck.hits)

    assert await site.program.terminate() == 0

    await site.program.start()
    await match.advanced()
    assert match.count(Deed.SWAPPED) == 1


async def test_crash_in_mid_post_leaves_one_table_and_applies_the_action_once(site):
    unanswered, answered = await Match(site).start(), await Match(site).start()
    first, second = unanswered.press_move(), answered.type_move()
    holds = [
        site.discord.faults.hold(f"POST /interactions/{first.id}/*"),
        site.discord.faults.hold(f"POST /interactions/{second.id}/*", applied=True),
    ]
    await site.discord.until(lambda: all(hold.hits for hold in holds))

    await site.program.restart()

    for match in (unanswered, answered):
        await match.advanced()
        assert tables_in(match.channel) == [match.message]
    second.deliver()
    for match in (unanswered, answered):
        await match.assert_goes_on()
        assert match.count() == 2
    site.discord.faults.clear()
    await site.requests_done()
    # The repeated event may be acknowledged before it is recognised, and the held answer is late by now.
    assert set(site.take_violations()) <= {40060, 10062}


async def test_crash_after_a_step_and_its_reversal_does_not_leave_the_step_on_screen(site):
    match = await Match(site).open("triovision start", mode="solo")
    player = match.people[0]
    await player.press(match.message, "1")
    pad = (await match.advanced()).message.snapshot()
    pick = player.press(pad, "▲ B1")
    site.discord.faults.hold(f"POST /interactions/{pick.id}/*", applied=True)
    await pick
    player.press(pick.written[-1], "△ B1")

    async def is_put_back():
        return (await site.stored(match.id)).version == match.table.version + 2

    await site.eventually(is_put_back)
    await site.program.restart()

    await site.settled(match.id)
    assert match.message.labels == pad.labels
    assert set(site.take_violations()) <= {10062}


async def test_kills_at_random_moments_lose_nothing(own_site):
    site = await own_site()
    test = CrashTest(site, seed=1, lets_workers_start=True)

    await test.run(kills=3)

    assert test.faults == []
    assert test.counts["actions confirmed"] >= 3
    # After a crash the program looks for a reply that it may or may not have sent.
    assert set(site.take_violations()) <= {10015}
