"""The easy and medium levels, which look no further than their own turn."""

from random import Random

from bot.engines.pieces import Move
from bot.engines.twinwin.state import ACTIONS_PER_TURN, View, margin
from bot.twinwin.computer.distances import ALL_GOALS, distances, hand_of
from bot.twinwin.computer.position import DEPTHS, Position, pack, plans, spots_of, steps

MISTAKE_CHANCE = 0.3
"""How often `easy` plays a second-best move."""


def easy(view: View, random: Random) -> Move:
    """One move at a time toward a goal, with no thought for what the others are building."""
    hand = hand_of(view.goals)
    start = pack(view.board)
    after = {move: distances(position) for move, position in steps(start)}
    nearest = {move: min(away[goal] for goal in hand) for move, away in after.items()}
    best = min(nearest.values())
    moves = [move for move in after if nearest[move] == best]
    if best > margin(view) and random.random() < MISTAKE_CHANCE:
        moves = [move for move in after if nearest[move] == best + 1] or moves
    # Even a beginner avoids completing a formation that may be a rival's.
    standing = distances(start).count(0)
    return random.choice([move for move in moves if after[move].count(0) <= standing] or moves)


def medium(view: View, random: Random) -> Move:
    """The turn that brings its goals nearest, of those that hand over the fewest obvious wins."""
    hand = hand_of(view.goals)
    start = pack(view.board)
    before = distances(start)
    # A goal that stands unclaimed is nobody's.
    others = [goal for goal in ALL_GOALS if goal not in hand and before[goal]]
    own_margin, next_margin = margin(view), margin(view, 1)

    def faults(plan: tuple[Move, Position, Position]) -> tuple[float, ...]:
        _, midway, end = plan
        meanwhile, away = distances(midway), distances(end)
        if any(meanwhile[goal] == 0 for goal in hand):
            return (-2,)
        if (nearest := min(away[goal] for goal in hand)) <= own_margin:
            return -1, meanwhile.count(0), nearest
        gifts = sum(meanwhile[goal] == 0 or _obvious(end, away[goal] - next_margin, goal) for goal in others)
        return gifts, *sorted(away[goal] for goal in hand), random.random()

    return min(plans(start, view.actions_left), key=faults)[0]


def _obvious(position: Position, moves_to_win: int, goal: int) -> bool:
    """One move wins with the goal, or two do and its first two pyramids are stacked already."""
    if moves_to_win != ACTIONS_PER_TURN:
        return moves_to_win < ACTIONS_PER_TURN
    bottom, middle, _ = spots_of(position, goal)
    return bottom == middle + 1 and bottom % DEPTHS > 0
