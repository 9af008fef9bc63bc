"""Search by trying moves on boards: what the engine's search is checked and timed against.

It works out the patterns' geometry by itself, so that a slip in the engine's would show.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import permutations

from bot.engines.triovision.board import EMPTY, Board, Card, Side

WORST_DEAD_END = ("Y....RBGYB.R...G", Card("GGY", Side.LEFT))
"""A board and a card that takes three moves on it. No card takes more on any board."""


@cache
def _places(side: Side, mirrors: bool) -> list[tuple[int, int, int]]:
    # With the board on the complex plane and up as +i, multiplying by i turns left.
    point = [complex(index % 4, -(index // 4)) for index in range(16)]
    turns = [1j, -1j] if mirrors else [1j if side is Side.LEFT else -1j]
    return [
        (first, second, third)
        for first, second, third in permutations(range(16), 3)
        if abs(ahead := point[second] - point[first]) == 1
        and any(point[third] == point[second] + ahead + ahead * turn for turn in turns)
    ]


def stands_on_any(boards: Iterable[Board], card: Card, mirrors: bool = False) -> bool:
    one, two, three = card.letters
    places = _places(card.side, mirrors)
    for board in boards:
        for first, second, third in places:
            if board[first] == one and board[second] == two and board[third] == three:
                return True
    return False


def boards_after_a_move(board: Board) -> Iterator[Board]:
    empty = [index for index, letter in enumerate(board) if letter == EMPTY]
    for source, letter in enumerate(board):
        if letter != EMPTY:
            lifted = board[:source] + EMPTY + board[source + 1 :]
            for target in empty:
                yield lifted[:target] + letter + lifted[target + 1 :]


def winnable(board: Board, cards: Mapping[int, Card], mirrors: bool = False) -> list[int]:
    """Makes the 64 moves once for all cards, and leaves a card at its first win."""
    boards = list(boards_after_a_move(board))
    return [number for number, card in cards.items() if stands_on_any(boards, card, mirrors)]


def fewest_moves(board: Board, card: Card, mirrors: bool = False) -> int:
    """Breadth first, visiting no board twice."""
    seen, frontier = {board}, [board]
    moves = 0
    while frontier:
        moves += 1
        reached = []
        for earlier in frontier:
            new = [after for after in boards_after_a_move(earlier) if after not in seen]
            if stands_on_any(new, card, mirrors):
                return moves
            seen.update(new)
            reached += new
        frontier = reached
    raise ValueError(f"No moves win {card} on {board}")
