"""What every game's rules offer to a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

Seat = int
"""A place at a table, counted from 0."""

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
OptionsT_contra = TypeVar("OptionsT_contra", contravariant=True)


class Refusal(Exception):
    """An action that does not count and changes nothing.

    The reason's value names its message in the catalogue, and the details fill that message in.
    A detail called `seat` is shown as the name of the player in that seat.
    """

    def __init__(self, reason: StrEnum, **details: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details


class GameReason(StrEnum):
    """Refusals that every game shares."""

    GAME_OVER = "game-over"
    NOT_SEATED = "not-seated"
    SEAT_GIVEN_UP = "seat-given-up"
    NO_SUCH_TIMER = "no-such-timer"
    TABLE_FULL = "table-full"
    TABLE_TAKEN = "table-taken"
    OUTDATED = "outdated"


@dataclass(frozen=True, slots=True)
class Timer:
    """A clock that a state wants running. It runs on for as long as later states list the same key."""

    key: str
    seconds: float
    stretches: bool = True
    """Whether a server's slower clocks lengthen it."""

    @property
    def name(self) -> str:
        """The key without the serial numbers that follow a colon."""
        return self.key.partition(":")[0]


@dataclass(frozen=True, slots=True)
class Timeout:
    """A timer ran out. No seat makes this action."""

    key: str
    kind: Literal["timeout"] = "timeout"


@dataclass(frozen=True, slots=True)
class Report:
    """The base of actions by which the bot tells a game what a seat did at another table."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Leave:
    kind: Literal["leave"] = "leave"
    resigns: bool = False
    """Changes only the wording: the table is told that the player gave up."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """A computer plays on in a leaver's seat. The table offers this, so `legal_actions` omits it."""

    kind: Literal["hand-over"] = "hand-over"


class Race(Enum):
    """How an action competes with those that others make at the same moment."""

    NONE = auto()
    CALL = auto()
    """The earliest counts, and only if the position is still the one that the player saw."""
    ANSWER = auto()
    """The earliest is judged first, on the position as it stands by then."""


class Ending(StrEnum):
    WON = "won"
    DRAW = "draw"
    FORFEIT = "forfeit"
    IDLE = "idle"
    """Closed after a long silence, with the scores as they stood."""
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Challenge:
    """How a puzzle went. Its difficulty is on the scale of puzzle ratings."""

    difficulty: int
    solved: bool
    hinted: bool


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending
    winners: tuple[Seat, ...]
    places: tuple[int, ...]
    """Each seat's finishing place, from 1. Equal seats share a place."""
    counts: tuple[Mapping[str, int], ...] = ()
    """Each seat's figures for its statistics, where the game keeps any."""
    time_trial: str | None = None
    """Names the challenge, if the game was completed against the clock and its time can be a best."""
    penalty: int = 0
    """In a time trial, the lower penalty ranks first, whatever the times."""
    mistakes: int = 0
    """In a time trial, shown beside the time and not ranked."""
    too_short: bool = False
    """The game ended too early to show its players' skill, so it is not rated."""
    turns: int = 0
    """The number of completed turns, in a game that has turns."""
    challenge: Challenge | None = None


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    state: StateT
    events: tuple[object, ...] = ()
    scored: bool = False
    """Whether the action won what its seat had called for."""


class Engine(Protocol[StateT, ActionT, ViewT_co, OptionsT_contra]):
    """A game's rules. States, actions and options are frozen dataclasses, stored field by field."""

    name: str
    state_type: Any
    action_type: Any
    options_type: Any

    def seats(self, options: OptionsT_contra) -> range:
        """The numbers of seats that a game can start with. Refuses options that do not fit."""

    def setup(self, seed: int, computers: Sequence[bool], options: OptionsT_contra) -> StateT:
        """Deal a game with one seat for each flag, which is true where a computer sits."""

    def legal_actions(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """Every single step that the seat may take now."""

    def apply(self, state: StateT, seat: Seat | None, action: ActionT) -> Step[StateT]:
        """The state after an action, or a `Refusal`. A newcomer acts as the seat after the last."""

    def abandon(self, state: StateT) -> StateT:
        """The state after the game is closed from outside, with no winner."""

    def view(self, state: StateT, seat: Seat | None) -> ViewT_co:
        """What a seat may know; with no seat, what everybody may."""

    def result(self, state: StateT) -> Result | None:
        """How the game ended, once it has."""

    def present(self, state: StateT) -> Sequence[Seat]:
        """The seats that have not been given up."""

    def timers(self, state: StateT) -> Sequence[Timer]:
        """The clocks that run in this state."""

    def stamp(self, state: StateT) -> int:
        """A number that changes whenever buttons drawn for an earlier position must stop counting."""

    def race(self, state: StateT, seat: Seat, action: ActionT) -> Race:
        """Whether the action competes for the table."""


AnyEngine = Engine[Any, Any, Any, Any]


@runtime_checkable
class TakesTurns(Protocol):
    """For the engine of a game with turns."""

    def first_seat(self, state: Any) -> Seat:
        """Who had the first turn."""

    def started_by(self, state: Any, seat: Seat) -> Any:
        """A newly dealt state, with this seat to play."""

    def is_unhurried(self, options: Any) -> bool:
        """Whether turns are so long that the players need not be online together."""


@runtime_checkable
class TakesQuickPresses(Protocol):
    """For an engine whose players may press again before they have seen their last action."""

    def still_counts(self, state: Any, seat: Seat, action: Any, seen: int) -> bool:
        """Whether an action counts although its button was drawn for the earlier stamp `seen`."""


@runtime_checkable
class AwaitsSeats(Protocol):
    """For an engine whose game can be held up by particular players."""

    def awaited(self, state: Any) -> Sequence[Seat]:
        """The seats that must act before the game goes on."""


def running_timer(timers: Sequence[Timer], timeout: Timeout) -> Timer:
    """The timer that ran out. Refuses one that no longer runs, so firing twice is harmless."""
    for timer in timers:
        if timer.key == timeout.key:
            return timer
    raise Refusal(GameReason.NO_SUCH_TIMER)


def places_by(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Finishing places, highest merit first."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
