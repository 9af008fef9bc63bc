from collections import Counter
from contextlib import suppress
from itertools import permutations, product
from random import Random
from types import SimpleNamespace

import pytest

from bot.engines.pieces import Colour
from bot.engines.twinwin.board import MOVES, SPACES, Size, formations, legal_moves, move_top, random_board
from tests.engines.helpers import move, vectors
from tests.engines.twinwin.boards import board_of, goal

TREE = ["large red", "medium red", "small red"]


def test_five_three_coloured_trees_start_on_the_corners_and_the_centre():
    for seed in range(50):
        stacks = dict(zip(SPACES, random_board(Random(seed)), strict=True))
        trees = {space: stack for space, stack in stacks.items() if stack}
        assert set(trees) == {"A1", "C1", "B2", "A3", "C3"}
        for tree in trees.values():
            assert [pyramid.size for pyramid in tree] == [Size.LARGE, Size.MEDIUM, Size.SMALL]
            assert len({pyramid.colour for pyramid in tree}) == 3


def test_each_of_the_66240_set_ups_comes_from_exactly_one_shuffle():
    # Renaming colours turns one order of one size into any of the 120.
    orders = list(permutations(Colour))
    shuffles = [layer for upper in product(orders, repeat=2) for layer in (orders[0], *upper)]
    every_shuffle = SimpleNamespace(sample=lambda colours, count: shuffles.pop())
    boards = []
    with suppress(IndexError):
        while True:
            boards.append(random_board(every_shuffle))
    assert len(boards) == len(set(boards)) == 66_240 // len(orders)


def test_the_sixteen_moves_go_clockwise_inwards_and_outwards():
    ring = "A1 B1, B1 C1, C1 C2, C2 C3, C3 B3, B3 A3, A3 A2, A2 A1"
    spokes = "B1 B2, C2 B2, B3 B2, A2 B2, B2 B1, B2 C2, B2 B3, B2 A2"
    assert Counter(MOVES) == Counter(map(move, f"{ring}, {spokes}".split(", ")))


def test_the_top_pyramid_lands_on_whatever_stands_there():
    before = board_of(A1=["small red", "large blue"], B1=["small black"])
    assert move_top(before, move("A1 B1")) == board_of(A1=["small red"], B1=["small black", "large blue"])


@pytest.mark.parametrize(
    ("stack", "standing"),
    [
        (TREE, [(goal("red tree"), "C2", 0)]),
        (TREE[::-1], [(goal("red nest"), "C2", 0)]),
        (["small blue", *TREE, "large black"], [(goal("red tree"), "C2", 1)]),
        (["large red", "medium red", "small blue", "small red"], []),
        (["medium red", "large red", "small red"], []),
    ],
)
def test_a_formation_is_three_neighbours_in_order_anywhere_in_a_stack(stack, standing):
    assert list(formations(board_of(C2=stack))) == standing


def test_moves_and_formations_match_the_vectors():
    for position in vectors("twinwin")["positions"]:
        board = board_of(**position["board"])
        assert Counter(legal_moves(board)) == Counter(map(move, position["moves"]))
        assert sorted(each.goal for each in formations(board)) == sorted(map(goal, position["formations"]))


def test_numbers_of_move_sequences_match_the_vectors():
    ways = Counter([random_board(Random(3))])
    for depth, expected in enumerate(vectors("twinwin")["move_sequences_from_any_setup"], start=1):
        reached = Counter()
        for board, count in ways.items():
            for each in legal_moves(board):
                # Only heights decide what can move, so boards that are alike in those are counted together.
                after = move_top(board, each)
                reached[tuple(("pyramid",) * len(stack) for stack in after)] += count
        ways = reached
        assert {"depth": depth, "count": ways.total()} == expected
