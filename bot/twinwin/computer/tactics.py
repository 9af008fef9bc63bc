"""Exact answers about one turn, for somebody who knows every hand: how it wins, and how it stays safe."""

from collections.abc import Iterator

from bot.engines.pieces import Move
from bot.engines.twinwin.state import ACTIONS_PER_TURN
from bot.twinwin.computer.distances import FAR, Hand, distances
from bot.twinwin.computer.position import Position, steps

Moves = tuple[Move, ...]


def away(position: Position, goals: Hand) -> int:
    """How many moves the nearest of any number of goals needs."""
    known = distances(position)
    return min((known[goal] for goal in goals), default=FAR)


def winning_moves(
    position: Position, hand: Hand, others: Hand, actions: int, margin: int
) -> tuple[Moves, int] | None:
    """The fewest moves that build one of these goals or end the turn within the margin, and that goal.

    Two moves do not count if one of the `others` stands after the first, since its holder would claim it.
    """
    margin = min(margin, FAR - 1)  # A goal at `FAR` may be any distance further off.
    if not 0 < away(position, hand) <= actions + margin:
        return None
    for move, after in sorted(steps(position), key=lambda step: away(step[1], hand)):
        if away(after, hand) <= (margin if actions == 1 else 0):
            return (move,), min(hand, key=distances(after).__getitem__)
        if actions > 1 and away(after, others) and (rest := winning_moves(after, hand, others, 1, margin)):
            return (move, *rest[0]), rest[1]
    return None


def safe_turns(
    position: Position, stoppers: Hand, next_hand: Hand, next_reach: int = ACTIONS_PER_TURN
) -> Iterator[tuple[Moves, Position]]:
    """The moves after which the next player is over a turn from a win, with the position that they leave.

    None of the `stoppers` may stand after any of them. A single move leaves an action for a swap.
    """
    for first, midway in steps(position):
        if away(midway, stoppers):
            ends = [((first,), midway), *(((first, second), end) for second, end in steps(midway))]
            for moves, end in ends:
                if away(end, next_hand) > next_reach and away(end, stoppers):
                    yield moves, end
