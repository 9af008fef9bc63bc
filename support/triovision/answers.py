"""Right answers in Triovision, for tests that need to get on with a game."""

from bot.engines.triovision.search import nearest_card, shortest_win
from bot.engines.triovision.state import Call, by_number


def right_call(board, cards, mirrors=False):
    """The full answer for the nearest card: a Stop, or a Dead end if it takes more than one move."""
    number, moves = nearest_card(board, cards, mirrors)
    return Call(moves > 1, number, shortest_win(board, cards[number], mirrors))


def right_answer(state):
    return right_call(state.board, by_number(state.cards), state.mirrors)
