"""How a rival chooses a turn. The same model explains their past turns and predicts their next."""

from enum import IntEnum, auto
from typing import NamedTuple

from bot.engines.twinwin.state import ACTIONS_PER_TURN
from bot.twinwin.computer.distances import ALL_GOALS, Hand, distances
from bot.twinwin.computer.replies import HORIZON, Pairs, Replies, within

DETOUR = 0.15
"""How much less likely a turn is if it leaves their goal one move further off than the best."""


class Style(IntEnum):
    CARELESS = auto()
    """Looks only at their own goals."""
    CAUTIOUS = auto()
    """Leaves no goal within reach, since any might be ours."""
    KNOWING = auto()
    """Has worked out our goals, and guards those."""


class Guess(NamedTuple):
    hand: Hand
    style: Style


class Choice(NamedTuple):
    """Pairs of moves that look alike to the rival."""

    pairs: Pairs
    distance: int
    """How far they leave the rival's nearer goal."""
    chance: float
    """The chance of each single pair."""


def choices(replies: Replies, guess: Guess, ours: Hand, our_reach: int) -> tuple[Choice, Choice]:
    """The best and second-best turns of a player who wants a goal near and, by their style, ours far."""
    hand, style = guess
    away = distances(replies.position)
    allowed = replies.legal
    if style is not Style.CARELESS:
        feared = ours if style is Style.KNOWING else ALL_GOALS
        # A goal that stands unclaimed is nobody's, so it is no danger.
        danger = replies.nearest([goal for goal in feared if away[goal] and goal not in hand])
        allowed = allowed & ~within(danger, our_reach) or allowed
    nearness = replies.nearest(hand)
    distance = min(max(min(away[hand[0]], away[hand[1]]) - ACTIONS_PER_TURN, 1), HORIZON + 1)
    while not (best := within(nearness, distance) & allowed):
        distance += 1
    second = within(nearness, distance + 1) & allowed & ~best
    chance = 1 / (best.bit_count() + DETOUR * second.bit_count())
    return Choice(best, distance, chance), Choice(second, distance + 1, chance * DETOUR)
