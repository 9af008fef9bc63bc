"""Rate limits, slow confirmations and refused edits, on a stand-in that enforces Discord's limits."""

import asyncio
import re
import time

import pytest
import pytest_asyncio

from bot.engines.twinwin.state import Deed
from support.standin import ForkedProgram
from support.standin.interactions import REPLY
from support.wire.match import Match, tables_in, told
from support.wire.site import free_port, open_site
from tests.wire.helpers import assert_spotless, in_shared_loop

pytestmark = in_shared_loop


@pytest_asyncio.fixture(scope="module", loop_scope="package")
async def limited_site():
    async with open_site(program=ForkedProgram, limits=True, HEALTH_PORT=free_port()) as site:
        yield site


@pytest_asyncio.fixture(loop_scope="package")
async def site(limited_site):
    yield limited_site
    limited_site.discord.faults.clear()
    assert_spotless(limited_site)


def dms_to(person):
    return f"POST /channels/{person.dm.id}/messages"


def assert_has_one_copy_of_goals(match, person):
    assert [each.alt_texts for each in person.dm.messages] == [["Goals: " + ", ".join(match.goals(person))]]


async def dealt(match):
    """Start the game, without waiting for its DMs."""
    await match.open(opponent=match.people[1])
    await match.people[1].press(match.message, "Join")
    await match.site.discord.until(lambda: match.message.alt_texts)
    match.table = await match.site.stored(match.id)
    return match


async def test_global_429_holds_up_no_table_and_everything_arrives_after_it(site):
    match, other = Match(site), Match(site)
    limit = site.discord.faults.fail(dms_to(match.people[0]), 429, retry_after=5, is_global=True)
    await dealt(match)
    await site.discord.until(lambda: limit.hits and "global rate limit" in site.program.output)

    await dealt(other)
    await other.swap()

    await site.discord.until(lambda: "swapped a goal" in other.message.text)
    # The first table's other DM may have left before the 429 came.
    assert await site.get("/health") in [(200, f"ok\nbacklog {count}\n") for count in (3, 4)]
    assert re.search(r"twinvision_outbox_backlog [34]", (await site.get("/metrics"))[1])
    for each in (match, other):
        await each.in_step()
        for person in each.people:
            assert_has_one_copy_of_goals(each, person)
    assert await site.get("/health") == (200, "ok\n")


async def test_waiting_posts_collapse_into_the_latest_and_a_press_does_not_wait_for_them(site):
    match, pressed = await Match(site).start(), await Match(site).start()
    for each in (match, pressed):
        await site.expire_token(each.id)
    limit = site.discord.faults.fail(
        f"PATCH /channels/{match.channel.id}/*", 429, retry_after=4, is_global=True
    )
    edits = match.message.edits

    for each in (match, match, match, pressed):
        await each.swap()
        await site.discord.until(lambda: limit.hits)
        each.table = await site.stored(each.id)
    typed = await pressed.type_move()

    await match.in_step()
    await pressed.in_step()
    assert (match.count(Deed.SWAPPED), match.message.edits) == (3, edits + 1)
    assert typed.callback_type == REPLY
    assert site.discord.requests_to(f"PATCH /channels/{pressed.channel.id}/*") == []


async def test_goals_that_discord_confirms_late_are_sent_once_follow_a_swap_and_hold_up_no_post(site):
    match = Match(site)
    late = [site.discord.faults.hold(dms_to(person), applied=True) for person in match.people]
    await dealt(match)
    await site.discord.until(lambda: all(person.dm.messages for person in match.people))

    await match.swap()
    await site.discord.until(lambda: "swapped a goal" in match.message.text)
    await asyncio.sleep(4.5)  # Discord's delay, in which the program must not send the goals again.
    for hold in late:
        hold.clear()

    await match.advanced()
    for person in match.people:
        assert_has_one_copy_of_goals(match, person)


async def test_goals_whose_confirmation_a_crash_lost_are_sent_once_and_follow_a_swap(site):
    match = Match(site)
    for person in match.people:
        site.discord.faults.hold(dms_to(person), applied=True)
    await dealt(match)
    await site.discord.until(lambda: all(person.dm.messages for person in match.people))
    await match.swap()

    await site.program.restart()

    await match.advanced()
    for person in match.people:
        assert_has_one_copy_of_goals(match, person)


