"""The welcome card, `/play` and Challenge."""

import discord
import pytest
from simcord.backend import serializers

from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.state import Player
from bot.words.catalogue import LANGUAGES, catalogue
from tests.cogs.server import Person
from tests.twinwin.playing import BLUE_NEST, ONE_MOVE_FROM_A_RED_TREE, RED_TREE, set_up_red_tree

CARD = ["Play", "Daily", "Learn", "Post the daily here"]


async def join_new_server(server, closed=(), system=None):
    """Gives its three channels. The bot may not write in those whose index is in `closed`."""
    backend, emit = server.env.backend, server.env.backend.emit
    backend.emit = lambda event, payload: None
    guild = server.guild = server.env.create_guild()
    silence = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channels = [
        guild.create_text_channel(f"channel-{index}", overwrites=silence if index in closed else {})
        for index in range(3)
    ]
    backend.get_guild(guild.id).system_channel_id = None if system is None else channels[system].id
    for role in backend.get_guild(guild.id).roles.values():
        role.permissions &= ~discord.Permissions.administrator.flag
    joined = dict(serializers.guild_create_payload(backend, backend.get_guild(guild.id)))
    del joined["unavailable"]
    backend.emit = emit
    emit("GUILD_CREATE", joined)
    await server.env.settle()
    await server.wait(0)
    return channels


@pytest.mark.parametrize(("closed", "system", "chosen"), [((), 2, 2), ((), None, 0), ((0, 2), 2, 1)])
async def test_the_welcome_goes_to_the_system_channel_or_the_first_open_one_and_comes_once(
    server, closed, system, chosen
):
    channels = await join_new_server(server, closed, system)
    await server.restart()
    await server.wait(10)

    assert [[each.labels for each in server.messages(channel)] for channel in channels] == [
        [CARD] if index == chosen else [] for index in range(3)
    ]
    assert server.messages(channels[chosen])[0].alts == ["The boards of Twin Win and Triovision"]


async def test_a_newcomer_has_a_board_in_three_taps_and_is_offered_the_tutorial_first(server):
    server.channel, *_ = await join_new_server(server)
    newcomer, card = Person(server, "newcomer"), server.table

    menu = await newcomer.press(card, "Play")
    assert (menu.private, menu.labels) == (True, ["Learn", "Twin Win", "Triovision", "Daily", "Puzzle"])
    await newcomer.press(menu, "Twin Win")
    assert menu.labels[:2] == ["Tutorial", "Against the computer"]
    table = await newcomer.press(menu, "Against the computer")
    await server.wait(5)

    assert ("Computer (easy)" in table.text, "A1→B1" in " ".join(table.labels), server.notes) == (
        True,
        True,
        [],
    )
    assert (await newcomer.type("play")).labels == ["Twin Win", "Triovision", "Daily", "Puzzle", "Learn"]


async def test_only_a_manager_can_have_the_daily_posted_from_the_card(server):
    server.channel, *_ = await join_new_server(server)
    staff = server.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
    card = server.table

    assert "Manage Server" in (await Person(server, "member").press(card, CARD[-1])).text
    await server.wait(1)
    assert len(server.posts) == 1
    assert (await Person(server, "manager", [staff]).press(card, CARD[-1])).private
    await server.wait(1)
    assert "Daily Triovision" in server.posts[-1].text


@pytest.mark.parametrize(
    ("game", "label", "says"),
    [
        ("Twin Win", "Live", "2 minutes a turn"),
        ("Twin Win", "Blitz", "20 seconds a turn"),
        ("Twin Win", "Relaxed", "24 hours a turn"),
        ("Triovision", "Against the computer", "Computer (easy)"),
        ("Triovision", "Solo", "0 of 12 won"),
        ("Triovision", "Classic", "Press **Start** when ready"),
        ("Triovision", "Dashing", "Triovision · Dashing"),
        ("Triovision", "Duel", "whoever presses **Play** first"),
    ],
)
async def test_play_starts_every_mode_by_tapping(server, game, label, says):
    menu = await server.one.type("play")
    await server.one.press(menu, game)
    table = await server.one.press(menu, label)
    assert (table.private, says in table.text) == (False, True)


async def test_play_opens_the_daily_a_puzzle_and_a_lesson_in_private(server):
    for label, says in [("Daily", "Daily Triovision"), ("Puzzle", "A1→B1"), ("Learn", "Twin Win tutorial")]:
        opened = await server.one.press(await server.one.type("play"), label)
        assert (opened.private, says in " ".join([opened.text, *opened.labels])) == (True, True)


async def test_play_shows_what_waits_for_me_and_lets_me_join_a_lobby(server):
    await set_up_red_tree(server)
    lobby = await server.three.type("twinwin start", days=3)

    menu = await server.one.type("play")
    assert ("**Your move** · [Twin Win]" in menu.text, "[Twin Win · relaxed]" in menu.text) == (True, True)
    assert "Your move" not in (await server.two.type("play")).text
    await server.one.press(menu, "Join")
    assert f"**P2** {server.one.mention}" in lobby.text


async def test_the_computer_gets_stronger_once_it_has_been_beaten(server):
    table = await server.one.type("twinwin start", computer="easy")
    await win_at_once(server, table)
    menu = await server.one.type("play")
    await server.one.press(menu, "Twin Win")
    assert "Computer (medium)" in (await server.one.press(menu, "Against the computer")).text


async def win_at_once(server, table):
    players = (
        Player((RED_TREE, BLUE_NEST)),
        Player(tuple(each for each in GOALS if each not in (RED_TREE, BLUE_NEST))[:2], True),
    )
    await server.deal(board=ONE_MOVE_FROM_A_RED_TREE, players=players, turn=0)
    await server.one.press(table, "B1→C1")


async def test_in_the_bots_dm_play_offers_only_what_needs_nobody_else(server):
    menu = await server.one.type_in_dm("play")
    await server.one.press(menu, "Triovision")
    assert menu.labels == ["Tutorial", "Against the computer", "Solo", "Back"]


@pytest.mark.parametrize(
    "choice", ["Twin Win", "Twin Win · blitz", "Triovision", "Twin Win · relaxed", "Triovision · duel"]
)
async def test_challenge_invites_after_one_choice(server, choice):
    menu = await server.one.challenge(server.two)
    assert menu.private
    table = await server.one.press(menu, choice)
    assert table.text.startswith(f"## {choice}\n")
    assert (f"{server.two.mention} is invited" in table.text, table.pinged) == (True, {server.two.id})


async def test_nobody_challenges_themselves(server):
    assert "only one seat" in (await server.one.challenge(server.one)).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_menu_has_its_texts_in_every_language(server, language):
    say, server.one.locale = catalogue(language), {"en": "en-US", "es": "es-ES"}.get(language, language)
    menu = await server.one.type("play")
    for game in ("Twin Win", "Triovision"):
        await server.one.press(menu, game)
        assert all(f"**{label}**" in menu.text for label in menu.labels[1:-1])
        await server.one.press(menu, say("button-back"))
    assert say("challenge-now") in (await server.one.challenge(server.two)).text
