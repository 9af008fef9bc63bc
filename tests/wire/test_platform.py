"""Facts about Discord that a bot easily gets wrong."""

import asyncio
import time
from types import SimpleNamespace

import discord
import pytest

from bot.engines.twinwin.state import Deed
from bot.ui.transport.gateway_watch import GatewayWatch
from support.wire.match import Match, told
from support.wire.site import free_port
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


@pytest.mark.parametrize(
    ("locale", "features", "label"),
    [("en-US", [], "Mitspielen"), ("en-US", ["COMMUNITY"], "Join"), ("fr", ["COMMUNITY"], "Rejoindre")],
)
async def test_table_speaks_its_hosts_language_unless_the_server_has_one(site, locale, features, label):
    guild = site.discord.add_guild(locale=locale, has_bot=False)
    guild.features = features
    guild.add_bot()

    match = await Match(site, guild.add_channel(), people=[site.discord.add_user(locale="de")]).open()

    assert label in match.message.labels


async def test_where_uploads_are_limited_tables_and_private_answers_come_in_words(site, monkeypatch):
    match = await Match(site).start()
    monkeypatch.setattr(site.discord, "uploads_limited", True)

    async def shown_in_words(action):
        before = match.table.version
        await action
        match.table = await site.settled(match.id, lambda table: table.version > before)
        await site.discord.until(lambda: len(match.channel.messages) == 1)
        (match.message,) = match.channel.messages
        return not (match.table.posts.behind or match.message.files) and ": large " in match.message.text

    assert await shown_in_words(match.press_move())
    assert await shown_in_words(match.type_move())
    await site.expire_token(match.id)
    assert await shown_in_words(site.run_out(match.id, "turn"))
    goals = await told(match.on_turn.press(match.message, "Goals"))
    assert all(goal in goals.text for goal in match.goals(match.on_turn))


async def test_address_ban_stops_every_request_and_the_clocks_and_is_logged(own_site):
    site = await own_site(HEALTH_PORT=free_port())
    match, other = await Match(site).start(), await Match(site).start()
    site.discord.faults.fail("POST /interactions/*", 429, retry_after=8, is_ban=True)

    match.press_move()
    await site.discord.until(lambda: "has banned this host's address" in site.program.output)
    sent = len(site.discord.requests)
    other.press_move()
    await site.hurry(other.id, "turn", seconds_left=2)
    await asyncio.sleep(3)  # Past that deadline. Nothing may happen, so there is no state to wait for.

    assert len(site.discord.requests) == sent
    assert (await site.get("/health"))[1].startswith("address banned")
    await site.healthy()
    assert (await other.in_step()).count(Deed.TIMED_OUT) == 0
    assert (await match.advanced()).count() == 1


async def test_heartbeat_that_is_answered_at_once_is_not_taken_for_a_late_one(monkeypatch, caplog):
    monkeypatch.setattr(discord.gateway, "KeepAliveHandler", discord.gateway.KeepAliveHandler)
    GatewayWatch(None, None)
    socket = SimpleNamespace(thread_id=0, _max_heartbeat_timeout=60, HEARTBEAT=1, sequence=1)
    keep_alive = discord.gateway.KeepAliveHandler(ws=socket)
    keep_alive._last_send = time.perf_counter() - 41

    keep_alive.get_payload()  # Its thread has sent this, and has yet to run again.
    keep_alive.ack()

    assert (keep_alive.latency < 10, caplog.messages) == (True, [])
