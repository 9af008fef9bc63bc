"""Tables with known cards, and calls written the way players type them."""

from dataclasses import replace

from bot.engines.triovision.board import Card, Side
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.search import nearest_card, shortest_win
from bot.engines.triovision.state import Call, FaceUp, Mode, Options, by_number
from tests.engines.helpers import Game, move


def card(text):
    letters, side = text.split("-")
    return Card(letters, Side(side))


def stop(number=None, *moves):
    return Call(False, number, tuple(map(move, moves)))


def dead_end(number=None, *moves):
    return Call(True, number, tuple(map(move, moves)))


# On the starting board, D3 C3 wins the first and builds the mirror image of the second.
EASY, MIRROR_OF_EASY = card("BYY-right"), card("BYY-left")
ALREADY_STANDING = card("GGR-left")
TWO_AWAY = card("RRY-left")
"""A2 B3 and D2 C2 win it."""
WIN, MISS = stop(1, "D3 C3"), stop(1, "A2 A1")


def dealt(seats=2, mode=Mode.CLASSIC, computers=(), seed=0, **options):
    flags = [seat in computers for seat in range(seats)]
    return Game(TRIOVISION, TRIOVISION.setup(seed, flags, Options(mode, **options)))


def table(*cards, board=None, owners=None, **setup):
    """A game with just these cards face up, numbered from 1."""
    game = dealt(**setup)
    cards = cards or (EASY, MIRROR_OF_EASY, ALREADY_STANDING)
    face_up = tuple(map(FaceUp, range(1, len(cards) + 1), cards, owners or [None] * len(cards)))
    game.state = replace(game.state, cards=face_up, board=board or game.state.board)
    return game


def right_answer(state):
    cards = by_number(state.cards)
    number, moves = nearest_card(state.board, cards, state.mirrors)
    return Call(moves > 1, number, shortest_win(state.board, cards[number], state.mirrors))
