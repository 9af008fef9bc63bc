"""The picture that everybody at a Twin Win table sees."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PIL import Image

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import SPACES, Board, Pyramid, Size
from bot.engines.twinwin.state import ACTIONS_PER_TURN, TURN_LIMIT, Deed, View, margin
from bot.render.canvas import WIDTH, blank
from bot.render.chips import CHIP_HEIGHT, chip
from bot.render.palette import GOLD, IVORY, MIST
from bot.render.picture import Picture, png_picture
from bot.render.text import verdict, write
from bot.twinwin.pictures.board import (
    HEIGHT,
    LOW_TILE_HEIGHT,
    MARGIN,
    TILE_HEIGHT,
    TOP,
    board_canvas,
    chip_style,
)
from bot.twinwin.pictures.goals import REVEAL_HEIGHT, goal_name, reveal_goals
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

CHIP_WIDTH, CHIP_STEP = 64, 70
_NOTE_ROOM = 170


def table_picture(view: View, say: Catalogue) -> Picture:
    return png_picture("twinwin.png", _describe(view.board, say), lambda: frame(view, say))


def study_picture(
    view: View, say: Catalogue, better: Sequence[Move] = (), caption: str | None = None
) -> Picture:
    """The board alone, even after the end, with the first two moves of a better line in green."""
    draw = partial(board_frame, view, say, LOW_TILE_HEIGHT, better[:ACTIONS_PER_TURN], caption)
    return png_picture("twinwin.png", _describe(view.board, say), draw)


def frame(view: View, say: Catalogue) -> Image.Image:
    """The table. Goals are drawn only once the game is over, whoever's view it is."""
    if view.result is None:
        return board_frame(view, say, LOW_TILE_HEIGHT)
    final = blank(HEIGHT + REVEAL_HEIGHT)
    final.paste(board_frame(view, say))
    reveal_goals(final, HEIGHT, view, say)
    return final


def board_frame(
    view: View,
    say: Catalogue,
    tile_height: int = TILE_HEIGHT,
    better: Sequence[Move] = (),
    caption: str | None = None,
) -> Image.Image:
    """The table without the goals. At full height it keeps one size from the first move to the last."""
    canvas = board_canvas(view, say, tile_height, better)
    for seat in range(len(view.players)):
        label = chip(seat_label(seat, say), chip_style(view, seat), CHIP_WIDTH)
        canvas.paste(label, (MARGIN + seat * CHIP_STEP, (TOP - CHIP_HEIGHT) // 2))
    left = MARGIN + len(view.players) * CHIP_STEP + 10
    room = WIDTH - MARGIN - _NOTE_ROOM - 12 - left
    colour = GOLD if view.result or view.pause else IVORY
    write(canvas, caption or _status(view, say), (left, TOP // 2), 30, colour, room=room, align="left")
    colour = GOLD if margin(view) else MIST
    write(canvas, _note(view, say), (WIDTH - MARGIN, TOP // 2), 25, colour, room=_NOTE_ROOM, align="right")
    return canvas


def _describe(board: Board, say: Catalogue) -> str:
    # Joined here and not in the catalogue, which would have to format a new message for every stack.
    names = pyramid_names(say)
    return "; ".join(
        f"{space}: {', '.join(names[pyramid] for pyramid in stack)}"
        for space, stack in zip(SPACES, board, strict=True)
        if stack
    )


@lru_cache(maxsize=16)
def pyramid_names(say: Catalogue) -> dict[Pyramid, str]:
    return {
        Pyramid(size, colour): say("pyramid", size=size.value, colour=colour.value)
        for size in Size
        for colour in Colour
    }


def _status(view: View, say: Catalogue) -> str:
    if view.result:
        return verdict(view.result, say)
    if view.pause:
        return say("picture-claim", goal=goal_name(view.pause.goal, say))
    return say("picture-actions-left", count=view.actions_left)


def _note(view: View, say: Catalogue) -> str:
    """The turn's number or sudden death, unless somebody swapped: a swap leaves no trace on the board."""
    for event in view.last_turn:
        if event.deed is Deed.SWAPPED:
            return say("picture-swapped", seat=seat_label(event.seat, say))
    if margin(view):
        return say("picture-sudden-death")
    return say("picture-turn", number=min(view.turns_played + 1, TURN_LIMIT))
