"""The hands of a Dashing game. Every picture of them has the board too, so that no card is far from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from bot.engines.protocol import Seat
from bot.engines.triovision.state import FaceUp, View
from bot.render.canvas import Position, blank
from bot.render.chips import CHIP_HEIGHT, ChipStyle, chip
from bot.render.palette import MIST
from bot.render.picture import ALT_TEXT_LIMIT, Picture
from bot.render.png import encode
from bot.render.text import write
from bot.triovision.pictures.alt import describe_cards
from bot.triovision.pictures.board import SIDE, board_image
from bot.triovision.pictures.cards import IN_HAND, draw_card, marked_card
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

PER_ROW = 5
MOST_CARDS = 20
_MARGIN, _GAP = 12, 8
_CHIP_WIDTH = 72
_COLUMN, _ROW = (length + _GAP for length in IN_HAND.size)
_BESIDE_BOARD = 5
"""How many cards lie beside the board: two columns of three places, less one for the seat's label."""
_TALLEST_PAIR = 980
"""The tallest picture of two hands that fits a phone, with its two menus and the clock."""
BOARD_CORNER = (_MARGIN + (3 * _COLUMN - _GAP - SIDE) // 2, _MARGIN + (3 * _ROW - _GAP - SIDE) // 2)


class HandPart(NamedTuple):
    """A hand, or as many of its rows as one alt text and one menu hold."""

    seat: Seat
    cards: tuple[FaceUp, ...]


class HandPicture(NamedTuple):
    seat: Seat
    numbers: tuple[int, ...]
    picture: Picture


def hand_pictures(view: View, say: Catalogue) -> list[HandPicture]:
    """A picture for each part of each hand. A seat with no cards has none."""
    return [
        HandPicture(part.seat, tuple(card.number for card in part.cards), _picture(view, [part], say))
        for part in _parts(view, say)
    ]


def paired_hands(view: View, say: Catalogue) -> list[tuple[Picture, list[HandPart]]]:
    """The hands in as few pictures as fit a phone: two to a picture, unless they are large."""
    groups: list[list[HandPart]] = []
    for part in _parts(view, say):
        if groups and len(groups[-1]) == 1 and _fit_together([*groups[-1], part], say):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [(_picture(view, group, say), group) for group in groups]


def card_corner(place: int) -> Position:
    """Where a card of a picture's first hand lies. That hand starts beside the board and goes on below."""
    if place < _BESIDE_BOARD:
        row, column = divmod(place + 1, 2)
        return _corner(row, column + 3, _MARGIN)
    return _corner(*divmod(place - _BESIDE_BOARD, PER_ROW), _MARGIN + 3 * _ROW)


def card_corners(group: Sequence[HandPart]) -> list[Position]:
    """Where each card of a picture lies. A second hand is under the first, after a line for its label."""
    first, *others = group
    corners = [card_corner(place) for place in range(len(first.cards))]
    for part in others:
        top = _bottom(corners) + CHIP_HEIGHT + 2 * _GAP
        corners += [_corner(*divmod(place, PER_ROW), top) for place in range(len(part.cards))]
    return corners


def _corner(row: int, column: int, top: int) -> Position:
    return _MARGIN + column * _COLUMN, top + row * _ROW


def _bottom(corners: Sequence[Position]) -> int:
    return max(corners[-1][1], _MARGIN + 2 * _ROW) + IN_HAND.size[1]


def _parts(view: View, say: Catalogue) -> Iterator[HandPart]:
    for seat in range(len(view.players)):
        hand = view.hand(seat)
        while hand:
            parts = (HandPart(seat, hand[:count]) for count in range(MOST_CARDS, 0, -PER_ROW))
            part = next(part for part in parts if len(_describe([part], say)) <= ALT_TEXT_LIMIT)
            yield part
            hand = hand[len(part.cards) :]


def _fit_together(group: Sequence[HandPart], say: Catalogue) -> bool:
    return _bottom(card_corners(group)) <= _TALLEST_PAIR and len(_describe(group, say)) <= ALT_TEXT_LIMIT


def _describe(group: Sequence[HandPart], say: Catalogue) -> str:
    return "; ".join(describe_cards((card for part in group for card in part.cards), say))


def _picture(view: View, group: Sequence[HandPart], say: Catalogue) -> Picture:
    name = f"hand-{group[0].cards[0].number}.png"
    return Picture(name, _describe(group, say), partial(_draw, view, group, say))


def _draw(view: View, group: Sequence[HandPart], say: Catalogue) -> bytes:
    corners, marked = card_corners(group), marked_card(view)
    canvas = blank(_bottom(corners) + _MARGIN)
    canvas.paste(board_image(view), BOARD_CORNER)
    left, top = _corner(0, 3, _MARGIN)
    _draw_label(canvas, view, group[0].seat, (left, top + 14), (left, top + 88), say)
    if len(group) > 1:
        top = corners[len(group[0].cards)][1] - CHIP_HEIGHT - _GAP
        count_at = (2 * _MARGIN + _CHIP_WIDTH, top + CHIP_HEIGHT // 2)
        _draw_label(canvas, view, group[1].seat, (_MARGIN, top), count_at, say)
    for card, corner in zip((card for part in group for card in part.cards), corners, strict=True):
        draw_card(canvas, card.card, str(card.number), corner, IN_HAND, lit=card.number == marked)
    return encode(canvas)


def _draw_label(
    canvas: Image.Image, view: View, seat: Seat, chip_at: Position, count_at: Position, say: Catalogue
) -> None:
    canvas.paste(chip(seat_label(seat, say), ChipStyle.WAITING, _CHIP_WIDTH), chip_at)
    count = say("picture-cards", count=len(view.hand(seat)))
    write(canvas, count, count_at, 26, MIST, room=IN_HAND.size[0], align="left")
