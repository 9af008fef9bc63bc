"""Triovision in four exercises: a card as shown, a turned card, its mirror image, and Dead end."""

from bot.engines.lesson import Exercise, Lesson
from bot.engines.protocol import Ending
from bot.engines.triovision.board import START, Board, Card, Side
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import FaceUp, Mode, Player, State


def _win(card: Card, board: Board = START) -> Exercise[State]:
    start = State(
        Mode.SOLO,
        mirrors=False,
        target=1,
        board=board,
        cards=(FaceUp(1, card),),
        pile=(),
        players=(Player(),),
    )
    return Exercise(start, lambda state: state.ending is Ending.WON)


TRIOVISION_LESSON = Lesson(
    TRIOVISION,
    [
        _win(Card("RYG", Side.LEFT)),
        _win(Card("GBY", Side.LEFT)),
        # Here the mirror image is the easier one to see.
        _win(Card("RBY", Side.LEFT), "RY.B....G.B.GR.Y"),
        _win(Card("YGR", Side.RIGHT)),
    ],
)
