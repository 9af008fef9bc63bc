"""The table's message, thread, channel or server goes, or the bot loses a permission."""

import asyncio
import re

import pytest

from bot.tables.table import Closing
from support.wire.match import Match, tables_in, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


async def assert_closed_for_good(match):
    table = await match.site.settled(match.id, lambda table: table.closing)
    assert table.closing is Closing.PLACE_GONE
    for person in match.people:
        assert await match.site.store.games.ids_mentioning(person.id, playing_only=True) == []
        assert "is over" in person.dm.messages[-1].text


async def test_deleted_message_is_posted_again_by_the_next_deadline(site):
    match = await Match(site).start()
    match.message.delete()

    await match.run_out("turn")

    await match.assert_goes_on()


async def test_deleted_message_is_posted_again_by_a_command(site):
    match = await Match(site).start()
    match.message.delete()

    await match.waiting.command(match.channel, "board")

    await (await match.in_step()).assert_goes_on()


async def test_press_on_a_message_that_is_being_deleted_counts_and_brings_the_table_back(site):
    match = await Match(site).start()
    on_screen = match.message.snapshot()
    match.message.delete()

    await match.press_move(on_screen)

    await match.advanced()
    assert match.count() == 1
    await match.assert_goes_on()


@pytest.mark.parametrize("deleted", ["channel", "thread", "channel of the thread"])
async def test_table_closes_when_its_place_is_deleted(site, deleted):
    channel = site.channel()
    match = await Match(site, channel if deleted == "channel" else channel.add_thread()).start()

    (match.channel if deleted == "thread" else channel).delete()

    await assert_closed_for_good(match)


async def test_table_closes_when_a_post_finds_its_channel_gone(site):
    match = await Match(site).start()
    for route in (match.edits, f"* /channels/{match.channel.id}/*"):
        site.discord.faults.fail(route, code=10003, times=None)

    await match.swap()

    await assert_closed_for_good(match)


async def test_tables_close_when_the_bot_is_removed_and_the_channel_is_free_on_its_return(site):
    match = await Match(site).start()
    await site.expire_token(match.id)

    match.channel.guild.remove_bot()

    await assert_closed_for_good(match)
    match.channel.guild.add_bot()
    assert "over" in (await told(match.press_move())).text
    await match.in_step()
    assert "removed from its server" in match.message.text
    await match.assert_channel_is_free()


async def test_tables_close_although_the_bot_was_down_when_it_was_removed(site):
    guest, kept = await Match(site, site.channel(has_bot=False)).start(), await Match(site).start()
    guild = site.guild()
    matches = [await Match(site, guild.add_channel()).start() for _ in range(2)]
    await site.program.kill()
    guild.remove_bot()

    await site.program.start()

    for match in matches:
        await assert_closed_for_good(match)
    await guest.move()
    await kept.move()


async def test_archived_thread_is_reopened_by_the_next_deadline(site):
    match = await Match(site, site.channel().add_thread()).start()
    match.channel.archive()

    await match.run_out("turn")

    assert not match.channel.archived
    await match.assert_goes_on()


async def test_game_in_a_locked_thread_is_kept_and_shown_again_after_it_is_unlocked(site):
    match = await Match(site, site.channel().add_thread()).start()
    match.channel.archive(locked=True)

    assert "That counted" in (await told(match.type_move())).text
    await site.run_out(match.id, "turn")
    match.channel.unarchive()
    stale = match.press_move()

    assert "did not count" in (await told(stale)).text
    await match.in_step()
    assert match.count() == 1
    await match.assert_goes_on()


@pytest.mark.parametrize(
    ("permission", "name", "in_thread"),
    [
        ("view_channel", "View Channel", False),
        ("send_messages", "Send Messages", False),
        ("attach_files", "Attach Files", False),
        ("send_messages_in_threads", "Send Messages in Threads", True),
    ],
)
async def test_missing_permission_is_named_before_a_game_starts(site, permission, name, in_thread):
    match = Match(site, site.channel().add_thread() if in_thread else None)
    match.channel.deny(permission)

    refusal = await told(match.people[0].command(match.channel, "twinwin start"))

    assert f"**{name}**" in refusal.text
    assert match.channel.messages == []
    match.channel.allow(permission)
    await match.assert_channel_is_free()


async def test_table_is_shown_in_words_while_it_may_not_attach_files(site):
    match = await Match(site).start()
    (position,) = match.message.alt_texts
    match.channel.deny("attach_files")
    await site.expire_token(match.id)

    await match.swap()
    match.table = await site.settled(match.id, lambda table: table.version > match.table.version)

    assert position in match.message.text
    assert "**Attach Files**" in match.message.text
    assert match.message.files == []
    match.channel.allow("attach_files")
    await match.assert_goes_on()


