from functools import reduce
from random import Random

import pytest

from bot.engines.triovision import search
from bot.engines.triovision.board import (
    START,
    find_pattern,
    legal_moves,
    move_piece,
    pieces,
    shuffled_deck,
)
from support.triovision import plain_search
from tests.engines.helpers import move, vectors
from tests.engines.triovision.tables import ALREADY_STANDING, EASY, TWO_AWAY, card

with_and_without_mirrors = pytest.mark.parametrize("mirrors", [False, True])


def random_tables(count):
    random = Random(1)
    return [("".join(random.sample(START, 16)), dict(enumerate(shuffled_deck(random)))) for _ in range(count)]


def winning_moves(board, wanted, mirrors=False):
    return {each for each in legal_moves(board) if find_pattern(move_piece(board, each), wanted, mirrors)}


def assert_takes(moves, board, wanted, mirrors=False):
    assert search.fewest_moves(board, wanted, mirrors) == moves
    way = search.shortest_win(board, wanted, mirrors)
    assert len(way) == moves
    for index, step in enumerate(way):
        assert step in legal_moves(reduce(move_piece, way[:index], board))
    assert plain_search.stands_on_any([reduce(move_piece, way, board)], wanted, mirrors)


def test_the_pieces_start_in_pairs_on_the_four_sides():
    pairs = {"green": "B1 C1", "red": "A2 A3", "yellow": "D2 D3", "blue": "B4 C4"}
    assert pieces(START) == {space: colour for colour in pairs for space in pairs[colour].split()}


def test_the_deck_has_60_triples_whose_sides_are_drawn_anew():
    first, second = shuffled_deck(Random(1)), shuffled_deck(Random(2))
    assert len(first) == len({each.letters for each in first}) == 60
    assert all(len(set(each.letters)) > 1 for each in first)
    assert set(first) != set(second)


@pytest.mark.parametrize(
    ("board", "spaces"),
    [
        ("Y... .B.. .R.. ....", ("B3", "B2", "A1")),
        ("..Y. RB.. .... ....", ("A2", "B2", "C1")),
        (".R.. .B.. ..Y. ....", ("B1", "B2", "C3")),
        ("GGBY .BR. YG.. ....", ("C2", "B2", "A3")),
    ],
)
def test_a_card_counts_in_four_directions_and_mirrored_only_by_option(board, spaces):
    board = board.replace(" ", "")
    assert find_pattern(board, card("RBY-left")) == spaces
    assert find_pattern(board, card("RBY-right")) == ()
    assert find_pattern(board, card("RBY-right"), mirrors=True) == spaces


@with_and_without_mirrors
def test_winnable_cards_are_those_that_one_of_the_64_moves_wins(mirrors):
    for board, cards in random_tables(100):
        assert search.winnable(board, cards, mirrors) == plain_search.winnable(board, cards, mirrors)


@with_and_without_mirrors
def test_shortest_wins_are_as_short_as_breadth_first_search_finds(mirrors):
    for board, cards in random_tables(6):
        for each in cards.values():
            assert_takes(plain_search.fewest_moves(board, each, mirrors), board, each, mirrors)


@pytest.mark.parametrize(
    ("board", "wanted", "mirrors"),
    [
        (*plain_search.WORST_DEAD_END, False),
        (".YRBY.B..GG..R..", card("RYR-right"), False),
        ("......B.G.BGYYRR", card("RYG-left"), False),
        ("R....YG.GB...YBR", card("YRR-right"), True),
        ("....RGBGRB..Y..Y", card("RYY-left"), True),
    ],
)
def test_three_move_dead_ends_agree_with_breadth_first_search(board, wanted, mirrors):
    assert plain_search.fewest_moves(board, wanted, mirrors) == 3
    assert_takes(3, board, wanted, mirrors)


def test_a_pattern_that_stands_already_still_takes_a_move():
    assert find_pattern(START, ALREADY_STANDING)
    assert_takes(1, START, ALREADY_STANDING)


def test_the_nearest_card_is_the_lowest_number_among_those_with_fewest_moves():
    assert search.nearest_card(START, {1: TWO_AWAY, 9: ALREADY_STANDING, 4: EASY}) == (4, 1)


def test_single_cards_match_the_vectors():
    for case in vectors("triovision")["cards"]:
        board, wanted = case["board"], card(case["card"])
        assert winning_moves(board, wanted) == set(map(move, case["winning_moves"]))
        assert len(winning_moves(board, wanted, mirrors=True)) == case["winning_moves_with_mirrors"]
        assert_takes(case["fewest_moves"], board, wanted)


def test_whole_tables_match_the_vectors():
    for case in vectors("triovision")["tables"]:
        cards = dict(enumerate(map(card, case["cards"])))
        found = [case["cards"][number] for number in search.winnable(case["board"], cards)]
        assert sorted(found) == sorted(case["winnable"])
        assert (search.nearest_card(case["board"], cards)[1] > 1) == case["dead_end"]
