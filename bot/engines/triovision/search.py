"""Which cards can be won, and how, without trying moves on boards."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import repeat

from bot.engines.pieces import Move
from bot.engines.triovision.board import (
    ALL_PLACEMENTS,
    COLOURS,
    EMPTY,
    PLACEMENTS,
    SPACES,
    Board,
    Card,
    Placement,
    Side,
    move_piece,
    placements,
)

# One bit for each placement lets a few ANDs test all of them at once. Each space has three such
# sets side by side in one integer: the placements whose first, second and third piece lie on it.
_WIDTH = len(ALL_PLACEMENTS)
_ROLES = [
    sum(
        1 << (role * _WIDTH + bit)
        for bit, placement in enumerate(ALL_PLACEMENTS)
        for role in range(3)
        if placement[role] == index
    )
    for index in range(len(SPACES))
]
_ON_SIDE = {side: sum(1 << ALL_PLACEMENTS.index(each) for each in PLACEMENTS[side]) for side in Side}
_ON_EITHER_SIDE = dict.fromkeys(Side, (1 << _WIDTH) - 1)

_Shift = tuple[int | None, int | None]
"""A move between a placement's three spaces, by their order; `None` is anywhere else."""


def winnable(board: Board, cards: Mapping[int, Card], mirrors: bool = False) -> list[int]:
    """The numbers of the cards that one move can win.

    That takes a placement with two pieces right and the third space right or empty. The missing
    piece is always available, because no card shows a colour more than twice.
    """
    holding = dict.fromkeys([*COLOURS, EMPTY], 0)
    for letter, roles in zip(board, _ROLES, strict=True):
        holding[letter] |= roles
    empty = holding[EMPTY]
    free_first, free_second, free_third = empty, empty >> _WIDTH, empty >> 2 * _WIDTH
    allowed = _ON_EITHER_SIDE if mirrors else _ON_SIDE
    numbers = []
    for number, (letters, side) in cards.items():
        first = holding[letters[0]]
        second = holding[letters[1]] >> _WIDTH
        third = holding[letters[2]] >> 2 * _WIDTH
        nearly = first & second & (third | free_third) | third & (first & free_second | free_first & second)
        if nearly & allowed[side]:
            numbers.append(number)
    return numbers


def fewest_moves(board: Board, card: Card, mirrors: bool = False) -> int:
    """How many moves win the card. At least one, since a piece must move."""
    found = _contents(board, None if mirrors else card.side)
    return max(1, min(map(len, map(_rearrange, found, repeat(card.letters)))))


@lru_cache(maxsize=16)  # All the cards on a table are asked about the same board.
def _contents(board: Board, side: Side | None) -> frozenset[str]:
    """What lies on the placements of one side, or of both."""
    return frozenset(
        board[first] + board[second] + board[third]
        for first, second, third in (ALL_PLACEMENTS if side is None else PLACEMENTS[side])
    )


def nearest_card(board: Board, cards: Mapping[int, Card], mirrors: bool = False) -> tuple[int, int]:
    """The number of the card that takes the fewest moves, and how many that is."""
    if numbers := winnable(board, cards, mirrors):
        return min(numbers), 1
    moves, number = min((fewest_moves(board, card, mirrors), number) for number, card in cards.items())
    return number, moves


def shortest_win(board: Board, card: Card, mirrors: bool = False) -> tuple[Move, ...]:
    placement = min(placements(card, mirrors), key=lambda each: len(_plan(board, card, each)))
    outside = [index for index in range(len(SPACES)) if index not in placement]
    moves = []
    for source, target in _plan(board, card, placement) or [(None, None)]:
        letters = COLOURS if target is None else card.letters[target]
        start = _first(board, outside, letters) if source is None else placement[source]
        end = _first(board, outside, EMPTY) if target is None else placement[target]
        moves.append(Move(SPACES[start], SPACES[end]))
        board = move_piece(board, moves[-1])
    return tuple(moves)


def _first(board: Board, indexes: list[int], letters: Iterable[str]) -> int:
    return next(index for index in indexes if board[index] in letters)


def _plan(board: Board, card: Card, placement: Placement) -> tuple[_Shift, ...]:
    first, second, third = placement
    return _rearrange(board[first] + board[second] + board[third], card.letters)


@cache  # At most 125 × 60 keys.
def _rearrange(found: str, wanted: str) -> tuple[_Shift, ...]:
    """The fewest shifts that turn three spaces' contents into the wanted ones."""
    plans = []
    for source, target in _useful_shifts(found, wanted):
        after = list(found)
        if source is not None:
            after[source] = EMPTY
        if target is not None:
            after[target] = wanted[target]
        plans.append(((source, target), *_rearrange("".join(after), wanted)))
    return min(plans, key=len, default=())


def _useful_shifts(found: str, wanted: str) -> Iterator[_Shift]:
    blockers = [index for index in range(3) if found[index] not in (EMPTY, wanted[index])]
    for source in blockers:
        yield source, None
    for target in range(3):
        if found[target] == EMPTY:
            yield from ((source, target) for source in blockers if found[source] == wanted[target])
            if found.count(wanted[target]) < 2:
                yield None, target
