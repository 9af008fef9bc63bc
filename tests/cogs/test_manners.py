"""Undo, draws, resigning, lobbies and rematches, through the real commands."""

import re

import pytest

from bot.engines.twinwin.board import MOVES
from bot.engines.twinwin.state import Options
from bot.players.protocol import Level
from bot.tables.acting.forgetting import forget
from bot.tables.requests import Opening
from bot.tables.table import Sitter, Venue
from tests.triovision import playing as triovision
from tests.twinwin.playing import on_turn, set_up_red_tree, start

DAY = 24 * 3600


async def test_a_first_move_is_taken_back_by_button_or_by_typing(server):
    table = await set_up_red_tree(server)
    board = table.alts
    assert "Undo" not in table.enabled
    await server.one.press(table, "A1→B1")
    await server.one.press(table, "Undo")
    assert (table.alts, "took back a move" in table.text, "2 actions" in table.text) == (board, True, True)
    await server.one.type("twinwin move", move="A3 A2")
    assert "your own turn" in (await server.two.type("twinwin undo")).text
    assert (await server.one.type("twinwin undo")).alts == board


async def test_a_whole_turn_can_be_typed_and_a_slip_in_it_plays_nothing(server):
    await set_up_red_tree(server)
    before = (await server.stored()).state
    for typed, says in [("A1 B1, C2 C3", "no pyramid on C2"), ("A1B1 B1C1 C1C2", "two moves at most")]:
        assert says in (await server.one.type("twinwin move", move=typed)).text
    assert (await server.stored()).state == before
    table = await server.one.type("twinwin move", move="A3 A2, A2 A1")
    assert on_turn(server, table.text) is server.two
    assert "small blue A3→A2, small blue A2→A1" in table.text


async def test_a_typed_turn_says_so_if_its_first_move_pauses_the_table(server):
    await set_up_red_tree(server)
    note = await server.one.type("twinwin move", move="B1 C1, C1 C2")
    assert (note.private, "C1→C2 was not played" in note.text) == (True, True)
    assert "**red tree** stands" in server.table.text


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
async def test_twin_wins_examples_are_moves_of_twin_win(server, language):
    await set_up_red_tree(server)
    server.one.locale = language
    text = (await server.one.type("twinwin move", move="over there")).text
    examples = re.findall(r"(\w\d) (\w\d)", text)
    assert len(examples) == 3
    assert set(examples) <= {(move.source, move.target) for move in MOVES}


async def test_two_moves_tapped_on_one_board_are_the_turn_and_a_double_tap_is_one_move(server):
    table = await set_up_red_tree(server)
    await server.one.press_together(table, "A3→A2", "A3→A2")
    assert "one more action" in table.text
    await server.one.press(table, "Undo")
    await server.one.press_together(table, "A3→A2", "C3→B3", "A1→B1")
    assert "small blue A3→A2, small green C3→B3\n" in table.text
    assert on_turn(server, table.text) is server.two


async def test_the_tutorial_takes_two_quick_moves_too(server):
    lesson = await server.one.press(await server.one.type("tutorial"), "Twin Win tutorial")
    for _ in range(2):  # The second time, the exercise has been set up again.
        await server.one.press_together(lesson, "C1→C2", "C3→B3")
        assert "set it up again" in lesson.text


async def test_a_draw_is_offered_and_accepted_and_is_rated(server):
    table = await set_up_red_tree(server)
    await server.play_round()
    await server.one.press(table, "Offer draw")
    assert f"{server.one.mention} offers a draw" in table.text
    assert "up to the others" in (await server.one.press(table, "Accept draw")).text
    ended = await server.two.type("twinwin draw")
    assert "A draw" in ended.text
    assert "agreed to a draw" in ended.text
    assert (ended.text.count("rating"), " wins" in ended.text) == (2, False)


async def test_resign_asks_first_and_is_told_apart_from_leaving(server):
    table = await set_up_red_tree(server)
    assert "no seat" in (await server.three.press(table, "Resign")).text
    assert "It is not rated" in (await server.one.press(table, "Resign")).text
    await server.play_round()
    before = await server.stored()
    question = await server.one.press(table, "Resign")
    assert (question.private, question.labels) == (True, ["Resign", "Cancel"])
    assert "counts for your rating" in question.text
    await server.one.press(question, "Cancel")
    assert await server.stored() == before
    await server.one.press(await server.one.press(table, "Resign"), "Resign")
    assert f"{server.two.mention} wins" in table.text
    assert f"{server.one.mention} resigned." in table.text
    await set_up_red_tree(server)
    assert f"{server.one.mention} left the table." in (await server.one.type("leave")).text


async def test_in_an_unrated_game_a_computer_plays_on_for_a_leaver(server):
    table = await start(server, computer="easy")
    await server.deal(turn=0)
    await server.one.press(await server.one.press(table, "Resign"), "Let a computer play on")
    assert "Computer P1: took over the seat" in table.text
    assert (server.one.mention in table.text, server.one.dms) == (False, [])
    assert "no seat" in (await server.one.press(table, "Goals")).text
    await server.wait(1)
    assert (await server.stored()).state.actions_left == 1
    assert (await server.two.press(table, "Resign")).labels == ["Resign", "Cancel"]  # Nobody would be left.


