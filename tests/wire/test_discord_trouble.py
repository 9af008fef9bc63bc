"""Discord refuses, stalls, loses answers, drops the gateway or repeats itself."""

import asyncio
import time

import pytest

from bot.engines.twinwin.state import Deed
from support.standin.interactions import DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE
from support.wire.match import Match, tables_in, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop

NEARLY_TOO_LATE_SECONDS = 2.5


def answers_to(interaction):
    return f"POST /interactions/{interaction.id}/*"


async def test_twin_win_move_costs_one_request(site):
    match = await Match(site).start()
    site.discord.requests.clear()

    press = await match.move()

    ours = [each.id for each in (match.channel, *(person.dm for person in match.people))]
    others = [f"/channels/{each}/" for each in site.discord.channels if each not in ours]
    others += [token for token in site.discord.interactions if token != press.token]
    routes = [each.route for each in site.discord.requests if not any(part in each.route for part in others)]
    assert routes == [f"POST /interactions/{press.id}/{press.token}/callback"]
    assert press.callback_type == UPDATE
    assert len(match.message.files) == 1


async def test_answer_that_meets_429_or_5xx_still_reaches_the_table_once(site):
    async def play(typed, **fault):
        match = await Match(site).start()
        action = match.type_move() if typed else match.press_move()
        trouble = site.discord.faults.fail(answers_to(action), **fault)

        await match.advanced()

        assert trouble.hits
        assert match.count() == 1
        await match.assert_goes_on()

    faults = [
        {"status": 429},
        {"status": 429, "times": None},
        {"status": 502},
        {"status": 500, "applied": True},
    ]
    for typed in (False, True):
        await asyncio.gather(*(play(typed, **fault) for fault in faults))
    # The library's second try cannot know that the first got through, or how long it has waited.
    assert set(site.take_violations()) <= {40060, 10062}


async def test_post_that_discord_refuses_for_a_while_is_made_up_for(site):
    async def play(**fault):
        match = await Match(site).start()
        trouble = site.discord.faults.fail(match.edits, **fault)

        await match.swap()

        await match.advanced()
        assert trouble.hits == trouble.times
        assert match.count(Deed.SWAPPED) == 1
        await match.assert_goes_on()

    await asyncio.gather(play(status=503), play(status=500), play(status=429, times=5))


async def test_new_message_whose_reply_is_lost_appears_once(site):
    match = await Match(site).start()
    match.message.delete()
    site.discord.faults.fail(f"POST /channels/{match.channel.id}/messages", 502, applied=True)

    await match.swap()

    await (await match.advanced()).assert_goes_on()


async def test_slow_post_never_lands_on_top_of_a_newer_one(site):
    match = await Match(site).start()
    slow = site.discord.faults.hold(match.edits)
    await match.swap()
    await site.discord.until(lambda: slow.hits)
    match.table = await site.stored(match.id)

    typed = match.type_move()
    await site.discord.until(lambda: typed.callback_type)
    slow.clear()

    await match.advanced()
    await site.requests_done()
    assert typed.callback_type == DEFERRED_REPLY
    assert (match.count(Deed.SWAPPED), match.count()) == (1, 1)
    await (await match.in_step()).assert_goes_on()


async def test_slow_answer_to_a_press_never_lands_on_top_of_a_newer_one(site):
    match = await Match(site).start()
    player, first = match.on_turn, match.press_move()
    slow = site.discord.faults.hold(answers_to(first))
    await site.discord.until(lambda: slow.hits)
    match.table = await site.stored(match.id)

    await match.swap()
    slow.clear()

    await match.advanced()
    await site.requests_done()
    await match.in_step()
    assert f"{player.mention} to play" not in match.message.text
    assert set(site.take_violations()) <= {10062}


async def test_clock_starts_only_when_a_delayed_post_has_landed(site):
    match = await Match(site).start()
    await match.move()
    slow = site.discord.faults.hold(match.edits)
    await match.swap()
    await site.discord.until(lambda: slow.hits)
    assert {each.since for each in (await site.stored(match.id)).countdowns} == {None}

    released = time.time()
    slow.clear()

    await match.advanced()
    assert min(each.since for each in match.table.countdowns) >= released


@pytest.mark.parametrize("typed", [False, True])
async def test_interaction_that_arrives_nearly_too_late_is_acknowledged_first(site, typed):
    match = await Match(site).start()
    site.discord.faults.late_interaction(NEARLY_TOO_LATE_SECONDS)

    action = await match.move(typed)

    assert action.callback_type == (DEFERRED_REPLY if typed else DEFERRED_UPDATE)
    await site.discord.until(lambda: action.user.ephemerals == [])
    await match.assert_goes_on()


async def test_late_request_for_goals_stays_private(site):
    match = await Match(site).start()
    site.discord.faults.late_interaction(NEARLY_TOO_LATE_SECONDS)

    goals = await told(match.waiting.command(match.channel, "twinwin goals"))

    assert goals.alt_texts == ["Goals: " + ", ".join(match.goals(match.waiting))]
    assert match.channel.messages == [match.message]


async def test_press_that_arrives_too_late_to_answer_still_counts(site):
    match = await Match(site).start()
    site.discord.faults.late_interaction(4)

    match.press_move()

    await match.advanced()
    await match.assert_goes_on()
    assert site.take_violations() == [10062]


async def test_press_made_while_the_gateway_is_down_counts_once_it_resumes(site):
    match = await Match(site).start()
    resumes = site.discord.gateway.resumes

    site.discord.gateway.drop()
    await match.move()

    assert site.discord.gateway.resumes == resumes + 1
    await match.assert_goes_on()


async def test_time_without_a_gateway_session_is_reported_and_counts_against_nobody(site):
    match = await Match(site).start()
    await site.healthy()
    dropped = time.time()
    site.discord.gateway.drop(resumable=False)

    async def health_check_fails():
        return await site.get("/health") == (503, "no gateway\n")

    await site.eventually(health_check_fails)
    await site.hurry(match.id, "turn", seconds_left=1)

    await match.advanced()
    outage, time_out = (await site.store.uptime.outages())[-1], (await site.store.games.log(match.id))[-1]
    assert outage.began <= dropped + 1 < outage.ended <= time_out.at - 1
    await site.healthy()
    await match.assert_goes_on()


@pytest.mark.parametrize("typed", [False, True])
async def test_move_that_comes_twice_is_applied_and_answered_once(site, typed):
    match = await Match(site).start()
    site.discord.faults.duplicate_event()

    action = await match.move(typed)
    action.deliver()

    await match.assert_goes_on()
    assert match.count() == 2
    assert len(site.discord.requests_to(answers_to(action))) == 1


async def test_start_that_comes_twice_opens_one_table(site):
    match = Match(site)
    site.discord.faults.duplicate_event()

    await match.open()

    assert (tables_in(match.channel), match.people[0].ephemerals) == ([match.message], [])
