import re
from dataclasses import replace
from io import BytesIO

from PIL import Image

from bot.engines.triovision.search import shortest_win, winnable
from bot.engines.triovision.state import FaceUp
from support import alt_text
from tests.cogs.server import SELECT
from tests.triovision.playing import ITS_MIRROR_IMAGE, WINNABLE, start

# On the starting board D2→B2 wins the first card and builds the mirror image of the second.


async def test_a_whole_classic_game_can_be_played_from_words_and_typed_commands_alone(server):
    table = await start(server)
    for won in range(48):
        assert " wins" not in table.text
        person = server.two if won % 3 else server.one
        table = await alt_text.type_answer(person, alt_text.answer_to(await person.type("board", text=True)))
    assert f"{server.two.mention} wins" in table.text
    assert f"{server.two.mention}: 32 cards\n**P1** {server.one.mention}: 16 cards" in table.text
    assert [each.id for each in server.messages() if not each.private] == [table.id]


async def test_a_short_game_by_buttons_survives_a_restart_and_a_tie_is_shared(server):
    table = await start(server, cards=2)
    assert table.labels == ["Resign", *map(str, range(1, 13)), "Stop", "Dead end"]
    await alt_text.tap_answer(server.one, table, alt_text.answer_to(table))
    assert f"{server.one.mention} won card" in table.text
    answer = alt_text.answer_to(table)
    await server.two.press(table, "Stop")
    await server.two.press(table, str(answer.card))
    assert [label[-2:] for label in table.labels[1:]] == [column + row for row in "1234" for column in "ABCD"]
    await server.restart(down_for=600)
    await alt_text.tap_moves(server.two, table, answer.moves)
    assert all(f"{person.mention} wins" in table.text for person in (server.one, server.two))
    assert table.text.count("###") == 1
    first, again = [await person.press(table, "Replay") for person in (server.one, server.two)]
    assert Image.open(BytesIO(first.files["replay.gif"])).n_frames == 3
    assert first.files == again.files


async def test_a_mirror_image_is_explained_and_its_builder_sits_out_until_another_has_tried(server):
    table = await start(server)
    await server.deal(cards=(WINNABLE, ITS_MIRROR_IMAGE))
    board = table.alts
    missed = await server.one.type("stop", card=2, move="d2b2")
    assert "builds the **mirror image** of card 2" in missed.text
    assert missed.alts == board
    assert "You sit out" in (await server.one.press(missed, "1")).text
    await server.two.press(missed, "Stop")
    assert f"{server.two.mention} was faster" in (await server.one.press(missed, "1")).text
    await server.wait(7)
    assert f"{server.two.mention} ran out of time" in missed.text
    assert "won card 1" in (await server.one.type("stop", card=1, move="D2 to B2")).text


async def test_with_mirrors_the_mirror_image_wins(server):
    await start(server, mirrors=True)
    await server.deal(cards=(ITS_MIRROR_IMAGE,))
    assert "won card 2" in (await server.one.type("stop", card=2, move="D2 B2")).text


async def test_a_right_dead_end_gives_two_moves_and_a_wrong_one_bars_the_call(server):
    table = await start(server)
    await server.one.press(table, "Dead end")
    assert "one move can still win a card" in table.text
    assert "not a dead end" in (await server.one.press(table, "Dead end")).text
    await server.deal(cards=(ITS_MIRROR_IMAGE,))
    answer = alt_text.answer_to(table)
    await alt_text.tap_answer(server.two, table, answer)
    assert len(answer.moves) == 2
    assert f"{server.two.mention} won card 2" in table.text


async def test_slips_are_refused_in_private_with_an_example_and_are_no_miss(server):
    assert "from 1 to 48" in (await server.one.type("triovision start", cards=60)).text
    assert (
        "without computers" in (await server.one.type("triovision start", mode="solo", computer="easy")).text
    )
    await start(server)
    before = await server.stored()
    for options, says in [
        ({"card": 13}, "No card 13 is face up"),
        ({"card": 1, "move": "A1 B2"}, "no piece on A1"),
        ({"card": 1, "move": "B1 C1"}, "C1 is taken"),
        ({"card": 1, "move": "B1 E5"}, "no space E5"),
        ({"card": 1, "move": "over there"}, "cannot read"),
        ({"card": 1, "move": "B1 A1, C1 D1"}, "You have one move"),
        ({"move": "B1 A1"}, "Name your card first"),
    ]:
        answer = await server.one.type("stop", **options)
        assert answer.private
        assert says in answer.text
        assert "`" in answer.text
    assert await server.stored() == before


