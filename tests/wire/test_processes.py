"""Several processes on one PostgreSQL database."""

import asyncio
import os
import signal

import pytest_asyncio

from bot.engines.twinwin.state import Deed
from bot.store.database.migrate import pending_migrations
from support.databases import postgres_database
from support.wire.match import Match, told
from support.wire.site import open_site
from tests.wire.helpers import assert_spotless, in_shared_loop

pytestmark = in_shared_loop


@pytest_asyncio.fixture(scope="module", loop_scope="package")
async def pair():
    """Two processes, one for each shard, that start together on an empty database."""
    with postgres_database() as url:
        async with open_site(url, shards=2, start=False, SHARD_COUNT=2, SHARD_IDS=0) as site:
            await asyncio.gather(site.program.start(), site.add_program(SHARD_IDS=1).start())
            yield site
            assert_spotless(site)


async def test_processes_that_start_together_migrate_and_sync_once(pair):
    outputs = await pair.discord.until(
        lambda: (
            all("Invite" in each.output for each in pair.discord.programs)
            and "".join(each.output for each in pair.discord.programs)
        )
    )

    assert outputs.count("Migrating the database") == 1
    assert await pending_migrations(pair.database) == []
    assert pair.discord.commands.syncs == 1


async def test_claim_from_a_dm_on_shard_zero_wins_a_game_on_shard_one(pair):
    match = await Match(pair, pair.channel(shard=1)).start()
    holder = await match.build_goal_of_waiting_player()

    answer = await told(holder.press(holder.dm.messages[-1], "Claim"))

    assert "you win" in answer.text
    assert f"{holder.mention} wins" in (await match.advanced()).message.text
    await pair.discord.until(lambda: f"table={match.id} " in pair.program.output)
    await match.assert_channel_is_free()


async def test_slow_post_of_one_process_does_not_hide_the_win_that_the_other_posted(pair):
    match = await Match(pair, pair.channel(shard=1)).start()
    holder = await match.build_goal_of_waiting_player()
    slow = pair.discord.faults.hold(match.edits)
    await pair.hurry(match.id, "pause")
    await pair.discord.until(lambda: slow.hits)
    await holder.press(holder.dm.messages[0], "Claim")
    await match.in_step(lambda table: table.closing)
    edits = match.message.edits

    slow.clear()

    await pair.discord.until(lambda: match.message.edits > edits)
    assert f"{holder.mention} wins" in (await match.in_step()).message.text


async def test_each_deadline_takes_effect_once_even_while_a_deployment_overlaps(pair):
    matches = [await Match(pair, pair.channel(shard=shard)).start() for shard in (0, 1, 1, 1)]

    async with pair.add_program(SHARD_IDS=1) as newcomer:
        await asyncio.gather(*(match.run_out("turn") for match in matches))
        assert await newcomer.terminate() == 0

    for match in matches:
        await (await match.in_step()).assert_goes_on()
        assert match.count(Deed.TIMED_OUT) == 1


async def test_join_that_another_process_takes_just_after_the_lobby_appears_keeps_its_message(
    own_site, postgres_url
):
    site = await own_site(postgres_url)
    match = Match(site)
    opening = match.people[0].command(match.channel, "twinwin start", opponent=match.people[1])
    slow = site.discord.faults.hold(f"POST /interactions/{opening.id}/*", applied=True)
    lobby, match.id = (await opening).message, await site.opened_by(opening)
    os.kill(site.program.pid, signal.SIGSTOP)  # It has yet to learn the id of its reply.
    await site.add_program().start()

    await match.people[1].press(lobby, "Join")
    await match.in_step(lambda table: table.state)
    slow.clear()
    os.kill(site.program.pid, signal.SIGCONT)

    await match.move()
    assert (match.channel.messages, match.message) == ([lobby], lobby)
    assert [len(person.dm.messages) for person in match.people] == [1, 1]
    assert set(site.take_violations()) <= {40060, 10062}


async def test_press_during_a_drain_is_answered_by_the_new_process_or_else_asked_to_wait(
    own_site, postgres_url
):
    site = await own_site(postgres_url, latency=(0.1, 0.3))
    stuck, match = await Match(site).start(), await Match(site).start()

    async def press_during_drain_of(program):
        slow = site.discord.faults.hold((await stuck.in_step()).edits)
        await stuck.swap()
        await site.discord.until(lambda: slow.hits)
        stopping = program.terminate()
        await site.discord.until(lambda: "Stopping" in program.output)
        press = match.press_move()
        slow.clear()  # The drain ends while the press's answer is on its way.
        assert await stopping == 0
        await site.discord.until(lambda: press.written)
        return [each.text for each in press.written]

    newcomer = site.add_program()
    await newcomer.start()
    (answer,) = await press_during_drain_of(site.program)
    assert "one more action" in answer
    await match.advanced()
    (answer,) = await press_during_drain_of(newcomer)
    assert "restarting" in answer
    assert set(site.take_violations()) <= {40060}
