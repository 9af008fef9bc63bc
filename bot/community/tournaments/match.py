"""Two players' meeting in a round, as it is stored. Players read of it as a pairing."""

from dataclasses import dataclass
from enum import StrEnum

WIN, DRAW = 2, 1
READY_SECONDS = 600
"""In a league, a game starts when both have pressed Ready within this time."""
NOBODY = 0
"""The opponent in a bye. A negative id stands for somebody who asked to be forgotten."""


class Decision(StrEnum):
    PLAYED = "played"
    BYE = "bye"
    FORFEIT = "forfeit"
    """No game was played out. Whoever has no points did not come."""
    SETTLED = "settled"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Match:
    number: int
    round: int
    players: tuple[int, int]
    """The first has the first move. The other pairs below are in the same order."""
    decision: Decision | None = None
    points: tuple[int, int] = (0, 0)
    goes_on: int = NOBODY
    """In a knockout, who is in the next round."""
    thread_id: int | None = None
    ready_at: tuple[float, float] = (0, 0)
    """When each last pressed Ready."""
    is_due: bool = True
    """Its game starts as soon as it has a thread. In a league that takes both players' Ready."""
    tables: tuple[int, ...] = ()
    """Its games that have closed."""
    draws: int = 0
    """How many of those were drawn in a knockout, and so played again."""

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in self.players if user_id > NOBODY]

    @property
    def turn_order(self) -> tuple[int, ...]:
        """For its next game."""
        return self.players[:: -1 if self.draws % 2 else 1]

    @property
    def absent(self) -> list[int]:
        is_forfeit = self.decision is Decision.FORFEIT
        return [user_id for user_id in self.players if is_forfeit and not self.points_of(user_id)]

    def opponent_of(self, user_id: int) -> int:
        return self.players[1 - self.players.index(user_id)]

    def points_of(self, user_id: int) -> int:
        return self.points[self.players.index(user_id)]

    def ready_until(self, user_id: int) -> float:
        """0 if they have never pressed Ready."""
        pressed_at = self.ready_at[self.players.index(user_id)]
        return pressed_at and pressed_at + READY_SECONDS
