"""Pyramids, the stacks they form, and the ways they move."""

from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.engines.pieces import Colour, Move, Space, grid
from bot.engines.protocol import with_item


class Size(StrEnum):
    LARGE = "large"
    MEDIUM = "medium"
    SMALL = "small"


class Shape(StrEnum):
    TREE = "tree"
    NEST = "nest"


class Pyramid(NamedTuple):
    size: Size
    colour: Colour


class Goal(NamedTuple):
    colour: Colour
    shape: Shape

    @property
    def pyramids(self) -> tuple[Pyramid, ...]:
        """The three pyramids from the bottom up."""
        tree = tuple(Pyramid(size, self.colour) for size in Size)
        return tree if self.shape is Shape.TREE else tree[::-1]


class Formation(NamedTuple):
    """A goal that stands on the board, whether or not anybody holds it."""

    goal: Goal
    space: Space
    height: int
    """How many pyramids lie under it."""


Stack = tuple[Pyramid, ...]
"""Pyramids from the bottom up."""
Board = tuple[Stack, ...]
"""One stack for each of `SPACES`."""

SPACES = grid(3)
INDEX = {space: index for index, space in enumerate(SPACES)}
CENTRE = "B2"
RING = ("A1", "B1", "C1", "C2", "C3", "B3", "A3", "A2")
EDGES = RING[1::2]
STARTING_SPACES = ("A1", "C1", "B2", "A3", "C3")
MOVES = (
    *(Move(source, target) for source, target in zip(RING, (*RING[1:], RING[0]), strict=True)),
    *(Move(edge, CENTRE) for edge in EDGES),
    *(Move(CENTRE, edge) for edge in EDGES),
)
GOALS = tuple(Goal(colour, shape) for colour in Colour for shape in Shape)
_GOAL_BUILT_BY = {goal.pyramids: goal for goal in GOALS}


def random_board(random: Random) -> Board:
    """Five trees, each of three colours. Shuffling until they fit makes every such set-up equally likely."""
    while True:
        layers = [random.sample(list(Colour), len(Colour)) for _ in Size]
        trees = list(zip(*layers, strict=True))
        if all(len(set(colours)) == len(Size) for colours in trees):
            colours_on = dict(zip(STARTING_SPACES, trees, strict=True))
            return tuple(tuple(map(Pyramid, Size, colours_on.get(space, ()))) for space in SPACES)


def legal_moves(board: Board) -> tuple[Move, ...]:
    return tuple(move for move in MOVES if board[INDEX[move.source]])


def move_top(board: Board, move: Move) -> Board:
    source, target = INDEX[move.source], INDEX[move.target]
    lifted = with_item(board, source, board[source][:-1])
    return with_item(lifted, target, (*board[target], board[source][-1]))


@lru_cache(maxsize=64)  # The rules and every seat's view ask about the same board.
def formations(board: Board) -> tuple[Formation, ...]:
    return tuple(
        Formation(goal, space, height)
        for space, stack in zip(SPACES, board, strict=True)
        for height in range(len(stack) - 2)
        if (goal := _GOAL_BUILT_BY.get(stack[height : height + 3]))
    )
