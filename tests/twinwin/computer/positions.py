"""Twin Win positions written out, and games played on to reach others."""

from dataclasses import replace

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import GOALS, SPACES, Goal, Pyramid, Shape, Size
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Pace, Player, State
from bot.twinwin.computer.opponent import TwinWinComputer

SIZES = dict(zip("LMS", Size, strict=True))
COLOURS = dict(zip("rygbk", Colour, strict=True))
COMPUTER = TwinWinComputer()

RED_TREE_IN_ONE = {"B1": "Lr Mr", "A1": "Lg Sr", "C3": "My Lk Sb Mg", "A3": "Sy Mk Lb", "C1": "Mb Sk Ly Sg"}
RED_TREE_IN_TWO = RED_TREE_IN_ONE | {"A1": "Lg", "A2": "Sr"}
RED_TREE_IN_TWO_UNSTACKED = RED_TREE_IN_ONE | {"B1": "Lr", "A1": "Lg Sr Mr"}
RED_TREE_STANDS = RED_TREE_IN_ONE | {"B1": "Lr Mr Sr", "A1": "Lg"}
FAR_OFF = "blue nest, yellow tree"


def goal(name):
    colour, shape = name.split()
    return Goal(Colour(colour), Shape(shape))


def position(*hands, **stacks):
    """Seat 0 is to move. A stack is written from the bottom up: `Lr Mk` is large red under medium black."""
    board = tuple(
        tuple(Pyramid(SIZES[size], COLOURS[colour]) for size, colour in stacks.get(space, "").split())
        for space in SPACES
    )
    assert len({pyramid for stack in board for pyramid in stack}) == sum(map(len, board)) == 15
    players = tuple(Player(tuple(map(goal, hand.split(", "))), computer=True) for hand in hands)
    pile = tuple(each for each in GOALS if all(each not in player.goals for player in players))
    return State(Pace.LIVE, board, players, pile, turn=0)


def after_moves(state, *moves):
    for move in moves:
        state = TWIN_WIN.apply(state, state.turn, Move(*move.split())).state
    return state


def act(state, level, seed=0, computer=COMPUTER):
    action = computer.choose(TWIN_WIN.view(state, state.turn), level, seed)
    return TWIN_WIN.apply(state, state.turn, action).state


def after_turn(state, level, seed=0, computer=COMPUTER):
    turn = state.turns_played
    while not state.ending and state.turns_played == turn:
        state = act(state, level, seed, computer)
    return state


def redealt(state, seat, random):
    """The same game as the seat sees it, with the cards that it cannot see shuffled."""
    hidden = [each for each in GOALS if each not in state.players[seat].goals]
    random.shuffle(hidden)
    players = tuple(
        player if other == seat else replace(player, goals=tuple(hidden.pop() for _ in player.goals))
        for other, player in enumerate(state.players)
    )
    return replace(state, players=players, pile=tuple(hidden))
