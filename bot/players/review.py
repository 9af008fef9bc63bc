"""What a game's reviewer is given, and what it gives back. It runs in a worker process."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.engines.protocol import AnyEngine, Refusal, Seat, Step

StepT = TypeVar("StepT")


class Played(NamedTuple):
    at: float
    seat: Seat | None
    action: Any
    """`None` where the game was closed from outside."""


class Transcript(NamedTuple):
    """A finished game, including its secrets."""

    dealt: Any
    dealt_at: float
    played: tuple[Played, ...]


@dataclass(frozen=True, slots=True)
class Review(Generic[StepT]):
    steps: tuple[StepT, ...]
    key_steps: tuple[int, ...]
    deciding_step: int


Reviewer = Callable[[Transcript], Review[Any]]


def replay(engine: AnyEngine, transcript: Transcript) -> Iterator[tuple[float, Any, Step[Any]]]:
    """Each action's time, the state before it, and its outcome. Raises `ValueError` for an illegal one."""
    state = transcript.dealt
    for at, seat, action in transcript.played:
        try:
            step = Step(engine.abandon(state)) if action is None else engine.apply(state, seat, action)
        except Refusal as refusal:  # A `Refusal` cannot be pickled back from a worker process.
            raise ValueError(refusal.reason.value) from None
        yield at, state, step
        state = step.state
