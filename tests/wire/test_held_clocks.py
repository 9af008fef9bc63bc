"""A clock runs only once its player can play, and the chat's countdown says when it really ends."""

import asyncio
import time

import pytest

from support.wire.match import Match, countdown_in
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


@pytest.mark.parametrize("is_refused", [False, True])
async def test_first_turns_clock_waits_for_its_goals_or_their_refusal(site, is_refused):
    match = await Match(site).open(pace="blitz")
    await match.people[1].press(match.message, "Join")
    cards = [site.discord.faults.hold(f"POST /channels/{each.dm.id}/messages") for each in match.people]
    await match.people[0].press(match.message, "Start")
    await site.discord.until(lambda: all(each.hits for each in cards))
    first = countdown_in(match.message)

    await asyncio.sleep(3.5)  # Discord's delay, which the countdown must give back.
    for person in match.people if is_refused else ():
        person.close_dms()
    released = time.time()
    site.discord.faults.clear()

    await site.discord.until(lambda: countdown_in(match.message) > first + 2)
    await match.in_step()
    assert released + 20 <= await match.due_at() == pytest.approx(countdown_in(match.message), abs=2)


async def test_countdown_is_corrected_after_an_outage_with_no_press(own_site):
    site = await own_site()
    match = await Match(site).start()
    first = countdown_in(match.message)
    await site.program.terminate()
    await asyncio.sleep(4)  # A real wait, since ageing the store leaves the posted countdown as it is.

    await site.program.start()

    await site.discord.until(lambda: countdown_in(match.message) > first + 2)

    async def is_stored_as_shown():
        return countdown_in(match.message) == pytest.approx(await match.due_at() + 120 - 45, abs=2)

    await site.eventually(is_stored_as_shown)
    assert (await site.settled(match.id)).version == match.table.version
