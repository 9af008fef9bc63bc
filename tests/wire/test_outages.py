"""The gateway goes silent, one server is unavailable, or more presses come than can be answered."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.engines.twinwin.state import Deed
from bot.ui.responder import MOST_AT_WORK
from support.standin import NoAnswer
from support.wire.match import Match
from support.wire.site import free_port
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def test_silent_gateway_is_reconnected_costs_nobody_a_turn_and_a_retyped_move_counts_once(own_site):
    site = await own_site()
    typing, timed = await Match(site).start(), await Match(site).start()
    await site.hurry(timed.id, "turn", seconds_left=3)

    site.discord.gateway.go_silent()
    went_silent = time.time()
    first = typing.type_move()
    with pytest.raises(NoAnswer):
        await first
    retyped = typing.type_move()

    await timed.advanced()
    outage, time_out = (await site.store.uptime.outages())[-1], (await site.store.games.log(timed.id))[-1]
    assert site.discord.gateway.resumes == 1
    assert outage.began <= went_silent + 0.1 < outage.ended <= time_out.at - 2.5
    applied = {entry.interaction_id for entry in await site.store.games.log(typing.id)}
    assert applied & {first.id, retyped.id} == {first.id}
    assert (await typing.in_step()).count() == 1
    await typing.move()
    assert set(site.take_violations()) <= {10062, 10015}


async def test_silent_gateway_is_noticed_without_a_deadline(own_site):
    site = await own_site()
    match = await Match(site).start(pace="relaxed")

    site.discord.gateway.go_silent()

    await site.discord.until(lambda: site.discord.gateway.resumes, 45)
    await match.move()
    assert site.discord.gateway.heartbeats <= 4


async def test_servers_outage_stops_its_clocks_alone_even_through_a_restart(own_site):
    site = await own_site()
    match, elsewhere = await Match(site).start(), await Match(site).start()
    match.channel.guild.go_down()
    await site.eventually(site.store.uptime.server_outages)
    await site.hurry(match.id, "turn", seconds_left=1)

    await site.program.restart()
    await site.hurry(elsewhere.id, "turn", seconds_left=3)  # It ends well after the other would have.
    assert (await elsewhere.advanced()).count(Deed.TIMED_OUT) == 1

    assert (await match.in_step()).count(Deed.TIMED_OUT) == 0
    match.channel.guild.come_back()
    assert (await match.advanced()).count(Deed.TIMED_OUT) == 1


async def test_overload_is_refused_at_once_as_what_it_is(own_site):
    site = await own_site(HEALTH_PORT=free_port())
    match = await Match(site).start()
    await site.healthy()

    with closing(sqlite3.connect(site.database.url.database, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")  # So that the first ones are still at work when the last come.
        move = match.press_move()
        crowd = [site.discord.add_user().press(match.message, "Claim") for _ in range(MOST_AT_WORK + 19)]
        await site.discord.until(lambda: all(press.written for press in crowd[-20:]))
        assert await site.get("/health") == (503, "overloaded\n")

    await site.discord.until(lambda: all(press.written for press in (move, *crowd)))
    assert ["than I can handle" in press.written[-1].text for press in crowd].count(True) >= 20
    assert not any("database" in press.written[-1].text for press in crowd)
    await site.healthy()
    assert set(site.take_violations()) <= {10062}
