"""Twin Win in five exercises: directions, a tree, a nest, a swap, and Claim."""

from dataclasses import replace

from bot.engines.lesson import LEARNER, Exercise, Lesson
from bot.engines.pieces import Colour, Move
from bot.engines.twinwin import rules
from bot.engines.twinwin.board import CENTRE, GOALS, INDEX, SPACES, Goal, Pyramid, Shape, Size
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Draw, Pace, Player, State

_OPPONENT = 1
_SIZES = {"L": Size.LARGE, "M": Size.MEDIUM, "S": Size.SMALL}
_COLOURS = {"r": Colour.RED, "y": Colour.YELLOW, "g": Colour.GREEN, "b": Colour.BLUE, "k": Colour.BLACK}
_OWN_GOALS = (Goal(Colour.RED, Shape.TREE), Goal(Colour.BLUE, Shape.NEST))
_OPPONENTS_GOALS = (Goal(Colour.BLACK, Shape.NEST), Goal(Colour.YELLOW, Shape.NEST))
_TOP_OF_PILE = Goal(Colour.GREEN, Shape.TREE)


def _position(**stacks: str) -> State:
    """Stacks are written from the bottom up: `Lr Mk` is a large red under a medium black."""
    board = tuple(
        tuple(
            Pyramid(_SIZES[size], _COLOURS[colour])
            for size, colour in map(tuple, stacks.get(space, "").split())
        )
        for space in SPACES
    )
    pile = (
        _TOP_OF_PILE,
        *(goal for goal in GOALS if goal not in (*_OWN_GOALS, *_OPPONENTS_GOALS, _TOP_OF_PILE)),
    )
    return State(Pace.LIVE, board, (Player(_OWN_GOALS), Player(_OPPONENTS_GOALS)), pile, turn=LEARNER)


def _small_red_in_centre(state: State) -> bool:
    return Pyramid(Size.SMALL, Colour.RED) in state.board[INDEX[CENTRE]]


def _won(state: State) -> bool:
    return state.winner == LEARNER


def _turn_is_over(state: State) -> bool:
    return state.turn != LEARNER or state.pause is not None or state.ending is not None


def _win_in_one_turn(**stacks: str) -> Exercise[State]:
    return Exercise(_position(**stacks), _won, _turn_is_over)


_BEFORE_OPPONENT_BUILDS_GOAL = _position(
    A1="Lg Mb", C1="Ly Sk", A2="Lb Mg Sy", B2="Lr Mr", C2="Sr", A3="Lk Sb", C3="My Mk Sg"
)

TWIN_WIN_LESSON = Lesson(
    TWIN_WIN,
    [
        Exercise(
            _position(A1="Lb My Sr", C1="Lr Mg Sk", B2="Ly Mk Sb", A3="Lg Mr Sy", C3="Lk Mb Sg"),
            _small_red_in_centre,
            _turn_is_over,
        ),
        _win_in_one_turn(A1="Lb My", B1="Ly Sr", C1="Lr Mr", B2="Mk Sb Sk", A3="Lg Mg Sy", C3="Lk Mb Sg"),
        _win_in_one_turn(
            A1="Lr My Sk", C1="Ly Mg Sr", A2="Mb", B2="Mk Sb", B3="Lg Lb", A3="Mr Sy", C3="Lk Sg"
        ),
        _win_in_one_turn(A1="Sr Lb My", C1="Lg Mg Sg", B2="Mr Mk Sy", A3="Lr Sb Ly", C3="Mb Lk Sk"),
        Exercise(
            rules.make_move(
                replace(_BEFORE_OPPONENT_BUILDS_GOAL, turn=_OPPONENT), _OPPONENT, Move("C2", CENTRE)
            ),
            _won,
            lambda state: state.pause is None,
        ),
    ],
    need_opponent=(Draw,),
)
