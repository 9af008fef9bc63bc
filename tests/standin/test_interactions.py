import pytest
from discord import Locale, SelectOption, app_commands, ui

from support.standin import NoAnswer
from tests.standin.puppet import gallery, layout, refusal, row, upload


def codes(discord):
    return [violation.code for violation in discord.violations]


async def test_press_on_an_old_snapshot_edits_the_live_message(discord, bot, channel, ada):
    await bot.at(channel).send(view=layout("Lobby", row("Join")))
    (table,) = channel.messages
    lobby = table.snapshot()
    ada.press(table, "Join")
    await (await bot.next()).response.edit_message(view=layout("Game", row("Stop")))
    with pytest.raises(LookupError):
        ada.press(table, "Join")

    answer = ada.press(lobby, "id:Join")
    stale = await bot.next()
    response = await stale.response.edit_message(view=layout("Still on", row("Stop")))

    assert stale.message.components[0].content == lobby.text == "Lobby"
    assert (await answer).message is table
    assert (table.text, response.resource.id) == ("Still on", table.id)
    assert discord.violations == []


@pytest.mark.parametrize("ending", ["edit_original_response", "followup"])
async def test_deferred_reply_becomes_the_answer_and_stays_private(discord, bot, channel, ada, ending):
    answer = ada.command(channel, "help")
    interaction = await bot.next()
    await interaction.response.defer(ephemeral=True)
    assert answer.message.loading

    await (interaction.followup.send if ending == "followup" else interaction.edit_original_response)(
        content="Done"
    )

    assert ada.ephemerals == [(await answer).message]
    assert (answer.message.text, answer.message.loading, channel.messages) == ("Done", False, [])
    assert (await refusal(bot.at(channel).fetch_message(answer.message.id))).code == 10008


async def test_deferred_update_and_followups_can_be_edited_and_deleted(discord, bot, channel, ada):
    await bot.at(channel).send(view=layout("One", row("Go")))
    answer = ada.press(channel.messages[0], "Go")
    interaction = await bot.next()
    await interaction.response.defer()
    await interaction.edit_original_response(
        view=layout("Two", gallery("a.png")), attachments=[upload("a.png")]
    )
    followup = await interaction.followup.send("Three")
    await followup.edit(content="Four")
    assert [message.text for message in channel.messages] == ["Two", "Four"]

    await followup.delete()
    await interaction.delete_original_response()

    assert (answer.callback_type, channel.messages, discord.violations) == (6, [], [])


async def test_answer_after_three_seconds_is_refused(discord, bot, channel, ada):
    discord.faults.late_interaction(3.01)
    answer = ada.command(channel, "help")
    assert (await refusal((await bot.next()).response.send_message("Late"))).code == 10062
    assert (codes(discord), channel.messages) == ([10062], [])
    with pytest.raises(NoAnswer):
        await answer


async def test_event_that_comes_twice_takes_one_answer(discord, bot, channel, ada):
    discord.faults.duplicate_event()
    ada.command(channel, "help")
    await (await bot.next()).response.send_message("First")
    assert (await refusal((await bot.next()).response.send_message("Second"))).code == 40060
    assert [message.text for message in channel.messages] == ["First"]


async def test_token_lasts_fifteen_minutes(discord, bot, channel, ada):
    ada.command(channel, "help")
    interaction = await bot.next()
    await interaction.response.send_message("Hello")
    discord.age(14 * 60)
    await interaction.edit_original_response(content="In time")
    discord.age(61)
    await refusal(interaction.edit_original_response(content="Too late"))
    assert (codes(discord), channel.messages[0].text) == ([50027], "In time")


@pytest.mark.parametrize("place", ["group DM", "server"])
async def test_user_installed_app_has_five_followups_and_no_channel(discord, bot, ada, place):
    channel = (
        discord.add_guild(has_bot=False).add_channel() if place == "server" else discord.add_group_dm(ada)
    )
    ada.command(channel, "help")
    interaction = await bot.next()
    await interaction.response.send_message("Hello")
    for number in range(5):
        await interaction.followup.send(str(number))

    assert interaction.is_user_integration()
    assert not interaction.is_guild_integration()
    assert (await refusal(interaction.followup.send("Sixth"))).code == 40094
    assert (await refusal(bot.at(channel).send("Direct"))).code == 50001


async def test_interaction_carries_the_user_the_options_and_the_place(discord, bot, channel, ada):
    moderator = discord.add_user("@everyone 棋", locale="de", permissions=["manage_messages"])
    thread = channel.add_thread()
    moderator.command(thread, "twinwin start", opponent=ada, cards=5, mirrors=True)
    interaction = await bot.next()
    (start,) = interaction.data["options"]
    options = app_commands.Namespace(interaction, interaction.data["resolved"], start["options"])

    assert (interaction.user.display_name, interaction.locale) == ("@everyone 棋", Locale.german)
    assert interaction.permissions.manage_messages
    assert interaction.channel.parent_id == channel.id
    assert (options.opponent.display_name, options.cards, options.mirrors) == ("Ada", 5, True)
    ada.command(ada.dm, "help")
    assert (await bot.next()).context.dm_channel


async def test_select_sends_the_value_of_a_label(bot, channel, ada):
    select = ui.Select(custom_id="give", options=[SelectOption(label="Card 7", value="7")])
    await bot.at(channel).send(view=layout(ui.ActionRow(select)))
    ada.select(channel.messages[0], "Card 7")
    assert (await bot.next()).data["values"] == ["7"]
