"""How many moves each goal needs when nobody interferes.

That depends only on the spots of the goal's own three pyramids, so one table serves all ten goals.
"""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from bot.engines.twinwin.board import GOALS, Goal
from bot.twinwin.computer.position import SPOTS, Position

FAR = 12
"""Distances are exact up to this number, and any greater one counts as this."""
TABLE_FILE = Path(__file__).with_name("distances.zlib")
"""Written by `support/distance_table.py`. Working it out would delay each new worker's first search."""

Distances = bytes
"""The moves that each of `GOALS` needs. A goal that stands needs 0."""
Hand = tuple[int, ...]
"""Goals, by their place in `GOALS`."""

ALL_GOALS = range(len(GOALS))


def hand_of(goals: Iterable[Goal]) -> Hand:
    return tuple(GOALS.index(goal) for goal in goals)


@cache
def table() -> bytes:
    """The distance for each bottom, middle and top spot."""
    return zlib.decompress(TABLE_FILE.read_bytes())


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
