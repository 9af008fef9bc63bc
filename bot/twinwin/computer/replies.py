"""Every pair of moves from a position, judged all at once.

Each pair has one byte, its lane, in a long integer. In a set of pairs the lowest bit of each member's
lane is set. In a goal's nearness, bit `n` of a lane is set if the pair leaves the goal within `n + 1`
moves. So OR gives the nearer of two goals, AND picks out pairs, and counting bits sums over them.
"""

import sys
from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from operator import itemgetter

from bot.engines.pieces import Move
from bot.engines.twinwin.board import MOVES
from bot.twinwin.computer.distances import table
from bot.twinwin.computer.position import MAKE, SPOTS, Position, top

Pairs = int
Nearness = int

HORIZON = 8
"""Nearness tells distances apart up to here."""


def _in_order(first: Move, second: Move) -> tuple[Move, Move]:
    """Moves that share no space give the same position in either order, and share a lane."""
    apart = {first.source, first.target}.isdisjoint({second.source, second.target})
    return (second, first) if apart and MOVES.index(second) < MOVES.index(first) else (first, second)


def _needs(first: Move, second: Move) -> set[int]:
    """The spots that must be filled for the pair to be legal."""
    if second.source == first.target:
        return {top(first.source)}
    return {top(first.source), top(second.source) + (second.source == first.source)}


_PAIRS = list(dict.fromkeys(_in_order(*pair) for pair in product(MOVES, repeat=2)))
_BIT = {pair: 1 << 8 * lane for lane, pair in enumerate(_PAIRS)}
_EVERY_PAIR = sum(_BIT.values())
_SHIFTS = [MAKE[first].translate(MAKE[second]) for first, second in _PAIRS]
_NEEDING = {
    spot: sum(bit for pair, bit in _BIT.items() if spot in _needs(*pair))
    for spot in set().union(*(_needs(*pair) for pair in _PAIRS))
}
# Where each pair takes a spot, in lanes that are wide enough for an index into the distance table.
_TAKEN_TO = [
    int.from_bytes(array("I", [shift[spot] for shift in _SHIFTS]), sys.byteorder) for spot in range(SPOTS)
]
_WIDE_BYTES = len(_PAIRS) * array("I").itemsize
_AS_NEARNESS = bytes(0xFF << max(distance - 1, 0) & 0xFF for distance in range(256))


def _nearness(bottom: int, middle: int, upper: int) -> Nearness:
    indexes = (_TAKEN_TO[bottom] * SPOTS + _TAKEN_TO[middle]) * SPOTS + _TAKEN_TO[upper]
    look_up = itemgetter(*array("I", indexes.to_bytes(_WIDE_BYTES, sys.byteorder)))
    return int.from_bytes(bytes(look_up(table())).translate(_AS_NEARNESS), "little")


@lru_cache(maxsize=8192)  # A move leaves most colours as they were.
def _tree_and_nest(spots: bytes) -> tuple[Nearness, Nearness]:
    return _nearness(*spots), _nearness(*spots[::-1])


def pair_of(first: Move, second: Move) -> Pairs:
    return _BIT[_in_order(first, second)]


def within(nearness: Nearness, moves: int) -> Pairs:
    return nearness >> moves - 1 & _EVERY_PAIR if moves <= HORIZON else _EVERY_PAIR


def total(nearness: Nearness, pairs: Pairs) -> int:
    """By how many moves the goal is nearer than the horizon, summed over the pairs."""
    return (nearness & pairs * 0xFF).bit_count()


class Replies:
    """What the next whole turn of moves can do to each goal."""

    __slots__ = ("legal", "nearness", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.legal = _EVERY_PAIR
        for spot, pairs in _NEEDING.items():
            if spot not in position:
                self.legal &= ~pairs
        self.nearness: list[Nearness] = []
        for start in range(0, len(position), 3):
            self.nearness += _tree_and_nest(position[start : start + 3])

    def nearest(self, goals: Iterable[int]) -> Nearness:
        nearness = 0
        for goal in goals:
            nearness |= self.nearness[goal]
        return nearness

    def ends(self, pairs: Pairs) -> list[Position]:
        lanes = pairs.to_bytes(len(_PAIRS), "little")
        return [
            self.position.translate(shift) for shift, chosen in zip(_SHIFTS, lanes, strict=True) if chosen
        ]
