"""Hints: a good turn, and the facts that explain it, found from the asker's view alone."""

from dataclasses import dataclass, replace

from bot.engines.pieces import Move
from bot.engines.twinwin.board import GOALS, Goal, move_top
from bot.engines.twinwin.state import Deed, Event, Swap, View, margin, reach
from bot.twinwin.computer import hard
from bot.twinwin.computer.distances import FAR, distances, hand_of
from bot.twinwin.computer.outlook import in_reach
from bot.twinwin.computer.position import pack

BUDGET = 20_000
"""Under a third of `hard`'s, so that a computer whose search comes next is not kept waiting."""


@dataclass(frozen=True, slots=True)
class Advice:
    moves: tuple[Move, ...]
    swap: Goal | None
    """The goal to give up, after the moves."""
    nearest: Goal
    before: int
    after: int
    """How many moves the nearest of the asker's goals needs, now and after the moves."""
    stopped: tuple[Goal, ...]
    """The others' possible goals that are within `next_reach` now, and are not after the moves."""
    left_open: tuple[Goal, ...]
    """The others' possible goals that are within `next_reach` after the moves."""
    wins: bool
    next_reach: int
    """From how many moves away the next player wins."""


def advise(view: View, seed: int) -> Advice:
    """The advice has no moves and no swap if one of the asker's goals stands already."""
    hand, start = hand_of(view.goals), pack(view.board)
    moves: list[Move] = []
    swap = None
    while view.actions_left and swap is None and all(distances(pack(view.board))[goal] for goal in hand):
        action = hard.choose(view, seed, BUDGET)
        if isinstance(action, Swap):
            swap = view.goals[action.slot]
        else:
            moves.append(action)
            history = (*view.history, Event(Deed.MOVED, view.turn, view.turns_played, action))
            view = replace(
                view, board=move_top(view.board, action), actions_left=view.actions_left - 1, history=history
            )
    end = pack(view.board)
    nearest = min(hand, key=distances(end).__getitem__)
    # A goal that stands unclaimed is nobody's.
    possible = [goal for goal, away in enumerate(distances(start)) if away and goal not in hand]
    next_reach = reach(view, 1)
    was_open, is_open = (
        [GOALS[goal] for goal in in_reach(each, next_reach) if goal in possible] for each in (start, end)
    )
    stopped = tuple(goal for goal in was_open if goal not in is_open)
    before, after = distances(start)[nearest], distances(end)[nearest]
    wins = after <= margin(view) and after < FAR
    return Advice(
        tuple(moves), swap, GOALS[nearest], before, after, stopped, tuple(is_open), wins, next_reach
    )
