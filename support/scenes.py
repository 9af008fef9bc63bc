"""Positions to draw, the worst cases among them."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from bot.engines.pieces import Colour, Move
from bot.engines.protocol import Leave, Timeout
from bot.engines.triovision import state as trio
from bot.engines.triovision.board import legal_moves
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.search import fewest_moves, nearest_card, shortest_win, winnable
from bot.engines.twinwin import state as twin
from bot.engines.twinwin.board import GOALS, SPACES, Pyramid, Size
from bot.engines.twinwin.engine import TWIN_WIN

PYRAMIDS = tuple(Pyramid(size, colour) for colour, size in product(Colour, Size))


def twinwin_start(seed=1, seats=3):
    return TWIN_WIN.setup(seed, [False] * seats, twin.Options())


@cache
def twinwin_game(seed, seats=3):
    """Every state of a game of random moves."""
    random = Random(seed)
    states = [twinwin_start(seed, seats)]
    while not (state := states[-1]).ending:
        if state.pause:
            seat, action = None, Timeout(TWIN_WIN.timers(state)[0].key)
        else:
            moves = [each for each in TWIN_WIN.legal_actions(state, state.turn) if isinstance(each, Move)]
            seat, action = state.turn, random.choice(moves)
        states.append(TWIN_WIN.apply(state, seat, action).state)
    return states


def twinwin_with(**stacks):
    return replace(twinwin_start(), board=tuple(tuple(stacks.get(space, ())) for space in SPACES))


def twinwin_won(seats=3):
    """A game that the first seat wins with a red tree on B1."""
    red_tree, others = GOALS[0], PYRAMIDS[3:]
    state = twinwin_with(
        A1=[others[4], PYRAMIDS[2]],
        B1=[others[0], *PYRAMIDS[:2]],
        B2=others[1:4],
        C3=others[5:9],
        A3=others[9:],
    )
    hands = [(red_tree, GOALS[7]), (GOALS[3], GOALS[8]), (GOALS[4], GOALS[9])]
    state = replace(state, turn=0, players=tuple(map(twin.Player, hands[:seats])))
    return TWIN_WIN.apply(state, 0, Move("A1", "B1")).state


def triovision_start(mode=trio.Mode.CLASSIC, seats=3, seed=1, **options):
    return TRIOVISION.setup(seed, [False] * seats, trio.Options(mode, **options))


def act(state, seat, *actions):
    for action in actions:
        state = TRIOVISION.apply(replace(state, just_changed=False), seat, action).state
    return state


def winning_call(state):
    cards = trio.by_number(state.cards)
    number, needed = nearest_card(state.board, cards)
    return trio.Call(needed > 1, number, shortest_win(state.board, cards[number]))


@cache
def triovision_game(seed, mode=trio.Mode.CLASSIC, seats=3):
    """The state after each card of a game without misses."""
    random = Random(seed)
    states = [triovision_start(mode, seats, seed)]
    while not (state := states[-1]).ending:
        if state.steal:
            thief = state.steal.thief
            states.append(act(state, thief, trio.Give(trio.hand_of(state.cards, thief)[0].number)))
        else:
            states.append(act(state, random.randrange(seats), winning_call(state)))
    return states


@cache
def triovision_miss(deed, mode=trio.Mode.CLASSIC):
    """A position just after a miss of this kind."""
    for state in triovision_game(2, mode)[6:]:
        if not state.steal:
            for card, move in product(state.cards, legal_moves(state.board)):
                after = act(state, 1, trio.Call(card=card.number, moves=(move,)))
                if after.last[0].deed is deed:
                    return after
    raise AssertionError(f"No move leads to {deed}")


def three_move_dead_end():
    """A position whose only card takes three moves, and those moves."""
    for state in (state for seed in range(20) for state in triovision_game(seed)[:-1]):
        for card in state.cards:
            if fewest_moves(state.board, card.card) == 3:
                state = replace(state, cards=(card,), last=())
                assert not winnable(state.board, trio.by_number(state.cards))
                return state, winning_call(state)
    raise AssertionError("No card takes three moves")


def dashing_with_hands(*sizes):
    state = triovision_start(trio.Mode.DASHING, seats=6)
    owners = [seat for seat, size in enumerate(sizes) for _ in range(size)]
    cards = tuple(replace(card, owner=owner) for card, owner in zip(state.cards, owners, strict=False))
    return replace(state, cards=cards, players=state.players[: len(sizes)])


def crowded_table():
    """Twenty-four seats, of which the last six are present."""
    state = triovision_game(4, seats=6)[30]
    players = tuple(trio.Player(present=seat >= 18, won=seat) for seat in range(24))
    return act(replace(state, players=(trio.Player(), *players[1:])), 0, Leave())


def random_triovision_step(state, random):
    """A win, a time-out, or any legal action."""
    seat = random.choice(TRIOVISION.present(state))
    seat = state.attempt.seat if state.attempt else state.steal.thief if state.steal else seat
    actions = TRIOVISION.legal_actions(state, seat)
    luck = random.random()
    if luck < 0.15:
        return TRIOVISION.apply(state, None, Timeout(TRIOVISION.timers(state)[-1].key)).state
    if luck < 0.5 and not state.attempt and trio.Call(dead_end=True) in actions:
        return act(state, seat, winning_call(state))
    return act(state, seat, random.choice(actions))
