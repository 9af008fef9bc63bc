"""What a game's computer opponent offers to a table."""

from enum import StrEnum
from typing import Any, Protocol, Self, TypeVar, runtime_checkable

from bot.engines.protocol import Timer

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
ActionT_co = TypeVar("ActionT_co", covariant=True)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Computer(Protocol[ViewT_contra, ActionT_co]):
    """Plays the seat whose view it gets. It keeps no memory: the same arguments give the same answer."""

    searches: bool
    """Whether `choose` takes long enough to need a worker process."""

    def prepare(self) -> None:
        """Build what searches need, in a worker process that has just started."""

    def pause(self, view: ViewT_contra, level: Level, seed: int) -> Timer | None:
        """How long to wait before acting, or `None` with nothing to do. It must be quick.

        The wait runs on while the timer's key stays the same, so the key must change after each action.
        """

    def choose(self, view: ViewT_contra, level: Level, seed: int) -> ActionT_co:
        """The action to take once the pause is over."""

    def fallback(self, view: ViewT_contra) -> ActionT_co:
        """A simple legal action, found at once, for when `choose` crashed or came too late."""


@runtime_checkable
class SearchesInTime(Protocol):
    """A computer that can search less deeply when others are waiting, or the host is slow."""

    def within(self, seconds: float) -> Self:
        """A copy whose `choose` starts no new step of its search after that long."""


AnyComputer = Computer[Any, Any]
