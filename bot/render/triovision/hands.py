"""The hands of a Dashing game, each in as few pictures as alt text allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from bot.catalogue import Catalogue
from bot.engines.protocol import Seat
from bot.engines.triovision.state import FaceUp, View
from bot.render.canvas import Position, blank
from bot.render.chips import CHIP_HEIGHT, Standing, chip
from bot.render.palette import MIST
from bot.render.picture import ALT_TEXT_LIMIT, Picture
from bot.render.png import encode
from bot.render.text import seat_label, write
from bot.render.triovision.alt import describe_cards
from bot.render.triovision.cards import IN_HAND, draw_card, marked_card

PER_ROW = 5
MOST_CARDS = 20
_MARGIN, _GAP = 12, 8
_CHIP_WIDTH = 72


@dataclass(frozen=True, slots=True)
class HandPicture:
    seat: Seat
    numbers: tuple[int, ...]
    picture: Picture


def hand_pictures(view: View, say: Catalogue) -> list[HandPicture]:
    """By seat. A seat with no cards has no picture."""
    return [
        HandPicture(
            seat,
            tuple(card.number for card in cards),
            Picture(f"hand-{seat + 1}-{part}.png", alt, partial(_draw, view, seat, cards, say)),
        )
        for seat in range(len(view.players))
        for part, (cards, alt) in enumerate(_parts(view.hand(seat), say), 1)
    ]


def card_corner(place: int) -> Position:
    row, column = divmod(place, PER_ROW)
    width, height = IN_HAND.size
    return _MARGIN + column * (width + _GAP), _MARGIN + CHIP_HEIGHT + _GAP + row * (height + _GAP)


def _parts(hand: tuple[FaceUp, ...], say: Catalogue) -> Iterator[tuple[tuple[FaceUp, ...], str]]:
    """Whole rows of the hand, with their alt text."""
    while hand:
        for count in range(MOST_CARDS, 0, -PER_ROW):
            alt = "; ".join(describe_cards(hand[:count], say))
            if len(alt) <= ALT_TEXT_LIMIT:
                break
        yield hand[:count], alt
        hand = hand[count:]


def _draw(view: View, seat: Seat, cards: tuple[FaceUp, ...], say: Catalogue) -> bytes:
    canvas = blank(card_corner(len(cards) - 1)[1] + IN_HAND.size[1] + _MARGIN)
    canvas.paste(chip(seat_label(seat, say), Standing.WAITING, _CHIP_WIDTH), (_MARGIN, _MARGIN))
    count = say("picture-cards", count=len(view.hand(seat)))
    write(
        canvas,
        count,
        (2 * _MARGIN + _CHIP_WIDTH, _MARGIN + CHIP_HEIGHT // 2),
        26,
        MIST,
        room=600,
        align="left",
    )
    marked = marked_card(view)
    for place, card in enumerate(cards):
        draw_card(canvas, card.card, str(card.number), card_corner(place), IN_HAND, lit=card.number == marked)
    return encode(canvas)
