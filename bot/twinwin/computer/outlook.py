"""What a position is worth at the end of our turn: 1 for a win, 0 for a loss."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from bot.engines.twinwin.state import View, reach
from bot.twinwin.computer.beliefs import Belief, hands, infer, turns
from bot.twinwin.computer.distances import ALL_GOALS, Hand, distances, hand_of
from bot.twinwin.computer.position import Position, spots_of
from bot.twinwin.computer.replies import Pairs, Replies, total, within
from bot.twinwin.computer.rivals import choices

EVEN = 0.7
"""An open game is worth more than a draw, since the rival is likelier to slip than we are."""
EVEN_NEARNESS = 4
"""How near a goal usually is, in an open game."""
NEARER_GOAL = 0.02
FURTHER_GOAL = 0.005
RIVAL_GOAL = 0.01
"""These three are the worth of bringing each kind of goal one move nearer."""
RIVAL_THREAT = 0.02
"""The cost of having to block."""
NEW_THREAT = 0.03
"""A threat that the rivals have not parried before may be overlooked."""
REPETITION = 0.01
SECOND_RIVAL = 0.7
"""With three seats, the chance that a goal within reach still is after one more turn."""
MOST_GUESSES = 10
LEAST_CHANCE = 0.01
"""A forecast rests on the likeliest guesses, and on none below this share of the first."""


class Forecast(NamedTuple):
    """A rival's next turn, given that it does not win."""

    replies: Replies
    chances: dict[Pairs, float]
    """Sets of pairs, which may overlap, and the chance that they add to each member."""
    pressure: float
    """What the rival's progress is expected to cost us."""


class Rival:
    """One opponent, judged by the goals that they probably hold."""

    def __init__(self, belief: Belief, ours: Hand, reach: int, our_reach: int) -> None:
        self.reach = reach
        self._ours = ours
        self._our_reach = our_reach
        self._hands = hands(belief)
        ranked = sorted(belief.items(), key=lambda item: -item[1])
        self._guesses = [item for item in ranked if item[1] >= LEAST_CHANCE * ranked[0][1]]
        self._holds: dict[Hand, float] = {}

    def holds(self, goals: Hand) -> float:
        """The chance that they hold any of these."""
        if goals not in self._holds:
            self._holds[goals] = sum(
                chance for (one, other), chance in self._hands.items() if one in goals or other in goals
            )
        return self._holds[goals]

    def forecast(self, position: Position) -> Forecast:
        replies, winning = Replies(position), in_reach(position, self.reach)
        guesses = [item for item in self._guesses if set(item[0].hand).isdisjoint(winning)][:MOST_GUESSES]
        whole = sum(chance for _, chance in guesses)
        chances: dict[Pairs, float] = defaultdict(float)
        pressure = 0.0
        for guess, belief in guesses:
            for pairs, distance, chance in choices(replies, guess, self._ours, self._our_reach):
                chances[pairs] += (each := chance * belief / whole)
                cost = RIVAL_THREAT * (distance <= self.reach) - RIVAL_GOAL * (distance - EVEN_NEARNESS)
                pressure += each * pairs.bit_count() * cost
        return Forecast(replies, chances or {replies.legal: 1 / replies.legal.bit_count()}, pressure)


def in_reach(position: Position, reach: int) -> Hand:
    """The goals that one turn can win with."""
    return tuple([goal for goal, away in enumerate(distances(position)) if away <= reach])


class Outlook:
    """Judges positions for one choice, and counts those that it looks at."""

    def __init__(self, view: View) -> None:
        self.hand = hand_of(view.goals)
        count = len(view.players)
        seats = [(view.turn + step) % count for step in range(1, count)]
        seats = [seat for seat in seats if view.players[seat].present]
        self.reach = reach(view, len(seats) + 1)
        """From how many moves away our next turn wins."""
        self.rivals = [
            Rival(infer(view, seat), self.hand, reach(view, ahead), self.reach)
            for ahead, seat in enumerate(seats, 1)
        ]
        self.positions = 0
        self._handed_over = Counter(turn.start for turn in turns(view) if turn.seat != view.turn)
        self._parried = {
            (goal, spots_of(position, goal))
            for position in self._handed_over
            for goal in in_reach(position, self.reach)
        }
        self._forecasts: dict[tuple[Rival, Position], Forecast] = {}

    def draws(self) -> dict[int, float]:
        """The chance of each goal being the one that a swap draws."""
        in_pile = {goal: self.unheld((goal,)) for goal in ALL_GOALS if goal not in self.hand}
        return {goal: chance / sum(in_pile.values()) for goal, chance in in_pile.items()}

    def unheld(self, goals: Hand) -> float:
        """The chance that no rival holds any of these."""
        return prod(1 - rival.holds(goals) for rival in self.rivals)

    def forecast(self, rival: Rival, position: Position) -> Forecast:
        if (rival, position) not in self._forecasts:
            forecast = self._forecasts[rival, position] = rival.forecast(position)
            self.positions += forecast.replies.legal.bit_count()
        return self._forecasts[rival, position]

    def safety(self, position: Position, rivals: Sequence[Rival]) -> float:
        """The chance that none of the rivals, who move in this order, wins from here."""
        return prod(
            1 - rival.holds(in_reach(position, rival.reach)) * SECOND_RIVAL**wait
            for wait, rival in enumerate(rivals)
        )

    def rough_worth(self, position: Position, hand: Hand) -> float:
        """Decides what is looked at first."""
        self.positions += 1
        away = distances(position)
        nearer, further = sorted((away[hand[0]], away[hand[1]]))
        return self.safety(position, self.rivals) * (EVEN - NEARER_GOAL * nearer - FURTHER_GOAL * further)

    def worth(self, position: Position, hand: Hand, rivals: Sequence[Rival]) -> float:
        """A position's worth, averaged over the next rival's likely turns."""
        replies, chances, pressure = self.forecast(rivals[0], position)
        nearer = replies.nearest(hand)
        further = replies.nearness[hand[0]] & replies.nearness[hand[1]]
        winning = within(nearer, self.reach)
        wins = rest = 0.0
        for pairs, chance in chances.items():
            others = pairs & ~winning
            wins += chance * (pairs & winning).bit_count()
            rest += chance * (NEARER_GOAL * total(nearer, others) + FURTHER_GOAL * total(further, others))
        win = EVEN + (1 - EVEN) * SECOND_RIVAL ** (len(rivals) - 1)
        rest += (1 - wins) * (EVEN - NEARER_GOAL * EVEN_NEARNESS - pressure)
        return self.safety(position, rivals) * (wins * win + rest)

    def novelty(self, position: Position, hand: Hand) -> float:
        """A bonus for a new threat and a penalty for a repeated position, so that games do not loop."""
        threats = {
            (goal, spots_of(position, goal)) for goal in in_reach(position, self.reach) if goal in hand
        }
        return NEW_THREAT * bool(threats - self._parried) - REPETITION * self._handed_over[position]
