"""Play where the bot is only somebody's user app, and in its own DM."""

import asyncio
import time

import pytest

from bot.engines.twinwin.state import Deed
from bot.store.records.periods import DAY_SECONDS as DAY
from support.standin.places import PRIVATE_THREAD, permission_bits
from support.triovision.answers import right_answer
from support.wire.match import Match, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop

PLACES = ["group DM", "server without the bot", "server that added the app alone"]


def guest_match(site, place):
    people = [site.discord.add_user(name) for name in ("Ada", "Bo")]
    if place == "group DM":
        return Match(site, site.discord.add_group_dm(*people), people=people)
    return Match(site, site.channel(has_bot=False, installed=place.endswith("alone")), people=people)


def dm_match(site):
    ada = site.discord.add_user("Ada")
    return Match(site, ada.dm, people=[ada])


def private_thread_match(site):
    """The bot has the parent channel's permissions there, and no access."""
    thread = site.channel().add_thread(kind=PRIVATE_THREAD)
    thread.admits_bot = False
    return Match(site, thread, names=["Ada"])


def assert_channel_untouched(match):
    assert match.site.discord.requests_to(f"* /channels/{match.channel.id}*") == []


async def computer_has_played(match):
    """The person's first turn, and the computer's after it. It may win there, on a lucky deal."""
    await match.open(computer="easy")
    await match.in_step(lambda table: table.closing or table.state.turn == 0)
    turn = match.table.state.turns_played
    for typed in (True, False):
        if not (match.table.closing or match.table.state.pause):
            await match.move(typed)
    await match.in_step(
        lambda table: table.closing or table.state.pause or table.state.turns_played > turn + 1
    )
    assert any(event.seat == 1 for event in match.table.state.history)


async def solve(match):
    await match.answer_rightly(match.people[0])
    await match.advanced()


@pytest.mark.parametrize("place", PLACES)
async def test_guest_game_is_played_to_its_end_on_answers_alone(site, place):
    match = await guest_match(site, place).start()
    holder = await match.build_goal_of_waiting_player()

    await holder.press(holder.dm.messages[0], "Claim")

    assert f"{holder.mention} wins" in (await match.advanced()).message.text
    await match.assert_channel_is_free()
    assert_channel_untouched(match)


@pytest.mark.parametrize("place", PLACES)
async def test_second_player_joins_without_a_warning_and_can_ask_for_a_rematch(site, place):
    match = await guest_match(site, place).start()
    assert "I lack" not in match.message.text
    await match.people[0].command(match.channel, "leave")
    await match.advanced()

    rematch = await match.people[1].press(match.message, "Rematch")

    assert f"{match.people[0].mention} is invited" in rematch.message.text
    assert_channel_untouched(match)


async def test_lobby_that_only_its_host_can_see_closes_and_says_why(site):
    match = guest_match(site, "server without the bot")
    host = match.people[0]
    host.permissions &= ~permission_bits("use_external_apps")

    lobby = (await host.command(match.channel, "twinwin start")).message

    await site.discord.until(lambda: "Use External Apps" in lobby.text)
    assert "Join" not in lobby.labels
    assert await site.store.games.ids_open_in_channel(match.channel.id) == []
    alone = await host.command(match.channel, "triovision start", mode="solo")
    assert (await host.press(alone.message, "1")).message.text.count("goes for card 1") == 1


async def test_move_whose_answer_is_forced_private_leaves_the_table_where_everybody_sees_it(site):
    match = await guest_match(site, "server without the bot").start()
    public, mover = match.message, match.on_turn
    mover.permissions &= ~permission_bits("use_external_apps")

    await match.move(typed=True)

    assert (match.channel.messages, match.message, match.count()) == ([public], public, 1)
    assert [("That counted" in each.text, each.labels) for each in mover.ephemerals] == [(True, [])]


async def test_computer_moves_show_without_a_press_in_every_kind_of_place(site):
    guests = [guest_match(site, place) for place in PLACES]

    await asyncio.gather(*map(computer_has_played, (*guests, dm_match(site), private_thread_match(site))))

    for match in guests:
        assert match.channel.messages == [match.message]
        assert_channel_untouched(match)


