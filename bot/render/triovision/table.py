"""The picture that everybody at a Triovision table sees. Its size never changes during a game."""

from functools import lru_cache

from PIL import Image

from bot.catalogue import Catalogue
from bot.engines.protocol import Seat
from bot.engines.triovision.state import MAX_PLAYERS, Mode, View
from bot.render.canvas import WIDTH, backed, blank
from bot.render.chips import Standing, chip
from bot.render.palette import TABLE, WELL, indexed
from bot.render.pen import plate
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import seat_label
from bot.render.triovision.alt import describe_board, describe_cards
from bot.render.triovision.board import SIDE, board_image
from bot.render.triovision.cards import ON_TABLE, draw_card, marked_card
from bot.render.triovision.spotlight import draw_spotlight

MARGIN = 12
TOP = 68
CHIP_WIDTH, CHIP_STEP = 90, 95
_GAP = 10
_CARD_WIDTH, _CARD_HEIGHT = ON_TABLE.size
_COLUMNS = (MARGIN, 192, 372, WIDTH - MARGIN - _CARD_WIDTH)
_ROWS = tuple(TOP + row * (_CARD_HEIGHT + _GAP) for row in range(5))

CARD_CORNERS = (
    *((_COLUMNS[0], y) for y in reversed(_ROWS)),
    *((x, TOP) for x in _COLUMNS[1:3]),
    *((_COLUMNS[3], y) for y in _ROWS),
)
"""By number: clockwise round the board, from the bottom left."""
BOARD_CORNER = ((WIDTH - SIDE) // 2, _ROWS[1])
DASHING_BOARD_CORNER = (MARGIN, TOP)
_HEIGHT = _ROWS[-1] + _CARD_HEIGHT + MARGIN


def table_picture(view: View, say: Catalogue) -> Picture:
    cards = () if view.mode is Mode.DASHING else view.cards
    alt = "; ".join([describe_board(view.board, say), *describe_cards(cards, say)])
    return Picture("triovision.png", alt, lambda: encode(frame(view, say)))


def frame(view: View, say: Catalogue) -> Image.Image:
    canvas = _dashing_table(view, say) if view.mode is Mode.DASHING else _classic_table(view, say)
    for place, seat in enumerate(_shown_seats(view)):
        score = len(view.hand(seat)) if view.mode is Mode.DASHING else view.players[seat].won
        label = chip(seat_label(seat, say), _standing(view, seat), CHIP_WIDTH, score)
        canvas.paste(label, (MARGIN + place * CHIP_STEP, MARGIN))
    if view.pile or view.mode is not Mode.SOLO:
        pile = chip(say("picture-pile"), Standing.PLAIN, 116, view.pile)
        canvas.paste(pile, (WIDTH - MARGIN - pile.width, MARGIN))
    return canvas


def _classic_table(view: View, say: Catalogue) -> Image.Image:
    canvas = blank(_HEIGHT)
    cards = {face_up.number: face_up.card for face_up in view.cards}
    marked = marked_card(view)
    for number, corner in enumerate(CARD_CORNERS, 1):
        if number in cards:
            draw_card(canvas, cards[number], str(number), corner, ON_TABLE, lit=number == marked)
        else:
            canvas.paste(_empty_place(), corner)
    canvas.paste(board_image(view), BOARD_CORNER)
    top = BOARD_CORNER[1] + SIDE + _GAP
    draw_spotlight(canvas, (BOARD_CORNER[0], top), (SIDE, _HEIGHT - MARGIN - top), view, say)
    return canvas


def _dashing_table(view: View, say: Catalogue) -> Image.Image:
    canvas = blank(TOP + SIDE + MARGIN)
    canvas.paste(board_image(view), DASHING_BOARD_CORNER)
    left = MARGIN + SIDE + _GAP
    draw_spotlight(canvas, (left, TOP), (WIDTH - MARGIN - left, SIDE), view, say)
    return canvas


@lru_cache(maxsize=1)
def _empty_place() -> Image.Image:
    return indexed(backed(plate(_CARD_WIDTH, _CARD_HEIGHT, 12, WELL), TABLE))


def _shown_seats(view: View) -> list[Seat]:
    """Everybody who is present and, while there is room, the leavers with the most cards."""
    players = view.players
    ranked = sorted(range(len(players)), key=lambda seat: (not players[seat].present, -players[seat].won))
    return sorted(ranked[:MAX_PLAYERS])


def _standing(view: View, seat: Seat) -> Standing:
    if not view.players[seat].present:
        return Standing.OUT
    if view.result:
        return Standing.ACTIVE if seat in view.result.winners else Standing.WAITING
    if (view.attempt and view.attempt.seat == seat) or (view.steal and view.steal.thief == seat):
        return Standing.ACTIVE
    return Standing.SITTING_OUT if view.sitting_out == seat else Standing.WAITING
