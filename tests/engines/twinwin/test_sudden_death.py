from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from bot.engines.protocol import Ending, Leave
from bot.engines.twinwin.board import GOALS, formations, legal_moves, move_top, random_board
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.finishing import finishing_moves
from bot.engines.twinwin.state import (
    SUDDEN_DEATH,
    Claim,
    Finish,
    NotMine,
    Options,
    Pace,
    Swap,
    Undo,
    WholeTurn,
    margin,
)
from bot.twinwin.computer.distances import FAR, distances
from bot.twinwin.computer.position import pack
from tests.engines.helpers import move
from tests.engines.twinwin.boards import board_of, goal
from tests.engines.twinwin.tables import BACK, BUILD, OUT, UNDO, table

PYRAMIDS_IN_PLAY = {
    "A1": ["small red"],
    "B1": ["large red", "medium red"],
    "B2": ["large blue", "small black"],
}
BURIED = [
    *("medium green", "large green", "small green", "medium black", "medium blue", "large black"),
    *("small blue", "large yellow", "small yellow", "medium yellow"),
]
BOARD = board_of(**PYRAMIDS_IN_PLAY, C3=BURIED)
"""One move from a red tree, and far from every goal of another colour."""


def on_turn(number, rule=SUDDEN_DEATH, **details):
    game = table(turns_played=number - 1, sudden_death=rule, **details)
    game.state = replace(game.state, board=BOARD)
    return game


def test_the_margin_is_one_move_on_turn_20_and_grows_each_turn():
    assert [margin(on_turn(number).state) for number in (1, 19, 20, 21, 30)] == [0, 0, 1, 2, 11]


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("seats", [2, 3])
def test_ending_a_turn_within_the_margin_wins(pace, seats):
    game = on_turn(20, holder=0, pace=pace, seats=seats).act(0, OUT, BACK)
    assert game.outcome == (Ending.WON, (0,))
    assert game.view.finish == Finish(goal("red tree"), (BUILD,))
    assert (game.view.winning_goal, game.view.winning_formation, game.clocks) == (goal("red tree"), None, {})


@pytest.mark.parametrize(("number", "rule"), [(19, SUDDEN_DEATH), (20, None), (99, None)])
def test_it_wins_nothing_before_turn_20_or_without_the_rule(number, rule):
    assert on_turn(number, rule, holder=0).act(0, OUT, BACK).outcome is None


def test_two_moves_short_is_too_far_on_turn_20_and_wins_on_turn_21():
    cover = (move("B2 B1"), move("C3 B3"))
    assert on_turn(20, holder=0).act(0, *cover).outcome is None
    assert len(on_turn(21, holder=0).act(0, *cover).view.finish.moves) == 2


def test_the_first_action_is_not_judged_so_undo_reveals_nothing():
    game = on_turn(20, holder=0).act(0, OUT)
    assert game.outcome is None
    assert game.act(0, Undo()).state.actions_left == 2


def test_a_goal_that_stands_still_wins_at_once():
    game = on_turn(20, holder=0).act(0, WholeTurn(BUILD, UNDO))
    assert (game.view.winning_formation.goal, game.view.finish) == (goal("red tree"), None)


def test_a_goal_just_drawn_counts_and_one_swapped_away_does_not():
    assert on_turn(20).act(0, OUT, Swap(0)).view.winning_goal == goal("red tree")
    assert on_turn(20, holder=0).act(0, OUT, Swap(0)).outcome is None


def test_a_rival_within_the_margin_must_wait_for_their_own_turn():
    game = on_turn(20, holder=1).act(0, OUT, BACK)
    assert (game.outcome, game.view.finish) == (None, None)
    assert Claim() not in TWIN_WIN.legal_actions(game.state, 1)
    assert game.act(1, OUT, BACK).outcome == (Ending.WON, (1,))


def test_a_turn_that_is_lost_on_time_or_left_wins_nothing():
    late = on_turn(20, holder=0).act(0, OUT).run_out("turn")
    assert (late.outcome, margin(late.state)) == (None, 2)
    left = on_turn(20, holder=0, seats=3).act(0, OUT, Leave())
    assert (left.outcome, left.state.turn, margin(left.state)) == (None, 1, 2)


def test_a_goal_built_by_the_first_action_can_be_claimed_before_the_turn_is_judged():
    assert on_turn(40, holder=1).act(0, BUILD).act(1, Claim()).outcome == (Ending.WON, (1,))
    assert on_turn(40).act(0, BUILD).act(1, NotMine()).act(0, OUT).outcome == (Ending.WON, (0,))


def test_a_last_action_that_builds_a_rivals_goal_pauses_unless_it_wins():
    assert on_turn(20, holder=1).act(0, OUT, BUILD).state.pause
    assert on_turn(40, holder=1).act(0, OUT, BUILD).outcome == (Ending.WON, (0,))


def test_until_it_begins_the_game_is_the_published_one():
    assert not Options().sudden_death
    for seed in range(20):
        random = Random(seed)
        plain, ruled = (TWIN_WIN.setup(seed, [True] * 2, Options(sudden_death=on)) for on in (False, True))
        assert (plain.sudden_death, ruled.sudden_death) == (None, SUDDEN_DEATH)
        while not plain.ending and plain.turns_played < 19:
            action = random.choice([*legal_moves(plain.board), Swap(0)])
            plain, ruled = (TWIN_WIN.apply(each, each.turn, action).state for each in (plain, ruled))
            assert replace(ruled, sudden_death=None) == plain
            assert (TWIN_WIN.stamp(ruled), TWIN_WIN.timers(ruled)) == (
                TWIN_WIN.stamp(plain),
                TWIN_WIN.timers(plain),
            )


def test_finishing_moves_build_the_goal_and_are_as_few_as_the_computers_table_says():
    random = Random(1)
    for _ in range(40):
        board = random_board(random)
        for _ in range(random.randrange(100)):
            board = move_top(board, random.choice(legal_moves(board)))
        for wanted, distance in zip(GOALS, distances(pack(board)), strict=True):
            moves = finishing_moves(board, wanted, 30)
            assert min(len(moves), FAR) == distance
            assert wanted in [each.goal for each in formations(reduce(move_top, moves, board))]
            assert finishing_moves(board, wanted, len(moves) - 1) is None
