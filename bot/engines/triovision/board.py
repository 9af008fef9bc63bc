"""The board, the cards, and the places where a card's pattern can lie."""

from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple

from bot.engines.pieces import Colour, Move, Space, grid

Board = str
"""Sixteen letters, row by row: a colour's initial, or `EMPTY`."""
Placement = tuple[int, int, int]
"""The indexes of the spaces under a card's first, second and third piece."""

SIZE = 4
SPACES = grid(SIZE)
INDEX = {space: index for index, space in enumerate(SPACES)}
EMPTY = "."
COLOURS = {"R": Colour.RED, "Y": Colour.YELLOW, "G": Colour.GREEN, "B": Colour.BLUE}
START: Board = ".GG.R..YR..Y.BB."


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class Card(NamedTuple):
    """Walk from the first piece to the second; the third is one step further and one to the side."""

    letters: str
    side: Side

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(COLOURS[letter] for letter in self.letters)

    @property
    def mirrored(self) -> "Card":
        return Card(self.letters, Side.LEFT if self.side is Side.RIGHT else Side.RIGHT)


def _placements(side: Side) -> tuple[Placement, ...]:
    found = []
    for (dx, dy), y, x in product([(0, -1), (1, 0), (0, 1), (-1, 0)], range(SIZE), range(SIZE)):
        # Rows count downwards, so a left turn takes (dx, dy) to (dy, -dx).
        sx, sy = (dy, -dx) if side is Side.LEFT else (-dy, dx)
        cells = [(x, y), (x + dx, y + dy), (x + 2 * dx + sx, y + 2 * dy + sy)]
        if all(0 <= coordinate < SIZE for cell in cells for coordinate in cell):
            first, second, third = (row * SIZE + column for column, row in cells)
            found.append((first, second, third))
    return tuple(found)


PLACEMENTS = {side: _placements(side) for side in Side}
ALL_PLACEMENTS = PLACEMENTS[Side.LEFT] + PLACEMENTS[Side.RIGHT]
TRIPLES = tuple("".join(letters) for letters in product(COLOURS, repeat=3) if len(set(letters)) > 1)


def shuffled_deck(random: Random) -> tuple[Card, ...]:
    """Every triple once, half of them to each side."""
    sides = random.sample(list(Side) * (len(TRIPLES) // 2), len(TRIPLES))
    return tuple(map(Card, random.sample(TRIPLES, len(TRIPLES)), sides))


def placements(card: Card, mirrors: bool) -> tuple[Placement, ...]:
    return ALL_PLACEMENTS if mirrors else PLACEMENTS[card.side]


def pieces(board: Board) -> dict[Space, Colour]:
    return {space: COLOURS[letter] for space, letter in zip(SPACES, board, strict=True) if letter != EMPTY}


def is_empty(board: Board, space: Space) -> bool:
    return board[INDEX[space]] == EMPTY


def legal_moves(board: Board) -> list[Move]:
    empty = [space for space in SPACES if is_empty(board, space)]
    return [Move(source, target) for source in pieces(board) for target in empty]


def move_piece(board: Board, move: Move) -> Board:
    letters = list(board)
    source, target = INDEX[move.source], INDEX[move.target]
    letters[source], letters[target] = EMPTY, board[source]
    return "".join(letters)


def find_pattern(board: Board, card: Card, mirrors: bool = False) -> tuple[Space, ...]:
    """The three spaces on which the card's pattern stands, or none."""
    for first, second, third in placements(card, mirrors):
        if board[first] + board[second] + board[third] == card.letters:
            return SPACES[first], SPACES[second], SPACES[third]
    return ()
