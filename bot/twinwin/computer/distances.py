"""How many moves each goal needs when nobody interferes.

That depends only on the spots of the goal's own three pyramids, so one table serves all ten goals.
"""

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.engines.twinwin.board import GOALS, SPACES, Goal
from bot.twinwin.computer.position import DEPTHS, SPOTS, UNDO, Position, top

FAR = 12
"""Distances are exact up to this number, and any greater one counts as this."""

Distances = bytes
"""The moves that each of `GOALS` needs. A goal that stands needs 0."""
Hand = tuple[int, ...]
"""Goals, by their place in `GOALS`."""

ALL_GOALS = range(len(GOALS))


def hand_of(goals: Iterable[Goal]) -> Hand:
    return tuple(GOALS.index(goal) for goal in goals)


@cache
def table() -> bytes:
    """The distance for each bottom, middle and top spot, found by walking back from the finished goals."""
    found = bytearray([FAR]) * SPOTS**3
    finished = [_finished(top(space) + covers) for space in SPACES for covers in range(DEPTHS - 2)]
    reached = seen = set(finished)
    frontier = {_finished(top(space)) for space in SPACES}
    for distance in range(FAR):
        if distance:
            # A whole frontier is moved by one translate, and read back four bytes at a time.
            spots = array("I", frontier).tobytes()
            frontier = set().union(*(array("I", spots.translate(undo)) for undo in UNDO.values())) - seen
            reached, seen = frontier, seen | frontier
        spots = array("I", reached).tobytes()
        for bottom, middle, upper in zip(spots[::4], spots[1::4], spots[2::4], strict=True):
            found[(bottom * SPOTS + middle) * SPOTS + upper] = distance
    return bytes(found)


def _finished(upper: int) -> int:
    """A standing goal's three spots, and a byte that no move changes."""
    return array("I", bytes((upper + 2, upper + 1, upper, SPOTS)))[0]


@lru_cache(maxsize=4096)  # A search reaches most positions in several ways.
def distances(position: Position) -> Distances:
    known = table()
    found = []
    for large, medium, small in zip(position[::3], position[1::3], position[2::3], strict=True):
        found.append(known[(large * SPOTS + medium) * SPOTS + small])
        found.append(known[(small * SPOTS + medium) * SPOTS + large])
    return bytes(found)


def nearest(position: Position, hand: Hand) -> int:
    away = distances(position)
    return min(away[hand[0]], away[hand[1]])
