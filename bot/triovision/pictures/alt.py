"""The position in words."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engines.pieces import Colour
from bot.engines.triovision.board import Board, Card, pieces
from bot.engines.triovision.state import FaceUp
from bot.words.catalogue import Catalogue


def describe_position(board: Board, cards: Iterable[FaceUp], say: Catalogue) -> str:
    names = _colour_names(say)
    spaces = (f"{space}: {names[colour]}" for space, colour in pieces(board).items())
    return "; ".join([*spaces, *describe_cards(cards, say)])


def describe_cards(cards: Iterable[FaceUp], say: Catalogue) -> list[str]:
    return [_describe_card(face_up.number, face_up.card, say) for face_up in cards]


@lru_cache(maxsize=16)
def _colour_names(say: Catalogue) -> dict[Colour, str]:
    return {colour: say(f"colour-{colour}") for colour in Colour}


@lru_cache(maxsize=4096)
def _describe_card(number: int, card: Card, say: Catalogue) -> str:
    colours = ", ".join(_colour_names(say)[colour] for colour in card.colours)
    return say("alt-card", number=number, colours=colours, side=card.side.value)
