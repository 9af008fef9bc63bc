"""How many moves each goal needs when nobody interferes.

That depends only on the spots of the goal's own three pyramids, so one table serves all ten goals.
"""

from array import array
from collections.abc import Iterable
from functools import cache

from bot.engines.twinwin.board import GOALS, SPACES, Goal
from bot.players.twinwin.position import DEPTHS, SPOTS, UNDO, Position, top

FAR = 12
"""Distances are exact up to here, and anything further counts as this."""

Distances = bytes
"""One for each of `GOALS`. A goal that stands has 0."""
Hand = tuple[int, ...]
"""Goals, by their place in `GOALS`."""

ALL_GOALS = range(len(GOALS))


def hand_of(goals: Iterable[Goal]) -> Hand:
    return tuple(GOALS.index(goal) for goal in goals)


@cache
def table() -> bytes:
    """The distance for each bottom, middle and top spot, found by walking back from the finished goals."""
    found = bytearray([FAR]) * SPOTS**3
    # Padded to four bytes, a whole frontier is moved by one translate and read back as integers.
    standing = b"".join(
        bytes((spot + 2, spot + 1, spot, 255))
        for space in SPACES
        for spot in range(top(space), top(space) + DEPTHS - 2)
    )
    frontier = set(array("I", standing))
    seen: set[int] = set()
    for distance in range(FAR):
        seen |= frontier
        spots = array("I", frontier).tobytes()
        for bottom, middle, upper in zip(spots[::4], spots[1::4], spots[2::4], strict=True):
            found[(bottom * SPOTS + middle) * SPOTS + upper] = distance
        if distance + 1 < FAR:
            frontier = set().union(*(array("I", spots.translate(undo)) for undo in UNDO.values())) - seen
    return bytes(found)


def distances(position: Position) -> Distances:
    known = table()
    found = []
    for large, medium, small in zip(position[::3], position[1::3], position[2::3], strict=True):
        found.append(known[(large * SPOTS + medium) * SPOTS + small])
        found.append(known[(small * SPOTS + medium) * SPOTS + large])
    return bytes(found)
