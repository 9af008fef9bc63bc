"""What a rival probably holds and how they play, judged from what the whole table saw."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from bot.engines.pieces import Move
from bot.engines.protocol import Seat
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Deed, View, margin, reach
from bot.twinwin.computer.distances import ALL_GOALS, Distances, Hand, distances, hand_of
from bot.twinwin.computer.position import UNDO, Position, pack
from bot.twinwin.computer.replies import Replies, pair_of
from bot.twinwin.computer.rivals import Guess, Style, choices

Belief = dict[Guess, float]
"""The chance of each guess."""

MEMORY = 12
"""How many of a rival's latest turns count."""
UNEXPLAINED = 0.15
"""The share of turns that the model of a rival does not explain."""
CHANGE_OF_STYLE = 0.03
OVERLOOKED = (0.02, 0.02, 0.08)
"""The chance of passing up a win, by the moves that it needed."""
KEEPS_NEARER = 0.85
"""The chance that a swap gives up the goal that is further off."""


class Turn(NamedTuple):
    seat: Seat
    start: Position
    moves: tuple[Move, ...]
    swaps: int
    number: int
    """Counted from 0."""


def turns(view: View) -> list[Turn]:
    """The turns so far, latest first, rebuilt by taking the moves back."""
    position = pack(view.board)
    actions = [event for event in reversed(view.history) if event.deed in (Deed.MOVED, Deed.SWAPPED)]
    found = []
    for (seat, number), group in groupby(actions, key=lambda event: (event.seat, event.turn)):
        events = list(group)
        moves = [event.move for event in events if event.move]
        for move in moves:
            position = position.translate(UNDO[move])
        found.append(Turn(seat, position, tuple(reversed(moves)), len(events) - len(moves), number))
    return found


def infer(view: View, rival: Seat) -> Belief:
    """Bayes' rule over the rival's latest turns, for each hand and style that they could have."""
    ours = hand_of(view.goals)
    belief = dict.fromkeys(_guesses(ours), 1.0)
    for turn in reversed([turn for turn in turns(view) if turn.seat == rival][:MEMORY]):
        away, ahead = distances(turn.start), turn.number - view.turns_played
        belief = _without_win(belief, away, ACTIONS_PER_TURN, margin(view, ahead))
        for _ in range(turn.swaps):
            belief = _after_swap(belief, away)
        if len(turn.moves) == ACTIONS_PER_TURN:
            belief = _after_moves(belief, _likelihoods(turn, ours, reach(view, ahead + 1)))
    return _without_win(belief, distances(pack(view.board)), moves=0)


def hands(belief: Belief) -> dict[Hand, float]:
    """The chance of each hand, whatever the style."""
    chances: dict[Hand, float] = defaultdict(float)
    for guess, chance in belief.items():
        chances[guess.hand] += chance
    return chances


def _guesses(ours: Hand) -> list[Guess]:
    unseen = [goal for goal in ALL_GOALS if goal not in ours]
    return [Guess(hand, style) for hand in combinations(unseen, 2) for style in Style]


@lru_cache(maxsize=512)  # Each turn is weighed again for every action while it is remembered.
def _likelihoods(turn: Turn, ours: Hand, our_reach: int) -> tuple[float, ...]:
    replies, made = Replies(turn.start), pair_of(*turn.moves)
    planned = (
        sum(choice.chance for choice in choices(replies, guess, ours, our_reach) if choice.pairs & made)
        for guess in _guesses(ours)
    )
    return tuple(UNEXPLAINED / replies.legal.bit_count() + (1 - UNEXPLAINED) * chance for chance in planned)


def _after_moves(belief: Belief, likelihoods: tuple[float, ...]) -> Belief:
    seen = {guess: chance * fit for (guess, chance), fit in zip(belief.items(), likelihoods, strict=True)}
    held, change = hands(seen), CHANGE_OF_STYLE / len(Style)
    return {guess: chance + change * held[guess.hand] for guess, chance in seen.items()}


def _after_swap(belief: Belief, away: Distances) -> Belief:
    kept: dict[tuple[int, Style], float] = defaultdict(float)
    for (hand, style), chance in belief.items():
        nearer, further = sorted(hand, key=away.__getitem__)
        share = KEEPS_NEARER if away[nearer] < away[further] else 0.5
        kept[nearer, style] += chance * share
        kept[further, style] += chance * (1 - share)
    return {guess: sum(kept[goal, guess.style] for goal in guess.hand) for guess in belief}


def _without_win(belief: Belief, away: Distances, moves: int, margin: int = 0) -> Belief:
    """Lowers the chance of each goal that `moves` would have won with, since the rival did not win."""
    fits = [OVERLOOKED[max(distance - margin, 0)] if distance <= moves + margin else 1 for distance in away]
    seen = {guess: chance * fits[guess.hand[0]] * fits[guess.hand[1]] for guess, chance in belief.items()}
    whole = sum(seen.values())
    return {guess: chance / whole for guess, chance in seen.items()}
