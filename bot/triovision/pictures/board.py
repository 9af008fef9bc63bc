"""The board with its pieces, and what was just done or tried on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import hypot

from PIL import Image, ImageDraw

from bot.engines.pieces import Colour, Move, Space
from bot.engines.triovision.board import INDEX, SIZE, SPACES, Board, is_empty, move_piece, pieces
from bot.engines.triovision.state import Deed, Event, View
from bot.render.canvas import Position, around, blend, lay_centred, on_background, patch
from bot.render.palette import BLUSH, GOLD, INK, IVORY, RUST, SLATE, TABLE, indexed
from bot.render.pen import CLEAR, SHADOW, Pen, lit_plate, plate, rim
from bot.render.text import lettering
from bot.triovision.pictures.cards import piece

SIDE = 364
CELL = 81
_FRAME = 32
_TILE = CELL - 4
_PIECE, _TRIED_PIECE = 62, 38


def cell_centre(space: Space) -> Position:
    row, column = divmod(INDEX[space], SIZE)
    return _FRAME + column * CELL + CELL // 2, _FRAME + row * CELL + CELL // 2


def last_try(view: View) -> Event | None:
    """The attempt that just ended, if it got as far as moving."""
    return None if view.attempt else next((event for event in view.last if event.moves), None)


def board_image(view: View) -> Image.Image:
    event = last_try(view)
    missed = event if event and event.deed is not Deed.WON else None
    accents = dict.fromkeys(event.spaces if event else (), _dashed_outline if missed else _outline)
    if chosen := chosen_piece(view):
        accents[chosen] = _picked
    standing = pieces(view.board)

    canvas = _empty_board().copy()
    for space in standing.keys() | accents.keys():
        cell = _cell(standing.get(space), accents.get(space))
        canvas.paste(cell, around(cell_centre(space), cell))
    for move in view.attempt.moves if view.attempt else event.moves if event else ():
        _draw_arrow(canvas, move, standing, tried=missed is not None)
    if missed:
        _draw_tried_pieces(canvas, view.board, missed.moves)
    return canvas


def chosen_piece(view: View) -> Space | None:
    """The piece in hand, or else the hinted one until something is moved."""
    if view.attempt and (view.attempt.picked or view.attempt.moves):
        return view.attempt.picked
    return view.hint.piece if view.hint else None


@lru_cache(maxsize=20)
def _cell(colour: Colour | None, accent: Callable[[], Image.Image] | None) -> Image.Image:
    surface = Image.new("RGB", (CELL, CELL), SLATE)
    middle = (CELL // 2, CELL // 2)
    lay_centred(surface, accent() if accent else plate(_TILE, _TILE, 9, IVORY), middle)
    if colour:
        pen = Pen(CELL, CELL)
        pen.disc((middle[0] + 2, middle[1] + 4), _PIECE / 2 - 1, SHADOW)
        lay_centred(surface, pen.sprite(), middle)
        lay_centred(surface, piece(colour, _PIECE), middle)
    return indexed(surface)


@lru_cache(maxsize=1)
def _empty_board() -> Image.Image:
    surface = on_background(plate(SIDE, SIDE, 16, SLATE), TABLE)
    for space in SPACES:
        lay_centred(surface, plate(_TILE, _TILE, 9, IVORY), cell_centre(space))
    for space in SPACES[:: SIZE + 1]:
        x, y = cell_centre(space)
        lay_centred(surface, lettering(space[0], 25, IVORY), (x, _FRAME // 2 + 1))
        lay_centred(surface, lettering(space[1], 25, IVORY), (_FRAME // 2 + 1, y))
    return indexed(surface)


def _draw_tried_pieces(canvas: Image.Image, board: Board, moves: Sequence[Move]) -> None:
    """The board is as it was, so a small piece shows where each one had been put."""
    tried = board
    for move in moves:
        tried = move_piece(tried, move)
    for space, colour in pieces(tried).items():
        if any(move.target == space for move in moves):
            x, y = cell_centre(space)
            aside = 0 if is_empty(board, space) else 21
            sprite = piece(colour, _TRIED_PIECE)
            blend(canvas, sprite, around((x + aside, y + aside), sprite))


def _outline() -> Image.Image:
    return lit_plate(CELL, CELL, 11)


def _picked() -> Image.Image:
    sprite = plate(CELL, CELL, 11, GOLD).copy()
    sprite.alpha_composite(rim(CELL, CELL, 11, INK, 4))
    return sprite


def _dashed_outline() -> Image.Image:
    pen = Pen(_TILE, _TILE)
    pen.rectangle((0, 0, _TILE, _TILE), RUST, 9)
    pen.rectangle((5, 5, _TILE - 5, _TILE - 5), BLUSH, 4)
    for gap in (17, 34.5, 52):
        pen.rectangle((gap, 0, gap + 8, _TILE), BLUSH)
        pen.rectangle((0, gap, _TILE, gap + 8), BLUSH)
    return pen.sprite()


def _draw_arrow(canvas: Image.Image, move: Move, occupied: Iterable[Space], tried: bool) -> None:
    """The arrow passes under the pieces, which must stay readable while the race goes on."""
    (x, y), (to_x, to_y) = cell_centre(move.source), cell_centre(move.target)
    mask = _arrow(abs(to_x - x), abs(to_y - y), tried).copy()
    if to_x < x:
        mask = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if to_y < y:
        mask = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    left, top = min(x, to_x) - _arrow_margin(tried), min(y, to_y) - _arrow_margin(tried)
    eraser, radius = ImageDraw.Draw(mask), _PIECE // 2 - 2
    for piece_x, piece_y in map(cell_centre, occupied):
        eraser.circle((piece_x - left, piece_y - top), radius, 0)
    with patch(canvas, (left, top), mask.size) as surface:
        surface.paste(INK, mask=mask)


def _arrow_margin(tried: bool) -> int:
    return _PIECE // 2 + 8 if tried else 14


@lru_cache(maxsize=32)
def _arrow(dx: int, dy: int, tried: bool) -> Image.Image:
    """The mask of an arrow that points right and down, and stops at the piece.

    A tried move is dotted, and starts from a ring round the piece, which is back in its place.
    """
    length, margin = hypot(dx, dy), _arrow_margin(tried)

    def along(distance: float, aside: float = 0) -> tuple[float, float]:
        return (
            margin + (distance * dx - aside * dy) / length,
            margin + (distance * dy + aside * dx) / length,
        )

    tip = length - (_TRIED_PIECE if tried else _PIECE) / 2 - 3
    neck = tip - 19
    pen = Pen(dx + 2 * margin, dy + 2 * margin)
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
