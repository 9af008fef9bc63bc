"""The rules of Matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from bot.engines.protocol import (
    Ending,
    GameReason,
    Leave,
    Race,
    Refusal,
    Result,
    Seat,
    Step,
    Timeout,
    Timer,
    places_by,
    running_timer,
)

COUNTS = (1, 2)


@dataclass(frozen=True)
class Options:
    matches: int = 7


@dataclass(frozen=True)
class Take:
    count: int
    kind: Literal["take"] = "take"


Action = Take | Leave | Timeout


@dataclass(frozen=True)
class State:
    """Also the view, since the game has no secrets."""

    matches: int
    turn: Seat
    taken: int = 0
    leaver: Seat | None = None
    ending: Ending | None = None
    winner: Seat | None = None


class Matches:
    """Two players take one or two matches in turn, and whoever takes the last one wins."""

    name = "matches"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = Options

    def seats(self, options: Options) -> range:
        return range(2, 3)

    def setup(self, seed: int, computers: Sequence[bool], options: Options) -> State:
        return State(options.matches, Random(seed).randrange(2))

    def legal_actions(self, state: State, seat: Seat | None) -> Sequence[Action]:
        if state.ending or seat not in (0, 1):
            return []
        return [*(Take(count) for count in COUNTS if seat == state.turn and count <= state.matches), Leave()]

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            running_timer(self.timers(state), action)
            seat, action = state.turn, Leave()
        if isinstance(action, Leave):
            action = Leave()  # Resigning is the same by the rules.
        if seat is None or action not in self.legal_actions(state, seat):
            raise Refusal(GameReason.OUTDATED)
        if not isinstance(action, Take):
            return Step(replace(state, leaver=seat, ending=Ending.FORFEIT, winner=1 - seat))
        state = replace(state, matches=state.matches - action.count, turn=1 - seat, taken=state.taken + 1)
        return Step(state if state.matches else replace(state, ending=Ending.WON, winner=seat))

    def abandon(self, state: State) -> State:
        return replace(state, ending=Ending.ABANDONED)

    def view(self, state: State, seat: Seat | None) -> State:
        return state

    def result(self, state: State) -> Result | None:
        winners = () if state.winner is None else (state.winner,)
        places = places_by([(seat in winners,) for seat in (0, 1)])
        return Result(state.ending, winners, places) if state.ending else None

    def present(self, state: State) -> Sequence[Seat]:
        return [seat for seat in (0, 1) if seat != state.leaver]

    def timers(self, state: State) -> Sequence[Timer]:
        return [] if state.ending else [Timer(f"turn:{state.taken}", 30)]

    def stamp(self, state: State) -> int:
        return state.taken

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        return Race.NONE


MATCHES = Matches()
