import pytest

from bot.cogs.typed import read_moves
from bot.engines.pieces import Colour, Move
from bot.engines.protocol import Refusal
from bot.engines.twinwin.board import Goal, Shape
from bot.twinwin.chat.typed import read_goal

RED_TREE, RED_NEST = Goal(Colour.RED, Shape.TREE), Goal(Colour.RED, Shape.NEST)


@pytest.mark.parametrize(
    "typed",
    [
        "A1 B1",
        "a1b1",
        "A1-B1",
        "A1 to B1",
        "A1→B1",
        "a1tob1",
        " a 1 -> b 1. ",
        "`A1 B1`",
        "Ａ１ Ｂ１",
        "A1\u00a0\u200bB1",
        "A1 ➡️ B1",
        "from (a1) to (b1)",
        "А1 В1",
        "а1-б1",
        "а1хв1",
        "Α1 Β1",
        "A١ B۱",
        "a१ b१",
        "🅰️1️⃣ 🅱️1️⃣",
        "Ａ１ーＢ１",
        "𝐀𝟏 𝐁𝟏",
        "A1 — B1…",
    ],
)
def test_a_move_reads_the_same_however_it_is_typed(typed):
    assert read_moves(typed) == (Move("A1", "B1"),)


@pytest.mark.parametrize(
    "typed", ["A1 B2, C3 D4", "a1b2c3d4", "A1-B2; C3-D4", "A1 to B2 and then C3 to D4", "А1 В2, С3 Д4"]
)
def test_several_moves_keep_their_order(typed):
    assert read_moves(typed) == (Move("A1", "B2"), Move("C3", "D4"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ", "unreadable-move"),
        ("A1", "unreadable-move"),
        ("A1 B1 C1", "unreadable-move"),
        ("not A1 B1", "unreadable-move"),
        ("A1 B1 7", "unreadable-move"),
        ("A1 B1" + " " * 96, "text-too-long"),
    ],
)
def test_what_is_not_a_move_is_refused_and_not_guessed(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_moves(typed)


@pytest.mark.parametrize("typed", ["red tree", "RED  Tree", "redtree", "tree, red", "the red tree", "tree"])
def test_a_goal_reads_the_same_however_it_is_typed(typed):
    assert read_goal(typed, [RED_NEST, RED_TREE]) == [RED_TREE]


def test_a_goal_that_fits_both_cards_or_neither_is_not_guessed():
    assert len(read_goal("red", [RED_NEST, RED_TREE])) == 2
    assert read_goal("blue tree", [RED_NEST, RED_TREE]) == []
    for typed in ("purple tree", "red bush", "red blue tree", "banana"):
        with pytest.raises(Refusal, match="unreadable-goal"):
            read_goal(typed, [RED_NEST, RED_TREE])
