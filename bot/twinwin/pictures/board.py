"""The nine spaces, the ways between them, and the stacks on them."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.engines.pieces import Colour, Move, Space
from bot.engines.protocol import Seat
from bot.engines.twinwin.board import CENTRE, INDEX, MOVES, SPACES, Board, Formation, Stack
from bot.engines.twinwin.state import View
from bot.render.canvas import Position, around, blank, lay, on_background
from bot.render.chips import ChipStyle
from bot.render.palette import (
    EDGE,
    GLOW,
    GOLD,
    INK,
    IVORY,
    MIST,
    PAINTS,
    PALETTE,
    RGB,
    SAND,
    TABLE,
    UMBER,
    indexed,
)
from bot.render.pen import Pen, Point, lit_plate, plate, rim
from bot.render.text import lettering, write
from bot.twinwin.pictures.pyramids import SHADOW_DEPTH, lay_stack, room_needed, stack_sprite, style_for
from bot.words.catalogue import Catalogue

MARGIN = 16
TOP = 72
GUTTER = 38
TILE_WIDTH, TILE_HEIGHT = 204, 192
HEIGHT = TOP + 3 * TILE_HEIGHT + 2 * GUTTER + MARGIN
LOW_TILE_HEIGHT = 148
"""The tile height while a game runs, so that the board and its buttons fit a phone together."""
_RADIUS = 16
_FLOOR, _HEADROOM = 16, 8
_LOWEST_ROW = 88
_NAME_HEIGHT = 42
_ARROW_SIDE = 72

Rows = tuple[int, ...]
"""The height of each row."""


def board_canvas(view: View, say: Catalogue, tile_height: int, better: Sequence[Move]) -> Image.Image:
    """The board, with room for a heading. Its arrows show the `better` moves, or else the last turn."""
    rows = row_heights(view.board, tile_height)
    canvas = _empty_board(rows).copy()
    standing = [view.winning_formation] if view.winning_formation else view.formations
    for space, stack in zip(SPACES, view.board, strict=True):
        if formations := [formation for formation in standing if formation.space == space]:
            _draw_formations(canvas, rows, stack, formations, say)
        elif stack:
            _draw_stack(canvas, rows, space, stack)
    moves = better or [event.move for event in view.last_turn if event.move]
    for move, heads in {move: number for number, move in enumerate(moves, 1)}.items():
        left, top = (middle - _ARROW_SIDE // 2 for middle in arrow_centre(rows, move))
        under = canvas.crop((left, top, left + _ARROW_SIDE, top + _ARROW_SIDE)).tobytes("raw", "P")
        canvas.paste(_arrow_on(under, _direction(move), heads, bool(better)), (left, top))
    return canvas


def row_heights(board: Board, tile_height: int = TILE_HEIGHT) -> Rows:
    """Equal rows, unless a tall stack must borrow from the others. At full height their sum never changes."""
    tallest = [max(map(len, board[start : start + 3])) for start in (0, 3, 6)]
    needs = [max(_LOWEST_ROW, room_needed(pyramids) + _FLOOR + _HEADROOM) for pyramids in tallest]
    heights, left = [0, 0, 0], 3 * tile_height
    for served, row in enumerate(sorted(range(3), key=lambda row: -needs[row])):
        heights[row] = max(needs[row], left // (3 - served))
        left -= heights[row]
    return tuple(heights)


def tile_box(rows: Rows, space: Space) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    row, column = divmod(INDEX[space], 3)
    return (
        MARGIN + column * (TILE_WIDTH + GUTTER),
        TOP + sum(rows[:row]) + row * GUTTER,
        TILE_WIDTH,
        rows[row],
    )


def arrow_centre(rows: Rows, move: Move) -> Position:
    left, top, width, height = tile_box(rows, move.source)
    dx, dy = _direction(move)
    # Where there is a way back, each arrow keeps to its own side.
    aside = (min(32, height // 4) if dx else 32) if CENTRE in (move.source, move.target) else 0
    return (
        left + width // 2 + dx * (width + GUTTER) // 2 + dy * aside,
        top + height // 2 + dy * (height + GUTTER) // 2 - dx * aside,
    )


def _direction(move: Move) -> Position:
    (source_row, source_column), (row, column) = divmod(INDEX[move.source], 3), divmod(INDEX[move.target], 3)
    return column - source_column, row - source_row


@lru_cache(maxsize=4)  # Each takes half a megabyte.
def _empty_board(rows: Rows) -> Image.Image:
    canvas = blank(HEIGHT - 3 * TILE_HEIGHT + sum(rows))
    for space in SPACES:
        left, top, _, height = tile_box(rows, space)
        canvas.paste(_plain_tile(height), (left, top))
        _write_name(canvas, space, (left, top), IVORY)
    for move in MOVES:
        arrow = _way_arrow(_direction(move))
        canvas.paste(arrow, around(arrow_centre(rows, move), arrow))
    return canvas


@lru_cache(maxsize=32)
def _plain_tile(height: int) -> Image.Image:
    surface = on_background(plate(TILE_WIDTH, height, _RADIUS, IVORY, EDGE), TABLE)
    lay(surface, rim(TILE_WIDTH - 10, height - 14, _RADIUS - 5, SAND, 2), (5, 5))
    return indexed(surface)


def _write_name(canvas: Image.Image, space: Space, corner: Position, background: RGB) -> None:
    write(canvas, space, (corner[0] + 14, corner[1] + 26), 28, UMBER, on=background, align="left")


def _draw_stack(canvas: Image.Image, rows: Rows, space: Space, stack: Stack) -> None:
    left, top, width, height = tile_box(rows, space)
    sprite = stack_sprite(stack, style_for(stack, height - _FLOOR - _HEADROOM))
    above = height - _FLOOR + SHADOW_DEPTH - sprite.height
    canvas.paste(sprite, (left + (width - sprite.width) // 2, top + above))
    if above < _NAME_HEIGHT:
        # The stack's opaque background has covered the space's name.
        _write_name(canvas, space, (left, top), IVORY)


def _draw_formations(
    canvas: Image.Image,
    rows: Rows,
    stack: Stack,
    formations: Sequence[Formation],
    say: Catalogue,
) -> None:
    """Light the space up, name the formation and put its three pyramids in brackets."""
    left, top, width, height = tile_box(rows, formations[0].space)
    surface = on_background(lit_plate(width, height, _RADIUS), TABLE)
    style = style_for(stack, height - _FLOOR - _HEADROOM)
    lay_stack(surface, stack, (width // 2, height - _FLOOR), style)
    for formation in formations:
        foot = height - _FLOOR - formation.height * style.pitch
        brackets = _brackets(min(3 * style.pitch - 4, foot - _NAME_HEIGHT))
        lay(surface, brackets, (0, foot - brackets.height))
    shapes = {formation.goal.shape for formation in formations}
    if len(shapes) == 1:
        name = lettering(say(f"shape-{shapes.pop()}"), 23, INK, 56)
        lay(surface, name, (width - 13 - name.width, 10))
    canvas.paste(indexed(surface), (left, top))
    _write_name(canvas, formations[0].space, (left, top), GLOW)


@lru_cache(maxsize=8)
def _brackets(height: int) -> Image.Image:
    pen = Pen(TILE_WIDTH, height)
    for spine, tips in [(16, 23), (TILE_WIDTH - 16, TILE_WIDTH - 23)]:
        pen.line([(tips, 2), (spine, 2), (spine, height - 2), (tips, height - 2)], INK, 4)
    return pen.sprite()


def _turned(points: Sequence[Point], direction: Position, middle: float) -> list[Point]:
    """A shape that points right, turned to a direction and moved to the middle of its sprite."""
    dx, dy = direction
    return [(middle + x * dx - y * dy, middle + x * dy + y * dx) for x, y in points]


@lru_cache(maxsize=4)
def _way_arrow(direction: Position) -> Image.Image:
    side = 32
    pen = Pen(side, side)
    pen.line(_turned([(-5, -12), (6, 0), (-5, 12)], direction, side / 2), MIST, 6)
    return indexed(on_background(pen.sprite(), TABLE))


@lru_cache(maxsize=128)
def _arrow_on(under: bytes, direction: Position, heads: int, is_better: bool) -> Image.Image:
    """An arrow blended onto the pixels `under` it. Cached, since blending is slow and most recur."""
    part = Image.frombytes("P", (_ARROW_SIDE, _ARROW_SIDE), under)
    part.putpalette(PALETTE)
    surface = part.convert("RGB")
    lay(surface, _played_arrow(direction, heads, is_better), (0, 0))
    return indexed(surface)


@lru_cache(maxsize=32)
def _played_arrow(direction: Position, heads: int, is_better: bool) -> Image.Image:
    """A turn's first move has one head, and its second two. A number would look like a seat's."""
    side = _ARROW_SIDE
    pen = Pen(side, side)
    tips = (25, 5)[:heads]
    pen.rectangle((20, 20, side - 20, side - 20), TABLE)  # Hides the grey chevron.
    layers = [(IVORY, 6), (PAINTS[Colour.GREEN].shade, 2)] if is_better else [(TABLE, 6), (GOLD, 2)]
    for ink, grow in layers:
        pen.polygon(_turned([(-27, -4), (10, -4), (10, 4), (-27, 4)], direction, side / 2), ink, grow)
        for tip in tips:
            pen.polygon(_turned([(tip - 19, -17), (tip, 0), (tip - 19, 17)], direction, side / 2), ink, grow)
    return pen.sprite()


def chip_style(view: View, seat: Seat) -> ChipStyle:
    if not view.players[seat].present:
        return ChipStyle.OUT
    active = view.result.winners if view.result else (view.turn,)
    return ChipStyle.ACTIVE if seat in active else ChipStyle.WAITING
