import asyncio

import pytest
from discord import ChannelType, Object

from support.standin import StandIn
from tests.standin.puppet import refusal, upload

POSTS = "POST /channels/*/messages"


async def test_library_retries_an_injected_rate_limit(discord, bot, channel, ada):
    discord.faults.fail(POSTS, 429, times=2, retry_after=0.01)
    discord.faults.fail("POST /interactions/*", 429, retry_after=0.01)
    await bot.at(channel).send("Posted")
    ada.command(channel, "help")
    await (await bot.next()).response.send_message("Answered")
    assert [request.status for request in discord.requests_to("POST *")] == [429, 429, 200, 429, 200]
    assert (len(channel.messages), discord.violations) == (2, [])


@pytest.mark.parametrize("applied", [False, True])
async def test_error_comes_before_or_after_the_request_takes_effect(discord, bot, channel, applied):
    discord.faults.fail(POSTS, 503, applied=applied)
    assert (await refusal(bot.at(channel).send("Hello"))).status == 503
    assert len(channel.messages) == applied


async def test_held_request_is_overtaken(discord, bot, channel):
    await bot.at(channel).send("First")
    hold = discord.faults.hold(POSTS)
    slow = asyncio.create_task(bot.at(channel).send("Slow"))
    await discord.until(lambda: hold.hits)
    discord.faults.delay(POSTS, 0.01)
    await bot.at(channel).send("Quick")
    hold.clear()
    await slow
    assert [message.text for message in channel.messages] == ["First", "Quick", "Slow"]


async def test_resume_replays_what_was_missed_once(discord, bot, channel, ada):
    ada.command(channel, "before")
    await bot.next()
    discord.gateway.drop()
    ada.command(channel, "during")
    assert (await bot.next()).data["name"] == "during"
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_drop_without_resume_loses_events(discord, bot, channel, ada):
    discord.gateway.drop(resumable=False)
    ada.command(channel, "during")
    await discord.until(discord.gateway.connected)
    ada.command(channel, "after")
    assert (await bot.next()).data["name"] == "after"
    assert (discord.gateway.identifies, discord.gateway.resumes) == (2, 0)


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_closed_dms_refuse_messages(bot, ada, code):
    async def write():
        await (await bot.create_dm(Object(ada.id))).send("Goals")

    ada.close_dms(code)
    assert (await refusal(write())).code == code
    ada.open_dms()
    await write()
    assert [message.text for message in ada.dm.messages] == ["Goals"]


@pytest.mark.parametrize(
    ("trouble", "event", "code"),
    [
        (lambda thread: thread.messages[0].delete(), None, 10008),
        (lambda thread: thread.delete(), "raw_thread_delete", 10003),
        (lambda thread: thread.parent.delete(), "guild_channel_delete", 10003),
        (lambda thread: thread.archive(), "raw_thread_update", 50083),
        (lambda thread: thread.guild.remove_bot(), "guild_remove", 50001),
        (lambda thread: thread.deny("view_channel"), "guild_channel_update", 50001),
    ],
)
async def test_lost_place_is_announced_and_refuses_edits(discord, bot, channel, trouble, event, code):
    thread = await bot.get_channel(channel.id).create_thread(name="Game", type=ChannelType.public_thread)
    sent = await thread.send("Table")
    announcement = event and bot.wait_for(event, timeout=5)
    trouble(channel.threads[0])
    if announcement:
        await announcement
    assert (await refusal(sent.edit(content="Moved"))).code == code
    assert discord.violations == []


async def test_post_reopens_an_archived_thread_but_not_a_locked_one(bot, channel):
    thread = channel.add_thread()
    thread.archive()
    await bot.at(thread).send("Back")
    assert not thread.archived
    thread.archive(locked=True)
    assert (await refusal(bot.at(thread).send("Again"))).code == 50083


async def test_denied_permission_shows_in_interactions_cache_and_refusals(bot, channel, ada):
    channel.deny("attach_files")
    ada.command(channel, "help")
    interaction = await bot.next()
    for permissions in (
        interaction.app_permissions,
        interaction.channel.permissions_for(interaction.guild.me),
    ):
        assert (permissions.send_messages, permissions.attach_files) == (True, False)
    assert (await refusal(bot.at(channel).send(file=upload("a.png")))).code == 50013
    channel.allow("attach_files")
    await bot.at(channel).send(file=upload("a.png"))
    assert len(channel.messages) == 1


async def test_history_keeps_only_the_latest_interactions():
    async with StandIn(check_commands=False, history=2) as discord:
        ada = discord.add_user()
        sent = [ada.command(ada.dm, "help") for _ in range(3)]
        assert list(discord.interactions.values()) == sent[1:]


async def test_waiting_in_vain_ends_with_an_error(discord):
    with pytest.raises(TimeoutError, match="never came true"):
        await discord.until(lambda: False, 0.01)
