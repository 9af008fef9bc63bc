"""A lesson is an `Engine` for one learner, who solves exercises in order, each on a real engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from bot.engines.protocol import (
    AnyEngine,
    Ending,
    GameReason,
    Leave,
    Race,
    Refusal,
    Result,
    Seat,
    Step,
    TakesQuickPresses,
    Timeout,
    Timer,
    running_timer,
)

InnerT = TypeVar("InnerT")

LEARNER: Seat = 0
IDLE_SECONDS = 15 * 60
_STAMPS_PER_TRY = 100


class LessonReason(StrEnum):
    PRESS_NEXT = "lesson-press-next"
    NEEDS_OPPONENT = "lesson-needs-opponent"


@dataclass(frozen=True, slots=True)
class Exercise(Generic[InnerT]):
    start: InnerT
    solved: Callable[[InnerT], bool]
    spoilt: Callable[[InnerT], bool] = lambda _: False
    """Whether it can no longer be solved, and must be set up again."""


@dataclass(frozen=True, slots=True)
class LessonOptions:
    pass


@dataclass(frozen=True, slots=True)
class Next:
    kind: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class LessonState(Generic[InnerT]):
    inner: InnerT
    """The real game's state."""
    step: int = 0
    tries: int = 0
    """How often any exercise has been set up."""
    solved: bool = False
    again: bool = False
    """The last action spoilt the exercise, which has been set up again."""
    ending: Ending | None = None


@dataclass(frozen=True, slots=True)
class LessonView:
    inner: Any
    step: int
    """Counted from 1."""
    steps: int
    solved: bool
    again: bool


class Lesson:
    options_type: Any = LessonOptions

    def __init__(
        self, engine: AnyEngine, exercises: Sequence[Exercise[Any]], need_opponent: tuple[type, ...] = ()
    ) -> None:
        generic: Any = LessonState
        self.name = f"{engine.name}-lesson"
        self.state_type: Any = generic[engine.state_type]
        self.action_type: Any = engine.action_type | Next
        self._engine = engine
        self._exercises = exercises
        self._need_opponent = need_opponent
        """The kinds of action that are refused, because only an opponent could answer them."""

    def seats(self, options: LessonOptions) -> range:
        return range(1, 2)

    def setup(self, seed: int, computers: Sequence[bool], options: LessonOptions) -> LessonState[Any]:
        return LessonState(self._exercises[0].start)

    def legal_actions(self, state: LessonState[Any], seat: Seat) -> Sequence[Any]:
        if state.ending or seat != LEARNER:
            return []
        actions = [Next(), Leave()] if state.solved else self._engine.legal_actions(state.inner, seat)
        return [action for action in actions if not isinstance(action, self._need_opponent)]

    def apply(self, state: LessonState[Any], seat: Seat | None, action: Any) -> Step[LessonState[Any]]:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            running_timer(self.timers(state), action)
            return Step(self.abandon(state))
        if seat != LEARNER:
            raise Refusal(GameReason.NOT_SEATED)
        if isinstance(action, Leave):
            return Step(self.abandon(state))
        if isinstance(action, self._need_opponent):
            raise Refusal(LessonReason.NEEDS_OPPONENT)
        if isinstance(action, Next) != state.solved:
            raise Refusal(LessonReason.PRESS_NEXT if state.solved else GameReason.OUTDATED)
        return Step(self._next_exercise(state)) if state.solved else self._practise(state, action)

    def _next_exercise(self, state: LessonState[Any]) -> LessonState[Any]:
        if state.step + 1 == len(self._exercises):
            return replace(state, ending=Ending.WON)
        return LessonState(self._exercises[state.step + 1].start, state.step + 1, state.tries + 1)

    def _practise(self, state: LessonState[Any], action: Any) -> Step[LessonState[Any]]:
        exercise = self._exercises[state.step]
        step = self._engine.apply(state.inner, LEARNER, action)
        solved = exercise.solved(step.state)
        if not solved and exercise.spoilt(step.state):
            return Step(LessonState(exercise.start, state.step, state.tries + 1, again=True))
        return Step(replace(state, inner=step.state, solved=solved, again=False), scored=step.scored)

    def abandon(self, state: LessonState[Any]) -> LessonState[Any]:
        return replace(state, ending=Ending.ABANDONED)

    def view(self, state: LessonState[Any], seat: Seat | None) -> LessonView:
        """A lesson is private and has no secrets, so every view is the learner's."""
        inner = self._engine.view(state.inner, LEARNER)
        return LessonView(inner, state.step + 1, len(self._exercises), state.solved, state.again)

    def result(self, state: LessonState[Any]) -> Result | None:
        winners = (LEARNER,) if state.ending is Ending.WON else ()
        return Result(state.ending, winners, (1,)) if state.ending else None

    def present(self, state: LessonState[Any]) -> Sequence[Seat]:
        return [LEARNER]

    def timers(self, state: LessonState[Any]) -> Sequence[Timer]:
        return [] if state.ending else [Timer(f"close:{self.stamp(state)}", IDLE_SECONDS)]

    def stamp(self, state: LessonState[Any]) -> int:
        return state.tries * _STAMPS_PER_TRY + self._engine.stamp(state.inner)

    def race(self, state: LessonState[Any], seat: Seat, action: Any) -> Race:
        return Race.NONE

    def still_counts(self, state: LessonState[Any], seat: Seat, action: Any, seen: int) -> bool:
        engine, seen_inside = self._engine, seen - state.tries * _STAMPS_PER_TRY
        return isinstance(engine, TakesQuickPresses) and engine.still_counts(
            state.inner, seat, action, seen_inside
        )
