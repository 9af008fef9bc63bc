"""The board with its pieces, and what was just done or tried on it."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from PIL import Image

from bot.engines.pieces import Move, Space
from bot.engines.triovision.board import INDEX, SIZE, SPACES, Board, is_empty, move_piece, pieces
from bot.engines.triovision.state import Deed, Event, View
from bot.render.canvas import Position, backed, lay_centred
from bot.render.palette import BLUSH, GLOW, GOLD, INK, IVORY, RUST, SLATE, TABLE, indexed
from bot.render.pen import CLEAR, Pen, plate, rim
from bot.render.text import lettering
from bot.render.triovision.cards import piece

SIDE = 364
CELL = 81
_FRAME = 32
_TILE = CELL - 4
_PIECE, _TRIED_PIECE = 62, 38
_ARROW_MARGIN = 40


def cell_centre(space: Space) -> Position:
    row, column = divmod(INDEX[space], SIZE)
    return _FRAME + column * CELL + CELL // 2, _FRAME + row * CELL + CELL // 2


def last_try(view: View) -> Event | None:
    """The attempt that just ended, if it got as far as moving."""
    return None if view.attempt else next((event for event in view.last if event.moves), None)


def board_image(view: View) -> Image.Image:
    surface = _empty_board().copy()
    event = last_try(view)
    missed = event if event and event.deed is not Deed.WON else None
    chosen = view.attempt.picked if view.attempt else None
    chosen = chosen or (view.hint.piece if view.hint and not (view.attempt and view.attempt.moves) else None)

    for space in event.spaces if event else ():
        lay_centred(surface, _dashed_outline() if missed else _outline(), cell_centre(space))
    if chosen:
        lay_centred(surface, _picked(), cell_centre(chosen))
    for move in view.attempt.moves if view.attempt else event.moves if event else ():
        _lay_arrow(surface, move, tried=missed is not None)
    for space, colour in pieces(view.board).items():
        lay_centred(surface, piece(colour, _PIECE), cell_centre(space))
    if missed:
        _lay_tried_pieces(surface, view.board, missed.moves)
    return indexed(surface)


@lru_cache(maxsize=1)
def _empty_board() -> Image.Image:
    surface = backed(plate(SIDE, SIDE, 16, SLATE), TABLE)
    for space in SPACES:
        lay_centred(surface, plate(_TILE, _TILE, 9, IVORY), cell_centre(space))
    for space in SPACES[:: SIZE + 1]:
        x, y = cell_centre(space)
        lay_centred(surface, lettering(space[0], 25, IVORY), (x, _FRAME // 2 + 1))
        lay_centred(surface, lettering(space[1], 25, IVORY), (_FRAME // 2 + 1, y))
    return surface


def _lay_tried_pieces(surface: Image.Image, board: Board, moves: Sequence[Move]) -> None:
    """The board is as it was, so a small piece shows where each one had been put."""
    tried = board
    for move in moves:
        tried = move_piece(tried, move)
    for space, colour in pieces(tried).items():
        if any(move.target == space for move in moves):
            x, y = cell_centre(space)
            aside = 0 if is_empty(board, space) else 22
            lay_centred(surface, piece(colour, _TRIED_PIECE), (x + aside, y + aside))


@lru_cache(maxsize=1)
def _outline() -> Image.Image:
    sprite = plate(CELL, CELL, 11, GLOW).copy()
    sprite.alpha_composite(rim(CELL, CELL, 11, GOLD, 6))
    return sprite


@lru_cache(maxsize=1)
def _picked() -> Image.Image:
    sprite = plate(CELL, CELL, 11, GOLD).copy()
    sprite.alpha_composite(rim(CELL, CELL, 11, INK, 4))
    return sprite


@lru_cache(maxsize=1)
def _dashed_outline() -> Image.Image:
    pen = Pen(_TILE, _TILE)
    pen.rectangle((0, 0, _TILE, _TILE), RUST, 9)
    pen.rectangle((5, 5, _TILE - 5, _TILE - 5), BLUSH, 4)
    for gap in (17, 34.5, 52):
        pen.rectangle((gap, 0, gap + 8, _TILE), BLUSH)
        pen.rectangle((0, gap, _TILE, gap + 8), BLUSH)
    return pen.sprite()


def _lay_arrow(surface: Image.Image, move: Move, tried: bool) -> None:
    (x, y), (to_x, to_y) = cell_centre(move.source), cell_centre(move.target)
    mask = _arrow(abs(to_x - x), abs(to_y - y), tried)
    if to_x < x:
        mask = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if to_y < y:
        mask = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    surface.paste(INK, (min(x, to_x) - _ARROW_MARGIN, min(y, to_y) - _ARROW_MARGIN), mask)


@lru_cache(maxsize=32)
def _arrow(dx: int, dy: int, tried: bool) -> Image.Image:
    """The mask of an arrow that points right and down, and stops at the piece.

    A tried move is dotted, and starts from a ring round the piece, which is back in its place.
    """
    length = hypot(dx, dy)

    def along(distance: float, aside: float = 0) -> tuple[float, float]:
        return (
            _ARROW_MARGIN + (distance * dx - aside * dy) / length,
            _ARROW_MARGIN + (distance * dy + aside * dx) / length,
        )

    tip = length - (_TRIED_PIECE if tried else _PIECE) / 2 - 3
    neck = tip - 19
    pen = Pen(dx + 2 * _ARROW_MARGIN, dy + 2 * _ARROW_MARGIN)
    if tried:
        pen.disc(along(0), _PIECE / 2 + 7, INK)
        pen.disc(along(0), _PIECE / 2 + 3, CLEAR)
        for distance in range(round(neck) - 8, _PIECE // 2 + 6, -12):
            pen.disc(along(distance), 4, INK)
    else:
        pen.line([along(0), along(neck)], INK, 7)
        pen.disc(along(0), 10, INK)
        pen.disc(along(0), 5, CLEAR)
    pen.polygon([along(tip), along(neck, 11), along(neck, -11)], INK, grow=1.5)
    return pen.sprite().getchannel("A")
