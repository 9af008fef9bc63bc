"""A Swiss event's cross-table: each player's opponent and result in each round."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.canvas import WIDTH, blank, blend
from bot.render.palette import GOLD, INK, IVORY, MIST, SLATE, WELL
from bot.render.pen import plate
from bot.render.png import encode
from bot.render.text import drawable, write
from bot.words.catalogue import Catalogue
from bot.words.phrases import shortened

WON, DREW, LOST, OPEN = "+", "=", "−", ""
_LOOKS = {WON: (GOLD, INK), DREW: (IVORY, INK), LOST: (WELL, MIST), OPEN: (SLATE, IVORY)}
_MOST_IN_A_LINE = 6
"""Further rounds go on a second line, so that no cell is too small for a phone."""
_LINE, _TOP = 50, 12
_NAME_LEFT, _CELLS_RIGHT = 66, WIDTH - 140
_CELLS_ROOM, _WIDEST_CELL = 360, 76
_POINTS, _TIE_BREAK = WIDTH - 104, WIDTH - 38


class Cell(NamedTuple):
    mark: str
    opponent: int | None
    """Their line's number. A bye has none, nor has somebody who is no longer listed."""

    def __str__(self) -> str:
        return f"{self.mark}{self.opponent or ''}"


class Entry(NamedTuple):
    number: int
    name: str
    cells: Sequence[Cell | None]
    """One for each round; `None` if they have no pairing in it."""
    points: int
    tie_break: int


def draw_cross_table(entries: Sequence[Entry], rounds: int, say: Catalogue) -> bytes:
    lines = -(-rounds // _MOST_IN_A_LINE)
    in_a_line = -(-rounds // lines)
    cell_width = min(_WIDEST_CELL, _CELLS_ROOM // in_a_line)
    cells_left, height = _CELLS_RIGHT - in_a_line * cell_width, lines * _LINE + (lines - 1) * 14
    name_room = cells_left - _NAME_LEFT - 8
    canvas = blank(2 * _TOP + (len(entries) + 1) * height)

    def centre(row: int, round_index: int) -> tuple[int, int]:
        line, column = divmod(round_index, in_a_line)
        return (
            cells_left + column * cell_width + cell_width // 2,
            _TOP + row * height + line * _LINE + _LINE // 2,
        )

    for index in range(rounds):
        write(canvas, say("picture-round", number=index + 1), centre(0, index), 26, MIST, room=cell_width - 4)
    for x, heading in ((_POINTS, "picture-points"), (_TIE_BREAK, "picture-tie-break")):
        write(canvas, say(heading), (x, centre(0, 0)[1]), 26, MIST, room=62)
    for row, entry in enumerate(entries, 1):
        y = centre(row, 0)[1]
        write(canvas, str(entry.number), (_NAME_LEFT - 12, y), 28, MIST, room=50, align="right")
        if name := shortened(drawable(entry.name), name_room // 15):
            write(canvas, name, (_NAME_LEFT, y), 30, IVORY, room=name_room, align="left")
        write(canvas, str(entry.points), (_POINTS, y), 32, GOLD)
        write(canvas, str(entry.tie_break), (_TIE_BREAK, y), 26, MIST)
        for index, cell in enumerate(entry.cells):
            if cell:
                (face, ink), (x, y) = _LOOKS[cell.mark], centre(row, index)
                blend(canvas, plate(cell_width - 4, _LINE - 6, 8, face), (x - cell_width // 2 + 2, y - 22))
                write(canvas, str(cell) or "…", (x, y), 28, ink, on=face, room=cell_width - 10)
    return encode(canvas)
