"""The hard level: a search over what it believes its rivals hold.

Every turn of its own, swaps included, is judged by the rival's likely replies. What is left of the budget
goes to the few best turns, following samples of those replies one turn further.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.engines.pieces import Move
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Swap, View, margin
from bot.twinwin.computer.distances import Hand, distances, hand_of, nearest
from bot.twinwin.computer.outlook import Outlook
from bot.twinwin.computer.position import Position, pack, plans, steps
from bot.twinwin.computer.replies import within

FIRST_ACTION_SHARE = 0.6
"""The first action's share of a turn's budget. The second action has fewer choices."""
HOPELESS = 0.06
"""A turn whose rough worth falls this far short of the best is not examined."""
CLOSE = 0.02
"""Turns this close to the best may be finalists."""
FINALISTS = 4
SAMPLES = {1: 4, 2: 16}
"""Samples for each finalist, by the number of rivals. A second rival's turn is cheaper than ours."""
FOLLOW_UPS = 6
SWAP_FOLLOW_UPS = 3
"""How many of our own options are examined after a sampled reply, and after a draw."""
TIE_BREAK = 0.002
"""The most random worth added to a turn, so that games differ."""


@dataclass
class Line:
    """One way to finish the turn with moves."""

    move: Move
    end: Position
    unclaimed: float
    """The chance that no rival claims a formation built on the way."""
    worth: float = 0


def choose(view: View, seed: int, budget: int, seconds: float = math.inf) -> Move | Swap:
    share = FIRST_ACTION_SHARE if view.actions_left == ACTIONS_PER_TURN else 1 - FIRST_ACTION_SHARE
    return _winning_move(view) or Search(view, seed, budget * share, seconds).best()


def _winning_move(view: View) -> Move | None:
    start, hand = pack(view.board), hand_of(view.goals)
    within_reach = view.actions_left + margin(view)
    if nearest(start, hand) > within_reach:
        return None
    # Of two ways to win, the one that builds nothing for a rival to claim first.
    ranks = {
        move: (away > 0, distances(after).count(0), away)
        for move, after in steps(start)
        if (away := nearest(after, hand)) < within_reach
    }
    return min(ranks, key=ranks.__getitem__, default=None)