async def test_game_goes_on_by_presses_when_the_bot_may_no_longer_send_or_see(site):
    async def play_without(permission, name):
        match = await Match(site).start()
        match.channel.deny(permission)
        await site.run_out(match.id, "reminder")
        match.table = await site.stored(match.id)

        await match.press_move()

        match.table = await site.settled(match.id, lambda table: table.version > match.table.version)
        assert match.count() == 1
        assert f"**{name}**" in match.message.text
        match.channel.allow(permission)
        await match.assert_goes_on()

    await asyncio.gather(
        play_without("send_messages", "Send Messages"), play_without("view_channel", "View Channel")
    )


async def channel_with_threads(site):
    channel = site.channel()
    panel = await told(site.discord.add_user(permissions=["manage_guild"]).command(channel, "settings"))
    await panel.visible_to.press(panel, "Threads: off")
    await site.discord.until(lambda: "Threads: on" in panel.original.labels)
    return channel


@pytest.mark.parametrize("code", [50035, 200001])
async def test_thread_whose_name_is_refused_gets_one_without_the_players(site, code):
    channel, host = await channel_with_threads(site), site.discord.add_user("Blocked word")
    site.discord.faults.fail(f"POST /channels/{channel.id}/threads", code=code)

    await host.command(channel, "twinwin start")

    await site.discord.until(lambda: channel.messages and channel.threads[0].messages)
    assert [(thread.name, len(tables_in(thread))) for thread in channel.threads] == [("Twin Win", 1)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"code": 50035}, "would not open a thread here"),
        ({"code": 160006}, "would not open a thread here"),
        ({"status": 503}, "would not open a thread here"),
        ({"status": 429, "retry_after": 300}, r"the next thread here <t:\d+:R>"),
    ],
)
async def test_thread_that_discord_refuses_is_named_as_the_cause_and_no_game_is_claimed(site, fault, cause):
    channel, host = await channel_with_threads(site), site.discord.add_user()
    site.discord.faults.fail(f"POST /channels/{channel.id}/threads", times=None, **fault)

    for _ in range(2):
        refusal = await told(host.command(channel, "twinwin start"))
        assert re.search(f"{cause}, so no game was started", refusal.text)

    assert await site.store.games.ids_mentioning(host.id) == []


async def test_no_thread_is_made_for_a_table_that_the_limits_would_refuse(site):
    channel = await channel_with_threads(site)
    slow = site.discord.faults.hold(f"POST /channels/{channel.id}/threads", times=None)
    starts = []
    for _ in range(2):  # The server's limit.
        starts.append(site.discord.add_user().command(channel, "twinwin start"))
    await site.discord.until(lambda: slow.hits and all(each.callback_type for each in starts))

    refusal = await told(site.discord.add_user().command(channel, "twinwin start"))
    slow.clear()

    assert "limit of open tables (2)" in refusal.text
    await site.discord.until(lambda: [len(tables_in(each)) for each in channel.threads] == [1, 1])


async def test_rematch_in_a_taken_channel_gets_one_thread_however_many_press_at_once(site):
    match = await (await Match(site).start()).end()
    await Match(site, match.channel, names=["Cy"]).open()

    presses = [each.press(match.message, "Rematch") for each in match.people]

    await site.discord.until(
        lambda: any("to play" in each.text for thread in match.channel.threads for each in thread.messages)
    )
    (thread,) = match.channel.threads
    await site.discord.until(lambda: all(each.written for each in presses))
    assert sorted(each.written[-1].ephemeral for each in presses) == [False, True]
    assert all(f"<#{thread.id}>" in each.written[-1].text for each in presses)


async def test_each_game_gets_a_thread_where_the_server_wants_that(site):
    channel, ada, bo = await channel_with_threads(site), *map(site.discord.add_user, ("Ada", "Bo"))
    channel.deny("create_public_threads")
    assert "**Create Public Threads**" in (await told(ada.command(channel, "twinwin start"))).text
    channel.allow("create_public_threads")

    first = await ada.command(channel, "twinwin start", opponent=bo)
    await bo.command(channel, "triovision start", mode="solo")

    await site.discord.until(
        lambda: [len(each.messages) for each in (channel, *channel.threads)] == [2, 1, 1]
    )
    assert tables_in(channel) == []
    for thread, pointer in zip(channel.threads, channel.messages, strict=True):
        assert f"<#{thread.id}>" in pointer.text
        assert len(tables_in(thread)) == 1
    match = Match(site, channel.threads[0], people=[ada, bo])
    match.id = await site.opened_by(first)
    await bo.press((await match.in_step()).message, "Join")
    await (await match.advanced()).assert_goes_on()