async def test_a_typed_answer_that_fails_just_after_a_change_costs_nothing_and_later_is_a_miss(server):
    await start(server)
    await server.deal(cards=(WINNABLE, ITS_MIRROR_IMAGE))
    await server.one.type("stop", card=1, move="D2 B2")
    assert "was faster" in (await server.two.type("stop", card=2, move="B4 A4")).text
    assert (await server.stored()).state.players[1].misses == 0
    assert "no piece on A1" in (await server.one.type("stop", card=2, move="A1 A4")).text
    await server.wait(6)
    assert "missed" in (await server.two.type("stop", card=2, move="B4 A4")).text


async def test_a_bystander_joins_by_calling_and_a_quiet_table_hints_and_then_closes(server):
    table = await start(server)
    await alt_text.tap_answer(server.three, table, alt_text.answer_to(table))
    assert f"**P3** {server.three.mention}: 1 card" in table.text
    await server.wait(91)
    assert f"Card {alt_text.answer_to(table).card} can be won" in table.text
    await server.wait(510)
    assert f"{server.three.mention} wins" in table.text
    assert "scores as they stood" in table.text


def in_menu(table, index):
    return [int(each["value"]) for each in table.parts(SELECT)[index]["options"]]


async def go_for(person, table, hand):
    """Win a card from one hand by its menu and the pad. False if none of them can be won."""
    board, listed = alt_text.pieces_and_cards("; ".join(table.alts))
    cards = {number: listed[number] for number in in_menu(table, hand)}
    for number in winnable(board, cards):
        await person.choose(table, table.parts(SELECT)[hand]["custom_id"], str(number))
        await alt_text.tap_moves(person, table, shortest_win(board, cards[number]))
        return True
    return False


async def test_a_steal_in_dashing_hands_over_the_chosen_card_or_after_10_s_the_lowest(server):
    table = await start(server, mode="dashing")
    assert await go_for(server.one, table, hand=1)
    assert table.labels[1:] == [f"Give {number}" for number in range(1, 11)]
    assert "nothing to give" in (await server.two.press(table, "Give 7")).text
    await server.one.press(table, "Give 7")
    assert {7, 21} <= set(in_menu(table, 1))
    assert await go_for(server.one, table, hand=1)
    await server.wait(11)
    assert f"gave card 1 to P2 {server.two.mention}" in table.text
    assert f"{server.one.mention}: 8 left\n**P2** {server.two.mention}: 12 left" in table.text


async def test_a_whole_dashing_game_by_typing(server):
    table = await start(server, mode="dashing")
    while " wins" not in table.text:
        gifts = [label for label in table.labels if label.startswith("Give")]
        if gifts:
            table = await server.one.type("triovision give", card=int(gifts[-1].split()[1]))
        else:
            table = await alt_text.type_answer(
                server.one, alt_text.answer_to(await server.one.type("board", text=True))
            )
    assert f"{server.one.mention} wins" in table.text


async def test_a_hand_too_large_for_buttons_is_given_from_menus(server):
    table = await start(server, mode="dashing")
    state = (await server.stored()).state
    drawn = tuple(FaceUp(21 + index, card, 0) for index, card in enumerate(state.pile))
    await server.deal(cards=(*state.cards, *drawn), pile=())
    assert await go_for(server.one, table, hand=3)
    await server.one.choose(table, table.parts(SELECT)[-1]["custom_id"], "60")
    assert "gave card 60" in table.text


async def test_solo_gives_two_hints_lets_a_card_be_put_back_and_ends_with_a_summary(server):
    table = await server.one.type("triovision start", mode="solo", cards=1)
    await server.deal(cards=(WINNABLE,))
    assert "no seat" in (await server.two.press(table, "1")).text
    await server.one.press(table, "1")
    await server.one.press(table, "Back")
    await server.one.press(table, "Hint")
    assert "Card 1 can be won" in table.text
    table = await server.one.type("triovision hint")
    assert "Move the piece on D2" in table.text
    table = await server.one.type("stop", card=1, move="D2 A1")
    await server.wait(75)
    await alt_text.tap_answer(server.one, table, alt_text.answer_to(table))
    assert "1 of 1 won · 1 miss · 2 hints\nTime: **1:15.0**" in table.text
    assert "New personal best for 1 card: 1:15.0 with 2 hints" in table.text
    again = await server.one.press(table, "Rematch")
    await server.wait(80)
    await alt_text.tap_answer(server.one, again, alt_text.answer_to(again))
    assert "Solo best, 1 card: 1:20.0" in (await server.one.type("stats")).text


