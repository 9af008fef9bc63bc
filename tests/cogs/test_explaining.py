"""Each state says what it is."""

import re
from functools import partial

import pytest

from bot.games import ICONS
from bot.tables.table import Sitter, Table, Venue
from bot.ui.layouts.moderation import game_choice
from bot.words.catalogue import LANGUAGES, catalogue
from support import alt_text
from tests.cogs.server import BUTTON, ROW
from tests.triovision import playing as triovision
from tests.twinwin.playing import lose_by_carelessness, set_up_red_tree, start


@pytest.mark.parametrize("begin", [set_up_red_tree, partial(triovision.start, mode="dashing")])
async def test_a_resignation_is_named_at_the_table_and_in_the_review(server, begin):
    table = await begin(server)
    await server.one.press(await server.one.press(table, "Resign"), "Resign")
    review = await server.two.press(table, "Review")
    for message in (table, review):
        assert f"{server.one.mention} resigned." in message.text
    assert "Nobody else" not in table.text


async def test_the_table_tells_every_other_players_whole_turn_until_the_next_one_is_over(server):
    table = await set_up_red_tree(server, third=server.three)
    one, two, three = server.one, server.two, server.three
    for person, move in [(one, "A3→A2"), (one, "A2→A1"), (two, "C3→B3"), (two, "B3→A3"), (three, "B2→C2")]:
        await person.press(table, move)
    first = f"{one.mention}: small blue A3→A2, small blue A2→A1"
    second = f"{two.mention}: small green C3→B3, small green B3→A3"
    assert f"{first} · {second} · {three.mention}: small yellow B2→C2" in table.text
    await three.press(table, "C2→C3")
    assert (first in table.text, second in table.text) == (False, True)


async def test_the_move_list_has_every_turn_and_no_goal(server):
    table = await set_up_red_tree(server, holder=None)
    await server.one.press_together(table, "A1→B1", "Goals")
    await server.one.press(table, "Undo")
    await server.one.type("twinwin move", move="A3 A2, A2 A1")
    await server.two.type("twinwin swap", goal="nest")
    described = await server.three.type("board", text=True)
    assert described.text.endswith("Moves played: 1. P1 A3→A2, A2→A1 · 2. P2 Swap")


async def test_a_reviews_move_list_marks_the_turn_that_is_shown(server):
    review = await server.one.press(await lose_by_carelessness(server), "Review")
    assert "Moves played: **1. P1 A3→A2, A2→A1** · 2. P2 B1→C1\n" in review.text
    await server.one.press(review, "Next")
    assert "1. P1 A3→A2, A2→A1 · **2. P2 B1→C1**" in review.text


@pytest.mark.parametrize(
    ("pace", "says", "seconds"), [("relaxed", "2 days", 48 * 3600), ("blitz", "40 seconds", 40)]
)
async def test_slower_clocks_lengthen_every_pace_and_the_lobby_says_so(server, pace, says, seconds):
    await server.moderator.press(await server.moderator.type("settings"), "Slower clocks: off")
    table = await server.one.type("twinwin start", opponent=server.two, pace=pace)
    assert f"{says} a turn" in table.text
    await server.two.press(table, "Join")
    assert int(re.search(r"<t:(\d+):R>", table.text)[1]) == pytest.approx(server.clock.now() + seconds, abs=2)


async def test_a_sign_up_gives_the_servers_own_clock(server):
    await server.moderator.press(await server.moderator.type("settings"), "Slower clocks: off")
    sign_up = await server.moderator.type("tournament start", game="twinwin")
    assert "Blitz games with sudden death, 40 seconds a turn." in sign_up.text


async def test_a_rematch_says_that_it_is_one(server):
    await start(server)
    lobby = await server.one.press(await server.two.type("leave"), "Rematch")
    assert "This is a rematch" in lobby.text


async def test_the_leaderboard_opens_on_the_game_that_has_been_played(server):
    table = await triovision.start(server, cards=1)
    await server.wait(2)
    table = await alt_text.type_answer(server.one, alt_text.answer_to(table))
    for reader in (server.one, server.three):
        assert "Triovision leaderboard" in (await reader.type("leaderboard")).text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_game_to_void_names_everybody_however_long_their_names(language, seats):
    sitters = tuple(Sitter(seat + 1, f"{seat}name".ljust(32, "x")) for seat in range(seats))
    choice = game_choice(Table(1, "triovision", None, Venue(1, 1), sitters, 0), [1], catalogue(language))
    assert len(choice) <= 100
    assert (choice.startswith("🏆1name"), choice.endswith("UTC")) == (True, True)
    assert len(re.findall(r"\dname", choice)) == seats


async def test_the_pad_shows_its_pieces_and_a_lost_emoji_is_uploaded_again(server):
    def emojis():
        return {each["label"][-2:]: each["emoji"]["name"] for each in table.parts(BUTTON) if "emoji" in each}

    await server.moderator.press(await server.moderator.type("settings"), "All pieces: off")
    table, uploaded = (
        await server.one.type("triovision start", mode="solo"),
        server.env.backend.application_emojis,
    )
    await server.one.press(table, "1")
    assert (len(emojis()), emojis()["B1"], emojis()["D2"]) == (8, "green_piece", "yellow_piece")

    del uploaded[min(uploaded)]
    server.bot.ids.forget_emojis()
    await server.wait(31)

    await server.one.press(table, "B1")
    assert (len(uploaded), emojis()["B1"]) == (len(ICONS), "green_piece_picked")


@pytest.mark.parametrize(("all_icons", "in_rows"), [(False, [1, 1, 0, 0, 1, 0]), (True, [3, 1, 1, 3, 2, 0])])
async def test_moves_show_their_pyramids_where_a_phone_has_room_or_the_server_wants_all(
    server, all_icons, in_rows
):
    await server.bot.store.servers.change(server.guild.id, all_icons=all_icons)
    table = await set_up_red_tree(server)
    assert [sum("emoji" in each for each in row["components"]) for row in table.parts(ROW)[-6:]] == in_rows
    assert table.button("A1→B1")["emoji"]["name"] == "small_black_pyramid"
