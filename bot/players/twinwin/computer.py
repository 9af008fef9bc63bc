"""Twin Win's computer opponent, as a table sees it."""

from dataclasses import dataclass
from random import Random

from bot.engines.pieces import Move
from bot.engines.protocol import Timer
from bot.engines.twinwin.board import legal_moves
from bot.engines.twinwin.state import Swap, View
from bot.players.protocol import Level
from bot.players.twinwin.distances import distances, hand_of
from bot.players.twinwin.position import pack, steps

PAUSE_SECONDS = 0.7
BUDGET = 100_000


@dataclass
class TwinWinComputer:
    budget: int = BUDGET
    """How many positions `hard` may look at in a turn."""
    searches: bool = True

    def pause(self, view: View, level: Level, seed: int) -> Timer | None:
        if view.result or view.pause or view.turn != view.viewer:
            return None
        return Timer(f"think:{view.turns_played}:{view.actions_left}", PAUSE_SECONDS, stretches=False)

    def choose(self, view: View, level: Level, seed: int) -> Move | Swap:
        random = Random(f"{seed}:{view.turns_played}")
        hand = hand_of(view.goals)
        plans = []
        for move, after in steps(pack(view.board)):
            ends = [after] if view.actions_left == 1 else [after, *(end for _, end in steps(after))]
            plans += [(min(distances(end)[goal] for goal in hand), random.random(), move) for end in ends]
        return min(plans)[2]

    def fallback(self, view: View) -> Move | Swap:
        return legal_moves(view.board)[0]