async def test_crash_just_as_discord_takes_a_new_table_message_leaves_one_copy(site):
    deferred, capped, ended, brought_down = [await Match(site).start() for _ in range(4)]
    guest = await Match(site, site.channel(has_bot=False)).start()
    await ended.end()
    await site.expire_token(capped.id)
    capped.message.age(7200)
    hold = site.discord.faults.hold
    for each in (deferred, capped):
        hold(f"POST /channels/{each.channel.id}/messages", applied=True)
    rematch, typed = ended.people[0].press(ended.message, "Rematch"), guest.type_move()
    board = brought_down.waiting.command(brought_down.channel, "board")
    for each in (rematch, typed, board):
        hold(f"POST /interactions/{each.id}/*", applied=True)
    site.discord.faults.late_interaction(2.2)
    deferred.type_move()
    capped.swap()
    await site.discord.until(
        lambda: all(
            len(each.channel.messages) == 2 for each in (deferred, capped, ended, guest, brought_down)
        )
    )
    capped.message.age(0, edits_left=3)

    await site.program.restart()

    lobby = Match(site, ended.channel)
    lobby.id = await site.opened_by(rematch)
    for match in (deferred, capped, guest, lobby, brought_down):
        await match.in_step()
        assert tables_in(match.channel) == [match.message]
    assert not ended.message.deleted
    assert deferred.people[0].ephemerals == deferred.people[1].ephemerals == []


async def test_board_over_an_hour_old_is_edited_by_token_or_else_posted_afresh_at_the_first_refusal(site):
    match = await Match(site).start(pace="relaxed")
    old = match.message
    old.age(7200)
    await match.swap()
    assert (await match.advanced()).message is old

    await site.expire_token(match.id)
    await match.swap()

    await match.advanced()
    edits = site.discord.requests_to(f"PATCH /channels/{match.channel.id}/messages/{old.id}")
    assert [each.code for each in edits] == [30046]
    assert (old.deleted, tables_in(match.channel)) == (True, [match.message])


@pytest.mark.parametrize("has_bot", [True, False])
@pytest.mark.parametrize("edit", ["answer", "unasked"])
async def test_table_whose_edit_gets_a_400_is_posted_afresh(site, edit, has_bot):
    match = await Match(site, site.channel(has_bot=has_bot)).start()
    old, action = match.message, match.press_move() if edit == "answer" else match.swap()
    site.discord.faults.fail(
        f"POST /interactions/{action.id}/*" if edit == "answer" else match.edits, code=50035
    )

    await match.advanced()

    assert (old.deleted, tables_in(match.channel)) == (True, [match.message])
    await match.move()


async def test_goal_cards_whose_edit_gets_a_400_are_replaced(site):
    match = await Match(site).start()
    player = match.on_turn
    site.discord.faults.fail(f"PATCH /channels/{player.dm.id}/*", code=50035)

    await match.swap()

    assert_has_one_copy_of_goals(await match.advanced(), player)


async def test_reminders_that_fall_due_together_all_arrive_without_a_429(own_site):
    site = await own_site(limits=True)
    matches = []
    for _ in range(6):
        matches += await asyncio.gather(*(Match(site).start() for _ in range(10)))
    failing = site.discord.faults.fail(f"POST /channels/{matches[0].channel.id}/messages", 503)
    due = time.time() + 3

    for match in matches:
        await site.hurry(match.id, "reminder", due - time.time())

    await site.discord.until(lambda: all(len(match.channel.messages) == 2 for match in matches))
    assert [match.channel.messages[1].pinged for match in matches] == [{match.on_turn} for match in matches]
    assert (failing.hits, site.discord.statuses[429]) == (1, 0)


async def test_health_says_when_nothing_gets_through(own_site):
    site = await own_site(HEALTH_PORT=free_port())
    match = await Match(site).start()
    trouble = site.discord.faults.fail(match.edits, 503, times=None)
    await match.swap()

    async def health_check_fails():
        return await site.get("/health") == (503, "no delivery\n")

    await site.eventually(health_check_fails)
    assert "twinvision_outbox_stalled_seconds 0.0" not in (await site.get("/metrics"))[1]
    trouble.clear()
    await match.type_move()
    await site.healthy()


async def test_help_leads_to_the_terms_and_the_privacy_policy(site):
    ada = site.discord.add_user()
    rules = await told(ada.command(site.channel(), "help"))

    terms = await told(ada.press(rules, "Privacy"))

    assert "/forgetme" in terms.text
    assert [button.url for button in terms.buttons] == [None, site.discord.privacy_policy_url]
    assert [button.url for button in rules.buttons if button.url] == [site.discord.terms_of_service_url]