async def test_a_rated_seat_cannot_be_handed_over_with_another_tables_button(server):
    table = await triovision.start(server)
    await server.one.press_unseen(table, f"x|hand-over|{(await server.stored()).id}||")
    assert "only in an unrated game" in server.notes[-1].text
    assert not (await server.stored()).computers


async def test_blitz_passes_a_turn_after_20_s_without_a_reminder(server):
    table = await set_up_red_tree(server, pace="blitz")
    assert "Twin Win · blitz" in table.text
    await server.wait(19)
    assert (len(server.messages()), on_turn(server, table.text)) == (1, server.one)
    await server.wait(2)
    assert on_turn(server, table.text) is server.two


async def test_a_lobby_can_be_declined_and_left_but_its_buttons_lose_no_game(server):
    lobby = await server.one.type("twinwin start", opponent=server.two)
    assert "no open invitation" in (await server.one.press(lobby, "Decline")).text
    await server.two.press(lobby, "Decline")
    assert ("declined" in lobby.text, "Decline" in lobby.labels) == (True, False)
    for label in ("Join", "Leave", "Join"):
        await server.three.press(lobby, label)
        assert (server.three.mention in lobby.text) == (label == "Join")
    await server.one.press_together(lobby, "Start", "Leave")
    assert "started already" in server.notes[-1].text
    assert " to play" in lobby.text


async def test_a_double_tap_adds_or_removes_one_computer(server):
    lobby = await server.one.type("triovision start")
    for label, computers in [("Add computer", 1), ("Add computer", 2), ("Remove", 1)]:
        await server.one.press_together(lobby, label, label)
        assert lobby.text.count("Computer (") == computers


@pytest.mark.parametrize(
    ("pace", "invites", "seconds"), [("relaxed", 1, 7 * DAY), ("relaxed", 0, 7 * DAY), ("live", 1, 600)]
)
async def test_only_a_relaxed_lobby_waits_a_week(server, pace, invites, seconds):
    lobby = await server.one.type("twinwin start", pace=pace, **({"opponent": server.two} if invites else {}))
    await server.wait(seconds - 1)
    assert "Join" in lobby.labels
    await server.wait(2)
    assert "Nobody started this table in time" in lobby.text


async def test_rematches_pass_the_first_turn_round_the_table_whoever_asks_first(server):
    people = [server.one, server.two, server.three]
    table, starters = await start(server, third=server.three), []
    for askers in (people, people[::-1], people[1:] + people[:1], people):
        starters.append(people.index(on_turn(server, table.text)))
        ended = await server.moderator.type("end")
        for person in askers:
            table = await person.press(ended, "Rematch")
    assert starters == [(starters[0] + game) % 3 for game in range(4)]


async def test_against_the_computer_rematches_take_turns_to_start(server):
    table, starts = await server.one.type("twinwin start", computer="easy"), []
    for _ in range(4):
        starts.append(f"{server.one.mention} to play" in table.text)
        table = await server.one.press(await server.one.type("leave"), "Rematch")
    assert starts in ([True, False] * 2, [False, True] * 2)


async def test_a_forgotten_person_is_not_kept_in_a_rematchs_order(server):
    await start(server)
    await server.one.press(await server.one.type("leave"), "Rematch")
    table_id = (await server.stored()).id
    await server.wait(601)
    with server.env.time_context():
        await forget(server.bot.tables, server.bot.store, server.two.id)
    assert str(server.two.id) not in (await server.bot.store.games.load(table_id)).snapshot


async def test_autocomplete_goes_on_to_a_turns_second_move(server):
    await set_up_red_tree(server)
    offered = await server.one.suggestions("twinwin move", "move", "a3 a2, a2")
    assert [each["value"] for each in offered] == ["A3 A2, A2 A1", "A3 A2, A2 B2"]
    table = await server.one.type("twinwin move", move=offered[0]["name"])
    assert on_turn(server, table.text) is server.two


async def test_a_tutorial_has_nobody_to_offer_a_draw_to(server):
    await server.one.press(await server.one.type("tutorial"), "Twin Win tutorial")
    assert "needs a real opponent" in (await server.one.type("twinwin draw")).text


@pytest.mark.parametrize("plays", [True, False])
async def test_a_game_that_waits_has_no_clock_until_a_person_plays_and_still_closes(server, plays):
    opening = Opening(
        "twinwin",
        Options(),
        Venue(server.guild.id, server.channel.id),
        computers=(Level.EASY,),
        start_at_once=True,
        turn_order=(server.one.id, 0),
        waits_seconds=1000,
    )
    with server.env.time_context():
        await server.bot.tables.open_for("key", [Sitter(server.one.id)], opening)
    await server.wait(990)
    table = server.table
    assert f"{server.one.mention} to play**: 2 actions\n-# The clock waits" in table.text
    if plays:
        await server.one.press(table, "A1→B1")
    await server.wait(20)
    assert ("take your time" if plays else "Nobody started this table") in table.text