class Search:
    """Finds the best action of one turn, within a budget of positions and of time."""

    def __init__(self, view: View, seed: int, budget: float, seconds: float = math.inf) -> None:
        self.stop_at = time.perf_counter() + seconds
        self.outlook = Outlook(view)
        self.hand = self.outlook.hand
        self.start = pack(view.board)
        self.actions = view.actions_left
        self.margin = margin(view)
        self.budget = budget
        self.seed = f"{seed}:{view.turns_played}"

    def best(self) -> Move | Swap:
        lines = self._lines()
        if self._has_budget():
            worth, slot = max((self._swap_worth(slot), slot) for slot in self._slots_to_swap())
            if worth > lines[0].worth:
                return Swap(slot)
        finalists = [line for line in lines[:FINALISTS] if line.worth > lines[0].worth - CLOSE]
        if len({line.move for line in finalists}) > 1:
            self._deepen(finalists)
        return max(finalists, key=lambda line: line.worth).move

    def _has_budget(self) -> bool:
        return self.outlook.positions < self.budget and time.perf_counter() < self.stop_at

    def _worth(self, end: Position, hand: Hand) -> float:
        return self.outlook.worth(end, hand, self.outlook.rivals) + self.outlook.novelty(end, hand)

    def _lines(self) -> list[Line]:
        """The turns that the budget lets us examine, best first. There is always one."""
        ways: dict[Position, Line] = {}
        standing = distances(self.start)
        for move, midway, end in plans(self.start, self.actions):
            built = tuple(goal for goal, away in enumerate(distances(midway)) if not away and standing[goal])
            line = Line(move, end, self.outlook.unheld(built) if built and midway != end else 1)
            if end not in ways or line.unclaimed > ways[end].unclaimed:
                ways[end] = line
        rough_worths = {
            end: line.unclaimed * self.outlook.rough_worth(end, self.hand) for end, line in ways.items()
        }
        hopeless = max(rough_worths.values()) - HOPELESS
        lines: list[Line] = []
        for end in sorted(rough_worths, key=rough_worths.__getitem__, reverse=True):
            if lines and (rough_worths[end] < hopeless or not self._has_budget()):
                break
            # Seeded by the position, so that the second action keeps to the plan of the first.
            tie_break = TIE_BREAK * Random(self.seed.encode() + end).random()
            ways[end].worth = ways[end].unclaimed * self._worth(end, self.hand) + tie_break
            lines.append(ways[end])
        return sorted(lines, key=lambda line: -line.worth)

    def _slots_to_swap(self) -> list[int]:
        """The slot of the goal that is further off, or both slots if they are equally far."""
        away = [distances(self.start)[goal] for goal in self.hand]
        return [slot for slot in range(len(away)) if away[slot] == max(away)]

    def _swap_worth(self, slot: int) -> float:
        """Swapping comes first in a turn, since the move can then suit the goal that was drawn."""
        ends = [after for _, after in steps(self.start)] if self.actions > 1 else [self.start]
        draws = self.outlook.draws()
        standing = sum(chance for goal, chance in draws.items() if distances(self.start)[goal] <= self.margin)
        worth = 0.0
        for drawn, chance in draws.items():
            hand = (self.hand[1 - slot], drawn)
            if nearest(self.start, hand) < self.actions + self.margin:
                worth += chance
                continue
            best = self._best_of(ends, hand, SWAP_FOLLOW_UPS)
            if standing and self.actions > 1:
                # Or swap again, for a second try at a goal that wins as it lies.
                lucky = standing / (1 - chance)
                best = max(best, lucky + (1 - lucky) * self._worth(self.start, hand))
            worth += chance * best
        return worth

    def _best_of(self, ends: Sequence[Position], hand: Hand, width: int) -> float:
        ranked = sorted(ends, key=lambda end: -self.outlook.rough_worth(end, hand))
        return max(self._worth(end, hand) for end in ranked[:width])

    def _deepen(self, finalists: Sequence[Line]) -> None:
        """Corrects each finalist's worth by sampled replies. Only whole rounds count, for fairness."""
        gains = [0.0] * len(finalists)
        rounds = 0
        while rounds < SAMPLES[len(self.outlook.rivals)]:
            sampled = [
                self._gain(line, Random(f"{self.seed}:{rounds}")) for line in finalists if self._has_budget()
            ]
            if len(sampled) < len(finalists):
                break
            gains = [gain + more for gain, more in zip(gains, sampled, strict=True)]
            rounds += 1
        for line, gain in zip(finalists, gains, strict=True):
            # The shallow worth counts as one more sample, which steadies a small number of them.
            line.worth += gain / (rounds + 1)

    def _gain(self, line: Line, random: Random) -> float:
        """How much better the line looks after one sampled reply than it did without."""
        outlook = self.outlook
        rival, *later = outlook.rivals
        replies, chances, _ = outlook.forecast(rival, line.end)
        # The replies that leave us a win are counted exactly; only the others need samples.
        settled = 0 if later else within(replies.nearest(self.hand), outlook.reach)
        weights = {pairs: chance * (pairs & ~settled).bit_count() for pairs, chance in chances.items()}
        unsettled = sum(weights.values())
        if not unsettled:
            return 0
        (pairs,) = random.choices(list(weights), list(weights.values()))
        reply = random.choice(replies.ends(pairs & ~settled))
        if later:
            after = outlook.worth(reply, self.hand, later)
        else:
            ends = list(dict.fromkeys(end for _, _, end in plans(reply, ACTIONS_PER_TURN)))
            after = self._best_of(ends, self.hand, FOLLOW_UPS)
        deep = outlook.safety(line.end, [rival]) * (1 - unsettled + unsettled * after)
        return line.unclaimed * (deep - outlook.worth(line.end, self.hand, outlook.rivals))
