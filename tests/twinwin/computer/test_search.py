"""The packed board, the distance table and the replies, each held against the engine."""

from random import Random

import pytest

from bot.engines.twinwin.board import GOALS, formations, legal_moves, move_top, random_board
from bot.twinwin.computer.distances import ALL_GOALS, FAR, distances
from bot.twinwin.computer.position import UNDO, pack, spots_of, steps
from bot.twinwin.computer.replies import HORIZON, Replies, pair_of, total, within


def boards(seed, count):
    """A walk that often heads for a goal, so that it meets formations as well as tall stacks."""
    random = Random(seed)
    board, wanted = random_board(random), random.choice(ALL_GOALS)
    for _ in range(count):
        yield board
        following = [move_top(board, move) for move in legal_moves(board)]
        random.shuffle(following)
        heads_for_goal = random.random() < 0.7
        board = min(following, key=lambda each: heads_for_goal and distances(pack(each))[wanted])


def test_packed_moves_match_the_engine_and_can_be_taken_back():
    for board in boards(0, 300):
        after = dict(steps(pack(board)))
        assert after == {move: pack(move_top(board, move)) for move in legal_moves(board)}
        assert all(position.translate(UNDO[move]) == pack(board) for move, position in after.items())


@pytest.mark.parametrize("seed", range(5))
def test_distance_is_zero_for_a_formation_and_otherwise_one_more_than_after_the_best_move(seed):
    met = set()
    for board in boards(seed, 150):
        standing = {formation.goal for formation in formations(board)}
        following = [distances(pack(move_top(board, move))) for move in legal_moves(board)]
        for goal, distance in enumerate(distances(pack(board))):
            best = min(FAR, 1 + min(away[goal] for away in following))
            assert distance == (0 if GOALS[goal] in standing else best)
            met.add(distance)
    assert met >= set(range(10))


def test_a_goals_spots_are_listed_from_its_bottom_up():
    standing = [
        (board, each.goal) for seed in range(8) for board in boards(seed, 40) for each in formations(board)
    ]
    assert len({goal.shape for _, goal in standing}) == 2
    for board, goal in standing:
        bottom, middle, upper = spots_of(pack(board), GOALS.index(goal))
        assert bottom == middle + 1 == upper + 2


def test_replies_judge_every_legal_pair_of_moves_as_playing_it_would():
    for board in list(boards(1, 120))[::10]:
        replies, legal = Replies(pack(board)), 0
        for first in legal_moves(board):
            midway = move_top(board, first)
            for second in legal_moves(midway):
                pair, end = pair_of(first, second), pack(move_top(midway, second))
                legal |= pair
                assert replies.ends(pair) == [end]
                for nearness, distance in zip(replies.nearness, distances(end), strict=True):
                    assert bool(within(nearness, 2) & pair) == (distance <= 2)
                    assert total(nearness, pair) == min(HORIZON, max(0, HORIZON + 1 - distance))
        assert replies.legal == legal