@pytest.mark.parametrize("place", PLACES)
async def test_relaxed_pace_is_refused_to_a_guest(site, place):
    match = guest_match(site, place)

    refusal = await told(match.people[0].command(match.channel, "twinwin start", pace="relaxed"))

    assert "Relaxed pace needs reminders" in refusal.text
    assert match.channel.messages == []


async def test_guest_table_follows_its_timers_after_a_restart_and_is_mended_once_its_token_expires(site):
    matches = [await guest_match(site, place).start() for place in PLACES]
    await matches[0].move(typed=True)
    await site.program.restart()

    await asyncio.gather(*(match.run_out("turn") for match in matches))

    assert all("ran out of time" in match.message.text for match in matches)
    await site.program.kill()
    await site.sleep_through(16 * 60)
    await site.program.start()

    async def mend(match):
        await site.run_out(match.id, "turn")
        assert f"{match.on_turn.mention} to play" in match.message.text

        refusal = await told(match.press_move())

        await match.in_step()
        assert f"It is {match.on_turn.mention}'s turn" in refusal.text
        assert match.count(Deed.TIMED_OUT) == 2
        await match.move()
        assert_channel_untouched(match)

    await asyncio.gather(*map(mend, matches))


async def test_relaxed_game_is_refused_in_a_private_thread_until_the_bot_is_added(site):
    match = private_thread_match(site)

    refusal = await told(match.people[0].command(match.channel, "twinwin start", pace="relaxed"))
    assert "to a private thread by mentioning me" in refusal.text

    match.channel.admits_bot = True
    assert not (await match.open(pace="relaxed")).table.venue.answers_only


async def test_relaxed_turn_that_cannot_be_shown_has_no_clock_until_it_is(site):
    match = await Match(site, site.channel().add_thread(kind=PRIVATE_THREAD)).start(pace="relaxed")
    await site.expire_token(match.id)
    match.channel.admits_bot = False

    unseen = await site.run_out(match.id, "turn")
    due = await match.due_at()
    assert (unseen.posts.behind, due > time.time() + 7 * DAY) == (True, True)

    await told(match.press_move())
    await match.in_step(lambda table: not table.posts.behind)
    due = await match.due_at()
    assert due == pytest.approx(time.time() + DAY, abs=60)


async def test_thread_that_shuts_the_bot_out_gets_tables_by_token_and_one_refused_reminder(site):
    match = await Match(site, site.channel().add_thread(kind=PRIVATE_THREAD)).start()
    match.channel.admits_bot = False
    await match.run_out("reminder")
    await match.move()
    assert len(site.discord.requests_to(f"POST /channels/{match.channel.id}/messages")) == 1

    site.discord.faults.late_interaction(2.5)
    await match.move(typed=True)
    match.message.delete()
    await match.run_out("turn")

    assert match.channel.messages == [match.message]


async def test_solo_game_is_played_in_the_bots_dm(site):
    match = await dm_match(site).open("triovision start", mode="solo", cards=2)

    await solve(match)
    await solve(match)

    assert f"{match.people[0].mention} wins" in match.message.text
    assert match.channel.messages == [match.message]


async def test_daily_is_played_in_the_bots_dm_in_one_private_message(site):
    match = await dm_match(site).open("daily")

    while not match.table.closing:
        await solve(match)

    assert match.people[0].ephemerals == [match.message]
    await match.people[0].press(match.message, "Share")
    (shared,) = await site.discord.until(lambda: match.channel.messages)
    assert match.people[0].mention in shared.text


async def test_tutorial_is_played_in_the_bots_dm(site):
    match = dm_match(site)
    (ada,) = match.people
    menu = await told(ada.command(ada.dm, "tutorial"))
    match.id = await site.opened_by(ada.press(menu, "Triovision tutorial"))
    await match.in_step()
    call = right_answer(match.table.state.inner)
    (move,) = call.moves

    for label in (str(call.card), move.source, move.target):
        await ada.press(match.message, next(each for each in match.message.labels if each.endswith(label)))
        await match.advanced()

    assert match.message.labels == ["Next"]
