"""Triovision's `Computer`. It sees every answer at once, but takes time and misses as a person would."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.engines.pieces import Move
from bot.engines.protocol import Seat, Timer
from bot.engines.triovision.attempts import FAILURES
from bot.engines.triovision.board import INDEX, SIZE, Card, find_pattern, legal_moves, move_piece
from bot.engines.triovision.search import fewest_moves, nearest_card, shortest_win, winnable
from bot.engines.triovision.state import Call, Deed, FaceUp, Give, View, by_number
from bot.players.protocol import Level


class Skill(NamedTuple):
    seconds: float
    """The median time to spot an upright card when half of the cards can be won."""
    misses: float
    """The share of its Stop calls that it gets wrong."""


SKILLS = {Level.EASY: Skill(37, 0.12), Level.MEDIUM: Skill(19, 0), Level.HARD: Skill(11, 0)}
SPREAD = 0.3
"""The standard deviation of the logarithm of a thinking time."""
QUICKEST_SECONDS = 4
SLOWEST_SECONDS = 85
MOVE_SECONDS = 2
GIVE_SECONDS = 2

# Each factor below multiplies the time that an upright card takes.
TURNED = {1: 1.0, SIZE: 1.3, -SIZE: 1.3, -1: 1.6}
"""By the index step from a card's first piece to its second. Upright, that is one to the right."""
MIRRORED = 1.2
DEAD_END = 2.2
SECOND_LOOK = 0.5
"""After a failed call the board is unchanged, so the computer has studied it already."""


@dataclass
class TriovisionComputer:
    searches: bool = False

    def prepare(self) -> None:
        """It does not search."""

    def pause(self, view: View, level: Level, seed: int) -> Timer | None:
        seat = _seat(view)
        if view.result or not view.players[seat].present:
            return None
        if view.steal:
            mine = view.steal.thief == seat
            return Timer(f"give:{view.calls}", GIVE_SECONDS, stretches=False) if mine else None
        if view.attempt:
            key = f"move:{view.calls}:{len(view.attempt.moves)}"
            return Timer(key, MOVE_SECONDS, stretches=False) if view.attempt.seat == seat else None
        if view.sits_out(seat):
            return None
        return Timer(f"look:{view.changes}:{view.calls}", _thinking_time(view, level, _random(view, seed)))

    def choose(self, view: View, level: Level, seed: int) -> Call | Give:
        random = _random(view, seed)
        if view.steal:
            return Give(_card_to_give(view, level, random).number)
        if view.attempt and (named := view.named_card):
            move = shortest_win(view.board, named.card, view.mirrors)[0]
            if not view.attempt.dead_end and random.random() < SKILLS[level].misses:
                move = _wrong_move(view, named.card, move, random)
            return Call(moves=(move,))
        return _chosen_call(view, random)[0]

    def fallback(self, view: View) -> Call | Give:
        return self.choose(view, Level.MEDIUM, 0)


def _seat(view: View) -> Seat:
    if view.viewer is None:
        raise ValueError("A computer needs its own seat's view, not the public one.")
    return view.viewer


def _random(view: View, seed: int) -> Random:
    return Random(f"{seed}:{view.changes}:{view.calls}")


def _thinking_time(view: View, level: Level, random: Random) -> float:
    seconds = SKILLS[level].seconds * _chosen_call(view, random)[1] * random.lognormvariate(0, SPREAD)
    if any(event.deed in (*FAILURES, Deed.TIMED_OUT) for event in view.last):
        seconds *= SECOND_LOOK
    return min(max(seconds, QUICKEST_SECONDS), SLOWEST_SECONDS)


def _chosen_call(view: View, random: Random) -> tuple[Call, float]:
    """The call that the computer will make, and a factor for how hard that is to see."""
    face_up = by_number(view.cards)
    numbers = winnable(view.board, face_up, view.mirrors)
    if not numbers:
        return Call(dead_end=True, card=nearest_card(view.board, face_up, view.mirrors)[0]), DEAD_END
    wanted = _most_wanted(view, [card for card in view.cards if card.number in numbers])
    # Like a person, it notices a couple of them, and solves the less rotated one first.
    noticed = random.sample(wanted, min(2, len(wanted)))
    efforts = {card.number: _effort(view, card.card) for card in noticed}
    number = min(efforts, key=efforts.__getitem__)
    scarcity = (len(face_up) / len(numbers) / 2) ** 0.35
    return Call(card=number), efforts[number] * scarcity


def _most_wanted(view: View, cards: list[FaceUp]) -> list[FaceUp]:
    """In Dashing: the cards of a rival who leads or shares the lead, else its own, else anybody's."""
    held = {seat: len(hand) for seat in range(len(view.players)) if (hand := view.hand(seat))}
    leaders = [seat for seat in held if held[seat] == min(held.values()) and seat != view.viewer]
    stolen = [card for card in cards if card.owner in leaders]
    return stolen or [card for card in cards if card.owner == view.viewer] or cards


def _effort(view: View, card: Card) -> float:
    (move,) = shortest_win(view.board, card, view.mirrors)
    board = move_piece(view.board, move)
    as_shown = find_pattern(board, card)
    first, second, _ = as_shown or find_pattern(board, card.mirrored)
    return TURNED[INDEX[second] - INDEX[first]] * (1 if as_shown else MIRRORED)


def _wrong_move(view: View, card: Card, right: Move, random: Random) -> Move:
    """A person's miss: the mirror image where it can be built, else the right piece on a wrong space."""
    boards = {move: move_piece(view.board, move) for move in legal_moves(view.board)}
    wrong = [move for move, board in boards.items() if not find_pattern(board, card, view.mirrors)]
    mirrored = [move for move in wrong if find_pattern(boards[move], card.mirrored)]
    return random.choice(mirrored or [move for move in wrong if move.source == right.source] or wrong)


def _card_to_give(view: View, level: Level, random: Random) -> FaceUp:
    hand = view.hand(_seat(view))
    if level is Level.EASY:
        return random.choice(hand)
    return max(hand, key=lambda card: fewest_moves(view.board, card.card, view.mirrors))