async def test_the_daily_is_private_beside_a_public_game_and_shares_without_spoilers(server):
    public = await start(server)
    daily = await server.one.type("daily")
    assert daily.private
    assert daily.alts == (await server.two.type("daily")).alts
    while "Share" not in daily.labels:
        await server.wait(3)
        daily = await alt_text.type_answer(server.one, alt_text.answer_to(daily))
        assert daily.private
    assert "0 cards" in public.text
    assert "Daily streak: 1 day" in daily.text
    assert "You are number 1 of 1" in daily.text
    shared = await server.one.press(daily, "Share")
    assert (shared.private, shared.files) == (False, {})
    assert f"{server.one.mention} solved it in ⏱️ **0:30.0**" in shared.text
    assert (await server.one.type("daily")).text == daily.text
    practice = await server.one.press(daily, "Rematch")
    assert practice.private
    assert "Daily" not in practice.text


async def test_a_computer_plays_dashing_by_the_same_rules(server):
    table = await server.one.type("triovision start", mode="dashing", computer="hard")
    await server.wait(100)
    computer = (await server.stored()).state.players[1]
    assert computer.won > 0
    assert computer.misses == 0
    assert "Computer (hard): 10 left" not in table.text


async def test_the_pad_carries_each_colours_mark_and_hollows_the_picked_one(server):
    table = await server.one.type("triovision start", mode="solo")
    await server.one.press(table, "1")
    assert table.labels[:8] == ["□ A1", "▲ B1", "▲ C1", "□ D1", "● A2", "□ B2", "□ C2", "⭐D2"]

    await server.one.press(table, "B1")

    assert table.labels[:4] == ["□ A1", "△ B1", "▲ C1", "□ D1"]


async def test_a_double_tap_does_once_what_a_tap_does(server):
    table = await server.one.type("triovision start", mode="solo", cards=1)
    await server.deal(cards=(WINNABLE,))
    for label in ("Hint", "1", "D2", "D2", "D2"):  # The piece is picked, put back, and picked again.
        await server.one.press_together(table, label, label)
    assert server.notes == []
    await server.one.press(table, "B2")
    assert "1 of 1 won · 0 misses · 1 hint" in table.text


async def test_solo_can_go_back_from_stop_and_from_a_card_without_losing_a_dead_end(server):
    table = await server.one.type("triovision start", mode="solo", cards=2)
    await server.deal(cards=(ITS_MIRROR_IMAGE,))
    for label in ("Stop", "Back", "Stop", "Dead end", "2", "Back"):
        await server.one.press(table, label)
    assert "a dead end!** Name a card" in table.text
    await server.one.press(table, "2")
    await alt_text.tap_moves(server.one, table, alt_text.answer_to(table).moves)
    assert "1 of 2 won · 0 misses" in table.text


async def test_a_third_time_out_is_announced_and_told_apart_from_leaving_and_resigning(server):
    table = await start(server, cards=1)
    for attempt in range(3):
        await server.one.press(table, "Stop")
        assert ("Time and seat run out" in table.text) == (attempt == 2)
        await server.wait(22)
    assert f"P1 {server.one.mention} was removed after three time-outs" in table.text
    await server.three.press(table, "Stop")
    await server.three.press(await server.three.press(table, "Resign"), "Resign")
    assert f"P3 {server.three.mention} resigned" in table.text
    ended = await server.two.type("leave")
    assert re.findall(r"\((.+)\): 0 cards", ended.text) == ["removed", "left the table", "resigned"]
    assert "does not count" in ended.text


async def test_in_dashing_every_picture_of_hands_has_its_own_stop_and_then_its_own_clock(server):
    table = await server.one.type("triovision start", mode="dashing")
    for label in (*["Add computer"] * 5, "Start"):
        await server.one.press(table, label)
    assert [label for label in table.labels if "Stop" in label] == ["Stop!", "Stop!", "Stop"]
    assert sorted(number for index in range(6) for number in in_menu(table, index)) == list(range(1, 61))
    await server.one.press_together(table, "Stop!")
    assert table.text.count("called Stop!** Name your card.\n-# Time runs out") == 3


async def test_in_dashing_every_seat_gets_its_turn_at_the_foot_of_the_message(server):
    table = await server.one.type("triovision start", mode="dashing")
    for label in (*["Add computer"] * 5, "Start"):
        await server.one.press(table, label)
    host, *others = (await server.stored()).state.players
    at_the_foot = []
    for won in range(3):
        await server.deal(players=(replace(host, won=won), *others))
        at_the_foot += [each["placeholder"].split()[2] for each in table.parts(SELECT)[-2:]]
    assert at_the_foot == ["P5", "P6", "P3", "P4", "P1", "P2"]
