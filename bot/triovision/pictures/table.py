"""The picture that everybody at a Triovision table sees. Its `frame` keeps one size during a game."""

from collections.abc import Sequence

from PIL import Image

from bot.engines.protocol import Seat
from bot.engines.triovision.state import FACE_UP, MAX_PLAYERS, Mode, View, by_number
from bot.render.canvas import WIDTH, Position, blank
from bot.render.chips import ChipStyle, chip
from bot.render.picture import Picture, png_picture
from bot.triovision.pictures.alt import describe_position
from bot.triovision.pictures.board import SIDE, board_image
from bot.triovision.pictures.cards import ON_TABLE, dark_plate, draw_card, marked_card
from bot.triovision.pictures.spotlight import draw_spotlight
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

MARGIN = 12
TOP = 68
CHIP_WIDTH, CHIP_STEP = 90, 95
CARDS_PER_ROW = 4
_GAP = 10
_CARD_WIDTH, _CARD_HEIGHT = ON_TABLE.size
_CARD_STEP, _ROW_STEP = (WIDTH - 2 * MARGIN - _CARD_WIDTH) // (CARDS_PER_ROW - 1), _CARD_HEIGHT + 6

BOARD_CORNER = (MARGIN, TOP)
CARD_CORNERS = tuple(
    (MARGIN + column * _CARD_STEP, TOP + SIDE + _GAP + row * _ROW_STEP)
    for row in range(FACE_UP // CARDS_PER_ROW)
    for column in range(CARDS_PER_ROW)
)
"""Where each card lies, by its number: in rows under the board, as the buttons are."""


def table_picture(view: View, say: Catalogue) -> Picture:
    cards = filter(None, [view.named_card]) if view.mode is Mode.DASHING else view.cards
    alt = describe_position(view.board, cards, say)
    return png_picture("triovision.png", alt, lambda: _shown_part(view, say))


def _shown_part(view: View, say: Catalogue) -> Image.Image:
    """The frame, cropped to the board once a solo player has named a card, to make room for the pad."""
    canvas = frame(view, say)
    needs_room = view.mode is Mode.SOLO and view.named_card
    return canvas.crop((0, 0, WIDTH, TOP + SIDE + _GAP)) if needs_room else canvas


def frame(view: View, say: Catalogue) -> Image.Image:
    corners = CARD_CORNERS[: card_places(view)]
    canvas = blank((corners[-1][1] + _CARD_HEIGHT if corners else TOP + SIDE) + MARGIN)
    canvas.paste(board_image(view), BOARD_CORNER)
    left = MARGIN + SIDE + _GAP
    draw_spotlight(canvas, (left, TOP), (WIDTH - MARGIN - left, SIDE), view, say)
    _draw_cards(canvas, view, corners)
    for place, seat in enumerate(shown_seats(view)):
        label = chip(seat_label(seat, say), chip_style(view, seat), CHIP_WIDTH, score_of(view, seat))
        canvas.paste(label, (MARGIN + place * CHIP_STEP, MARGIN))
    if view.pile or view.mode is not Mode.SOLO:
        pile = chip(say("picture-pile"), ChipStyle.PLAIN, 116, view.pile)
        canvas.paste(pile, (WIDTH - MARGIN - pile.width, MARGIN))
    return canvas


def card_places(view: View) -> int:
    """How many numbered places the table has. In Dashing the cards are in hands instead."""
    if view.mode is Mode.DASHING:
        return 0
    return min(FACE_UP, view.target or FACE_UP) if view.mode is Mode.SOLO else FACE_UP


def _draw_cards(canvas: Image.Image, view: View, corners: Sequence[Position]) -> None:
    cards, marked = by_number(view.cards), marked_card(view)
    for number, corner in enumerate(corners, 1):
        if number in cards:
            draw_card(canvas, cards[number], str(number), corner, ON_TABLE, lit=number == marked)
        else:
            canvas.paste(dark_plate(_CARD_WIDTH, _CARD_HEIGHT, 12), corner)


def shown_seats(view: View) -> list[Seat]:
    """Everybody who is present and, while there is room, the leavers with the most cards."""
    players = view.players
    ranked = sorted(range(len(players)), key=lambda seat: (not players[seat].present, -players[seat].won))
    return sorted(ranked[:MAX_PLAYERS])


def score_of(view: View, seat: Seat) -> int:
    return len(view.hand(seat)) if view.mode is Mode.DASHING else view.players[seat].won


def acting_seat(view: View) -> Seat | None:
    return view.attempt.seat if view.attempt else view.steal.thief if view.steal else None


def chip_style(view: View, seat: Seat) -> ChipStyle:
    if not view.players[seat].present:
        return ChipStyle.OUT
    if view.result:
        return ChipStyle.ACTIVE if seat in view.result.winners else ChipStyle.WAITING
    if seat == acting_seat(view):
        return ChipStyle.ACTIVE
    return ChipStyle.SITTING_OUT if view.sits_out(seat) else ChipStyle.WAITING
