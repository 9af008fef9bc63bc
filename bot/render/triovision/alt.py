"""The position in words."""

from collections.abc import Iterable
from functools import lru_cache

from bot.catalogue import Catalogue
from bot.engines.triovision.board import Board, pieces
from bot.engines.triovision.state import FaceUp


def describe(board: Board | None, cards: Iterable[FaceUp], say: Catalogue) -> str:
    spaces = pieces(board).items() if board else ()
    items = [say("alt-space", space=space, contents=say(f"colour-{colour}")) for space, colour in spaces]
    return "; ".join([*items, *(_describe_card(card, say) for card in cards)])


@lru_cache(maxsize=2048)
def _describe_card(face_up: FaceUp, say: Catalogue) -> str:
    colours = ", ".join(say(f"colour-{colour}") for colour in face_up.card.colours)
    return say("alt-card", number=face_up.number, colours=colours, side=face_up.card.side.value)
