"""The live table in the real program, beside the chat."""

import asyncio
import time

import pytest_asyncio

from bot.ui.posting.subscriber import GENTLE_SECONDS
from support.live.room import move_text
from support.standin import ForkedProgram
from support.triovision.answers import right_answer
from support.wire.live import connected, link_for, link_on, live_settings
from support.wire.match import Match, told
from support.wire.site import open_site
from tests.wire.helpers import assert_spotless, in_shared_loop

pytestmark = in_shared_loop


@pytest_asyncio.fixture(scope="module", loop_scope="package")
async def site():
    async with open_site(program=ForkedProgram, **live_settings()) as site:
        yield site
        assert_spotless(site)


async def test_page_and_chat_play_one_game_and_no_secret_is_logged(site):
    match = await Match(site).start()
    on_page, in_chat = match.on_turn, match.waiting
    link = link_on(await told(on_page.press(match.message, "Play live")))

    async with connected(link) as page:
        await site.discord.until(lambda: f"{on_page.mention} ⚡live" in match.message.text)
        for _ in range(2):
            assert await page.do(move_text(match.quiet_move)) is None
            await match.advanced()
        assert f"{in_chat.mention} to play" in match.message.text
        board = page.frame["board"]
        await match.move()
        await page.until(lambda: page.frame["board"] != board)

    await site.discord.until(lambda: "⚡live" not in match.message.text)
    assert link.partition("#")[2] not in site.program.output
    assert page.session not in site.program.output


async def test_with_everybody_on_the_page_the_chat_follows_gently_and_catches_up(site):
    match = await Match(site).start()
    first, second = [await link_for(each, match.channel) for each in (match.on_turn, match.waiting)]

    async with connected(first) as one, connected(second) as two:
        edits, began = match.message.edits, time.monotonic()
        for page in [one, one, two, two] * 3:
            await page.until(lambda page=page: page.frame["moves"])
            assert await page.do("swap 0") is None
        await match.advanced(12)

    # One more edit says who is playing live.
    assert match.message.edits - edits <= 2 + (time.monotonic() - began) // GENTLE_SECONDS < 12


async def test_discord_is_asked_whether_somebody_on_the_page_is_timed_out_or_gone(site):
    match = await Match(site).start()
    links = [await link_for(each, match.channel) for each in (match.on_turn, match.waiting)]
    match.on_turn.timed_out_until, match.waiting.has_left = time.time() + 600, True

    async with connected(links[0]) as timed_out, connected(links[1]) as gone:
        assert "timed you out" in await timed_out.do(move_text(match.quiet_move))
        await gone.until(lambda: gone.closed)

    assert (await match.in_step()).count() == 0


async def test_rematch_from_the_page_gets_a_thread_when_its_channel_is_taken(site):
    match = await Match(site).start()
    async with connected(await link_for(match.on_turn, match.channel)) as page:
        await match.end()
        await Match(site, match.channel, names=["Cy"]).open()
        await page.until(lambda: page.frame["phase"] == "ended")

        assert await page.do("rematch") is None

    (thread,) = match.channel.threads
    await site.discord.until(lambda: thread.messages and f"<#{thread.id}>" in match.channel.messages[-1].text)


async def test_daily_that_is_finished_on_the_page_is_shared_in_its_channel_once(site):
    channel, ada = site.channel(), site.discord.add_user("Ada")
    table_id = await site.opened_by(await ada.command(channel, "daily"))
    async with connected(await link_for(ada, channel)) as page:
        while not (table := await site.stored(table_id)).closing:
            call = right_answer(table.state)
            for action in (*["dead-end"] * call.dead_end, f"card {call.card}", *map(move_text, call.moves)):
                assert await page.do(action) is None

        assert await page.do("share") is None
        assert any("posted in Discord" in each for each in page.texts)
        assert "already" in await page.do("share")

    assert sum(f"<@{ada.id}> solved it" in each.text for each in channel.messages) == 1


async def test_puzzle_stays_in_the_chat(site):
    channel, ada = site.channel(), site.discord.add_user("Ada")
    await ada.command(channel, "puzzle")
    assert "played here in the chat" in (await told(ada.command(channel, "live"))).text


async def test_without_an_address_there_is_no_button_and_no_command(own_site):
    match = await Match(site := await own_site()).start()
    assert "Play live" not in match.message.labels
    assert {"live", "board"} & set(site.discord.commands.registered) == {"board"}


async def test_each_process_serves_its_own_tables_and_shows_a_claim_that_the_other_took(
    own_site, postgres_url
):
    addresses = [live_settings(), live_settings()]
    site = await own_site(postgres_url, shards=2, start=False, SHARD_COUNT=2, SHARD_IDS=0, **addresses[0])
    await asyncio.gather(site.program.start(), site.add_program(SHARD_IDS=1, **addresses[1]).start())
    match = await Match(site, site.channel(shard=1)).start()
    link = await link_for(match.on_turn, match.channel)
    holder = await match.build_goal_of_waiting_player()

    async with connected(link) as page:
        await holder.press(holder.dm.messages[-1], "Claim")
        await page.until(lambda: page.frame["phase"] == "ended")

    assert link.startswith(addresses[1]["PUBLIC_URL"])
    assert f"<@{match.table.seat_of(holder.id)}> wins" in page.frame["status"]
    await site.discord.until(lambda: f"table={match.id} " in site.program.output)
