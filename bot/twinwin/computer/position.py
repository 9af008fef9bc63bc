"""A board packed for searching.

Each pyramid is one byte, its spot: its space and how many pyramids cover it. A move changes each spot
without regard to the others, so making a move is one `bytes.translate`.
"""

from collections.abc import Iterator

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import INDEX, MOVES, SPACES, Board, Pyramid, Size

Position = bytes
"""Each colour's large, medium and small pyramid, as `space * DEPTHS + depth`."""

PYRAMIDS = tuple(Pyramid(size, colour) for colour in Colour for size in Size)
DEPTHS = len(PYRAMIDS)
SPOTS = len(SPACES) * DEPTHS


def pack(board: Board) -> Position:
    spots = {
        pyramid: space * DEPTHS + depth
        for space, stack in enumerate(board)
        for depth, pyramid in enumerate(reversed(stack))
    }
    return bytes(spots[pyramid] for pyramid in PYRAMIDS)


def unpack(position: Position) -> Board:
    lowest_first = sorted(zip(position, PYRAMIDS, strict=True), reverse=True)
    return tuple(
        tuple(pyramid for spot, pyramid in lowest_first if spot // DEPTHS == space)
        for space in range(len(SPACES))
    )


def top(space: str) -> int:
    """The spot of a stack's top pyramid."""
    return INDEX[space] * DEPTHS


def _shift(source: str, target: str) -> bytes:
    spots = bytearray(range(256))
    for depth in range(1, DEPTHS):
        spots[top(source) + depth] -= 1
        spots[top(target) + depth - 1] += 1
    spots[top(source)] = top(target)
    return bytes(spots)


MAKE = {move: _shift(move.source, move.target) for move in MOVES}
UNDO = {move: _shift(move.target, move.source) for move in MOVES}
_STEPS = tuple((move, top(move.source), MAKE[move]) for move in MOVES)


def steps(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each legal move, with the position after it."""
    return ((move, position.translate(shift)) for move, source, shift in _STEPS if source in position)


def plans(position: Position, actions: int) -> Iterator[tuple[Move, Position, Position]]:
    """Each way to spend the actions on moves: the first move, the position after it, and the last one."""
    for move, midway in steps(position):
        if actions == 1:
            yield move, midway, midway
        else:
            yield from ((move, midway, end) for _, end in steps(midway))


def spots_of(position: Position, goal: int) -> bytes:
    """Where the pyramids of one of `GOALS` lie, from its bottom up."""
    colour, nest = divmod(goal, 2)
    spots = position[3 * colour : 3 * colour + 3]
    return spots[::-1] if nest else spots
