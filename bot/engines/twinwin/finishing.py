"""The fewest moves that would build a goal if nobody interfered. Sudden death is judged by them."""

from functools import cache

from bot.engines.pieces import Move, Space
from bot.engines.twinwin.board import MOVES, SPACES, Board, Goal

Spots = tuple[tuple[Space, int], ...]
"""For each of a goal's pyramids from the bottom up: its space, and how many pyramids cover it."""


def finishing_moves(board: Board, goal: Goal, most: int) -> tuple[Move, ...] | None:
    """One shortest way to build the goal, or None if it needs more than `most` moves."""
    spots = tuple(
        (space, stack[::-1].index(pyramid))
        for pyramid in goal.pyramids
        for space, stack in zip(SPACES, board, strict=True)
        if pyramid in stack
    )
    too_few: dict[Spots, int] = {}
    ways = (_search(spots, length, too_few) for length in range(most + 1))
    return next((way for way in ways if way is not None), None)


def _search(spots: Spots, moves_left: int, too_few: dict[Spots, int]) -> tuple[Move, ...] | None:
    """`too_few` remembers for each position the most moves that have failed to build the goal."""
    space, covers = spots[-1]
    if spots == ((space, covers + 2), (space, covers + 1), (space, covers)):
        return ()
    if spots not in too_few:
        too_few[spots] = max(_at_least(spots) - 1, 0)
    if moves_left <= too_few[spots]:
        return None
    # A move from any other stack could only cover the goal's pyramids.
    sources = {space for space, _ in spots}
    for move in MOVES:
        if move.source in sources:
            rest = _search(_after(spots, move), moves_left - 1, too_few)
            if rest is not None:
                return move, *rest
    too_few[spots] = moves_left
    return None


def _after(spots: Spots, move: Move) -> Spots:
    return tuple(
        (move.target, 0)
        if (space, covers) == (move.source, 0)
        else (space, covers + (space == move.target) - (space == move.source))
        for space, covers in spots
    )


def _at_least(spots: Spots) -> int:
    """Each pyramid in the way must move, and the goal's own three must meet on one space."""
    deepest = dict(sorted(spots))
    in_the_way = sum(deepest.values()) + len(deepest) - len(spots)
    return in_the_way + _moves_to_meet(tuple(space for space, _ in spots))


@cache
def _moves_to_meet(spaces: tuple[Space, ...]) -> int:
    return min(sum(_moves_between(space, target) for space in spaces) for target in SPACES)


@cache
def _moves_between(source: Space, target: Space) -> int:
    reached, moves = {source}, 0
    while target not in reached:
        reached, moves = {move.target for move in MOVES if move.source in reached}, moves + 1
    return moves
