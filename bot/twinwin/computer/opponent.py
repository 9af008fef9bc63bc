"""Twin Win's `Computer`, which also `SearchesInTime`. Its level chooses the strategy."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.engines.pieces import Move
from bot.engines.protocol import Timer
from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.engines.twinwin.state import Swap, View
from bot.players.protocol import Level
from bot.twinwin.computer import casual, distances, hard

PAUSE_SECONDS = 0.7
BUDGET = 70_000
"""About 300 ms of CPU."""


@dataclass
class TwinWinComputer:
    budget: int = BUDGET
    """How many positions `hard` may look at in a turn. It finishes the step that it is on."""
    searches: bool = True
    seconds: float = math.inf

    def within(self, seconds: float) -> Self:
        return replace(self, seconds=seconds)

    def prepare(self) -> None:
        distances.table()

    def pause(self, view: View, level: Level, seed: int) -> Timer | None:
        if view.result or view.pause or view.turn != view.viewer:
            return None
        return Timer(f"think:{view.turns_played}:{view.actions_left}", PAUSE_SECONDS, stretches=False)

    def choose(self, view: View, level: Level, seed: int) -> Move | Swap:
        if level is Level.HARD:
            return hard.choose(view, seed, self.budget, self.seconds)
        play = casual.easy if level is Level.EASY else casual.medium
        return play(view, Random(f"{seed}:{len(view.history)}"))

    def fallback(self, view: View) -> Move | Swap:
        """The move that leaves the fewest formations. It does without the distance table."""
        return min(legal_moves(view.board), key=lambda move: len(formations(move_top(view.board, move))))
