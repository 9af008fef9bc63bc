"""Sudden death through the real commands."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.engines.twinwin.state import SUDDEN_DEATH, Player
from bot.words.catalogue import LANGUAGES, catalogue
from support import alt_text
from tests.twinwin.playing import (
    BLUE_NEST,
    ONE_MOVE_FROM_A_RED_TREE,
    RED_TREE,
    set_up_red_tree,
    start,
)

RULE = (
    "**Sudden death:** from turn 20 you win by ending your turn within one move of either of your goals, "
    "and that margin grows by one move each turn."
)
THREE_MOVES_FROM_A_RED_TREE = alt_text.stacks(
    "A1: large green, medium blue, small black; B1: large yellow; C1: large red, medium red; "
    "A2: small red; B2: large blue, medium green, small yellow; A3: large black, medium yellow, small blue; "
    "C3: medium black, small green"
)


async def on_turn_number(server, number, **options):
    table = await set_up_red_tree(server, sudden_death=True, **options)
    await server.deal(turns_played=number - 1)
    return table


async def test_it_is_off_unless_asked_for(server):
    table = await start(server)
    assert "udden death" not in table.text
    assert (await server.stored()).state.sudden_death is None


@pytest.mark.parametrize("options", [{}, {"pace": "blitz"}, {"days": 3}])
async def test_the_lobby_and_the_first_round_give_the_rule(server, options):
    table = await server.one.type("twinwin start", opponent=server.two, sudden_death=True, **options)
    assert ("· sudden death\n" in table.text, RULE in table.text) == (True, True)
    await server.two.press(table, "Join")
    assert (RULE in table.text, "Sudden death in 19 turns" in table.text) == (True, True)


async def test_the_table_counts_down_and_then_gives_the_margin_also_in_words(server):
    table = await on_turn_number(server, 1, holder=None)
    for number, text in [
        (16, "-# ⏳ Sudden death in 4 turns\n"),
        (17, "**Sudden death in 3 turns:** ending a turn within one move of a goal will win."),
        (19, "**Sudden death next turn:**"),
        (20, "end this turn within **one move** of a goal to win. Next turn: 2."),
        (22, "end this turn within **3 moves** of a goal to win. Next turn: 4."),
    ]:
        await server.deal(turns_played=number - 1)
        assert text in table.text
        assert text in (await server.three.type("board", text=True)).text
        assert alt_text.stacks(table.alts[0]) == ONE_MOVE_FROM_A_RED_TREE


async def test_the_table_looks_the_same_however_near_a_goal_is(server):
    def shown():
        return re.sub(r"<t:\d+", "", table.text), table.alts, table.enabled, table.files

    table = await on_turn_number(server, 20, holder=0)
    near, state = shown(), (await server.stored()).state
    await server.deal(players=(Player(state.pile[:2]), state.players[1]))
    assert shown() == near


async def test_the_ending_says_why_and_the_replay_and_rematch_follow(server):
    table = await on_turn_number(server, 20, holder=0)
    await server.restart()
    for label in ("A3→A2", "A2→A1"):
        await server.one.press(table, label)
    winner = server.one.mention
    assert f"{winner} wins" in table.text
    assert f"{winner} won by sudden death: the **red tree** needed only one more move (B1→C1)." in table.text
    replay = await server.two.press(table, "Replay")
    assert Image.open(BytesIO(replay.files["replay.gif"])).n_frames == 3
    review = await server.one.press(table, "Review")
    await server.one.press(review, "Next")
    assert ("won by sudden death" in review.text, "you won with the red tree" in review.text) == (True, True)
    await server.two.press(table, "Rematch")
    assert "Sudden death in 19 turns" in (await server.one.press(table, "Rematch")).text


async def test_a_swap_that_wins_tells_its_player_so(server):
    table = await on_turn_number(server, 20, holder=None)
    await server.deal(pile=(RED_TREE, *(await server.stored()).state.pile[:-1]))
    await server.one.press(table, "A3→A2")
    choice = await server.one.press(table, "Swap")
    answer = await server.one.press(choice, choice.labels[0])
    assert "You drew the **red tree**, and win by sudden death!" in answer.text


async def test_a_review_marks_what_the_margin_allowed_and_trying_again_keeps_the_rule(server):
    await on_turn_number(server, 19)
    await server.one.type("twinwin move", move="B2 B1, B2 B1")
    await server.two.type("twinwin move", move="B1 B2, B1 B2")
    review = await server.one.press(server.posts[-1], "Review")
    assert "won by sudden death" in server.posts[-1].text
    assert "On turn 19 you left the red tree 3 moves away." in review.text
    assert "Sudden death next turn" in review.text
    trial = await server.one.press(review, "Try from here")
    assert ("· sudden death" in trial.text, "Sudden death next turn" in trial.text) == (True, True)


async def test_a_review_marks_a_missed_win_within_the_margin(server):
    await on_turn_number(server, 20, holder=0)
    await server.deal(board=THREE_MOVES_FROM_A_RED_TREE)
    await server.one.type("twinwin move", move="A3 A2, A3 A2")
    await server.two.type("leave")
    review = await server.one.press(server.posts[-1], "Review")
    await server.one.press(review, "Back")
    assert re.search(
        r"could have won: .* leaves the red tree one move away, within the margin\.", review.text
    )


async def test_a_hint_that_wins_by_the_margin_says_so_and_does(server):
    await server.one.type("twinwin start", computer="easy", sudden_death=True)
    players = (Player((RED_TREE, BLUE_NEST)), (await server.stored()).state.players[1])
    await server.deal(
        board=THREE_MOVES_FROM_A_RED_TREE, players=players, turn=0, actions_left=2, turns_played=19
    )
    hint = await server.one.type("twinwin hint")
    moves = re.fullmatch(
        r"💡 (.+) leaves your red tree one move away, which wins by sudden death\.", hint.text
    )[1]
    assert "won by sudden death" in (await server.one.type("twinwin move", move=moves)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_and_the_option_name_the_turn_on_which_it_begins(language):
    say = catalogue(language)
    assert "`sudden_death`" in say("help-twinwin")
    assert all(f" {SUDDEN_DEATH.first_turn}" in say(each) for each in ("help-twinwin", "option-sudden-death"))
