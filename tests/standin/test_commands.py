from typing import Literal

import pytest
from discord import Interaction, LoginFailure, app_commands

from support.standin.commands import Commands
from tests.standin.puppet import Puppet


@pytest.fixture
async def tree(discord, bot):
    discord.commands = Commands(discord.bot.id, checked=True)
    tree = app_commands.CommandTree(bot)
    group = app_commands.Group(name="game", description="A game")

    @group.command(description="Move")
    async def move(interaction: Interaction, move: str, pace: Literal["live", "relaxed"] = "live"):
        await interaction.response.send_message(f"{move}, {pace}")

    @move.autocomplete("move")
    async def suggest(interaction, typed):
        return [app_commands.Choice(name=f"{typed}→B1", value=f"{typed} B1")]

    tree.add_command(group)
    await tree.sync()
    return tree


async def test_wrong_token_is_refused(discord):
    async with Puppet() as bot:
        with pytest.raises(LoginFailure):
            await bot.login("wrong")


async def test_registered_command_runs_and_autocompletes(discord, tree, channel, ada):
    assert (await ada.autocomplete(channel, "game move", move="A1")).choices == {"A1→B1": "A1 B1"}
    assert (
        await ada.command(channel, "game move", move="A1 B1", pace="relaxed")
    ).message.text == "A1 B1, relaxed"
    assert discord.violations == []


async def test_commands_come_back_with_defaults_and_keep_their_ids(discord, bot, tree):
    (listed,) = await bot.http.get_global_commands(bot.application_id)
    (synced,) = await tree.sync()
    move, pace = listed["options"][0]["options"]
    assert (int(listed["id"]), listed["integration_types"]) == (synced.id, [0])
    assert move["required"]
    assert "required" not in pace


async def test_users_can_type_only_what_is_registered(discord, tree, channel, ada):
    for place, name, options, problem in [
        (channel, "other", {}, "not registered"),
        (channel, "game", {}, "needs a subcommand"),
        (channel, "game move", {}, "required"),
        (channel, "game move", {"move": 1}, "does not take 1"),
        (channel, "game move", {"move": "A1", "pace": "fast"}, "does not take 'fast'"),
        (discord.add_group_dm(ada), "game move", {"move": "A1"}, "needs the bot"),
    ]:
        with pytest.raises(ValueError, match=problem):
            ada.command(place, name, **options)
