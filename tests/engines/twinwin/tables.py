"""A table that is one move from a red tree."""

from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Pace, Player, State
from tests.engines.helpers import Game, move
from tests.engines.twinwin.boards import board_of, goal

BOARD = board_of(A1=["small red"], B1=["large red", "medium red"], B2=["large blue", "small black"])
BUILD, UNDO = move("A1 B1"), move("B1 C1")
"""The first builds the red tree."""
OUT, BACK = move("B2 B3"), move("B3 B2")
HANDS = [("blue tree", "blue nest"), ("green tree", "green nest"), ("black tree", "black nest")]


def table(seats=2, holder=None, computers=(), pace=Pace.LIVE, **fields):
    """Seat 0 is to move. The red tree is in the holder's hand, or else on top of the pile."""
    hands = [
        (goal("red tree" if seat == holder else first), goal(second))
        for seat, (first, second) in enumerate(HANDS[:seats])
    ]
    pile = tuple(each for each in GOALS if not any(each in hand for hand in hands))
    players = tuple(Player(hand, seat in computers) for seat, hand in enumerate(hands))
    return Game(TWIN_WIN, State(pace, BOARD, players, pile, turn=0, **fields))
