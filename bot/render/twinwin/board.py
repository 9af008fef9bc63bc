"""The nine spaces, the ways between them, and the stacks on them."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.catalogue import Catalogue
from bot.engines.pieces import Move, Space
from bot.engines.twinwin.board import CENTRE, INDEX, MOVES, SPACES, Board, Formation, Stack
from bot.engines.twinwin.state import View
from bot.render.canvas import Position, around, backed, blank, blend, lay, patch
from bot.render.palette import EDGE, GLOW, GOLD, INK, IVORY, MIST, SAND, TABLE, UMBER, indexed
from bot.render.pen import Pen, Point, plate, rim
from bot.render.text import lettering
from bot.render.twinwin.pyramids import WIDTHS, build_for, lay_stack, room_needed, stack_height

MARGIN = 16
TOP = 72
GUTTER = 38
TILE_WIDTH, TILE_HEIGHT = 204, 192
HEIGHT = TOP + 3 * TILE_HEIGHT + 2 * GUTTER + MARGIN
_RADIUS = 16
_FLOOR, _HEADROOM = 16, 6
_LOWEST_ROW = 88
_NAME_HEIGHT = 42
_STACK_WIDTH = max(WIDTHS.values()) + 12

Rows = tuple[int, ...]
"""The height of each row."""


def board_canvas(view: View, say: Catalogue) -> Image.Image:
    """The board, with room for a heading above it."""
    rows = row_heights(view.board)
    canvas = _empty_board(rows).copy()
    standing = [view.winning_formation] if view.winning_formation else view.formations
    for space, stack in zip(SPACES, view.board, strict=True):
        if formations := [formation for formation in standing if formation.space == space]:
            _draw_formations(canvas, rows, stack, formations, say)
        elif stack:
            _draw_stack(canvas, rows, space, stack)
    moves = [event.move for event in view.last_turn if event.move]
    for move in dict.fromkeys(moves):
        order = "·".join(str(number) for number, made in enumerate(moves, 1) if made == move)
        arrow = _played_arrow(_direction(move), order)
        blend(canvas, arrow, around(arrow_centre(rows, move), arrow))
    return canvas


def row_heights(board: Board) -> Rows:
    """Equal rows, unless a tall stack must borrow from the others. Their sum never changes."""
    tallest = [max(map(len, board[start : start + 3])) for start in (0, 3, 6)]
    needs = [max(_LOWEST_ROW, room_needed(pyramids) + _FLOOR + _HEADROOM) for pyramids in tallest]
    heights, left = [0, 0, 0], 3 * TILE_HEIGHT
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


@lru_cache(maxsize=4)
def _empty_board(rows: Rows) -> Image.Image:
    canvas = blank(HEIGHT)
    for space in SPACES:
        left, top, _, height = tile_box(rows, space)
        canvas.paste(indexed(_tile(space, height, lit=False)), (left, top))
    for move in MOVES:
        arrow = _way_arrow(_direction(move))
        canvas.paste(arrow, around(arrow_centre(rows, move), arrow))
    return canvas


def _tile(space: Space, height: int, lit: bool) -> Image.Image:
    face, edge = (GLOW, GOLD) if lit else (IVORY, EDGE)
    surface = backed(plate(TILE_WIDTH, height, _RADIUS, face, edge), TABLE)
    if lit:
        lay(surface, rim(TILE_WIDTH, height, _RADIUS, GOLD, 5), (0, 0))
    else:
        lay(surface, rim(TILE_WIDTH - 10, height - 14, _RADIUS - 5, SAND, 2), (5, 5))
    lay(surface, lettering(space, 28, UMBER), (14, 8))
    return surface


def _draw_stack(canvas: Image.Image, rows: Rows, space: Space, stack: Stack) -> None:
    left, top, width, height = tile_box(rows, space)
    build = build_for(stack, height - _FLOOR - _HEADROOM)
    tall = stack_height(stack, build)
    corner = (left + (width - _STACK_WIDTH) // 2, top + height - _FLOOR - tall)
    with patch(canvas, corner, (_STACK_WIDTH, tall + 4)) as surface:
        lay_stack(surface, stack, (_STACK_WIDTH // 2, tall), build)


def _draw_formations(
    canvas: Image.Image,
    rows: Rows,
    stack: Stack,
    formations: Sequence[Formation],
    say: Catalogue,
) -> None:
    """Light the space up, name the formation and put its three pyramids in brackets."""
    left, top, width, height = tile_box(rows, formations[0].space)
    surface = _tile(formations[0].space, height, lit=True)
    build = build_for(stack, height - _FLOOR - _HEADROOM)
    lay_stack(surface, stack, (width // 2, height - _FLOOR), build)
    for formation in formations:
        foot = height - _FLOOR - formation.height * build.pitch
        brackets = _brackets(min(3 * build.pitch - 4, foot - _NAME_HEIGHT))
        lay(surface, brackets, (0, foot - brackets.height))
    shapes = {formation.goal.shape for formation in formations}
    if len(shapes) == 1:
        name = lettering(say(f"shape-{shapes.pop()}"), 23, INK, 56)
        lay(surface, name, (width - 11 - name.width, 10))
    canvas.paste(indexed(surface), (left, top))


@lru_cache(maxsize=8)
def _brackets(height: int) -> Image.Image:
    pen = Pen(TILE_WIDTH, height)
    for spine, tips in [(14, 22), (TILE_WIDTH - 14, TILE_WIDTH - 22)]:
        pen.line([(tips, 2), (spine, 2), (spine, height - 2), (tips, height - 2)], INK, 4)
    return pen.sprite()


def _turned(points: Sequence[Point], direction: Position, middle: float) -> list[Point]:
    """A shape that points right, turned to a direction and moved to the middle of its sprite."""
    dx, dy = direction
    return [(middle + x * dx - y * dy, middle + x * dy + y * dx) for x, y in points]


@lru_cache(maxsize=4)
def _way_arrow(direction: Position) -> Image.Image:
    pen = Pen(GUTTER, GUTTER)
    pen.line(_turned([(-5, -12), (6, 0), (-5, 12)], direction, GUTTER / 2), MIST, 6)
    return indexed(backed(pen.sprite(), TABLE))


@lru_cache(maxsize=16)
def _played_arrow(direction: Position, order: str) -> Image.Image:
    side = 60
    outline = _turned([(-21, -18), (6, -18), (23, 0), (6, 18), (-21, 18)], direction, side / 2)
    pen = Pen(side, side)
    pen.polygon(outline, TABLE, grow=6)
    pen.polygon(outline, GOLD, grow=3)
    sprite = pen.sprite()
    number = lettering(order, 28, INK, 36)
    sprite.alpha_composite(
        number, around((side // 2 - 4 * direction[0], side // 2 - 4 * direction[1]), number)
    )
    return sprite
