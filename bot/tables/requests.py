"""What can be asked of a table besides a game's own actions, and why it may refuse."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bot.engines.protocol import Refusal, Seat
from bot.players.protocol import Level
from bot.tables.table import AnyTable, Closing, Venue


@dataclass(frozen=True, slots=True)
class Press:
    """A person's button press or command."""

    user_id: int
    name: str
    interaction_id: int
    at: float
    """Discord's own timestamp, which decides races."""
    seen: int | None = None
    """The stamp of the position that a button was drawn for."""
    moderator: bool = False
    language: str = "en"


@dataclass(frozen=True, slots=True)
class ComputerPress:
    seat: Seat
    at: float
    countdown: str
    """The key of the pause that led to it. If that has gone, the position has moved on."""


Actor = Press | ComputerPress | None
"""`None` is the table itself: a deadline, or news from Discord."""


@dataclass(frozen=True, slots=True)
class Opening:
    game: str
    options: Any
    venue: Venue
    invited: tuple[int, ...] = ()
    computers: tuple[Level, ...] = ()
    private: bool = False
    start_at_once: bool = False
    rematch_of: int | None = None


@dataclass(frozen=True, slots=True)
class Join:
    pass


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class AddComputer:
    pass


@dataclass(frozen=True, slots=True)
class ChangeComputer:
    """Sets the level of the computer that was added last; `None` removes it."""

    level: Level | None


@dataclass(frozen=True, slots=True)
class End:
    pass


@dataclass(frozen=True, slots=True)
class Close:
    closing: Closing


@dataclass(frozen=True, slots=True)
class Resume:
    """A private table follows its owner to another channel."""

    venue: Venue


@dataclass(frozen=True, slots=True)
class Forget:
    user_id: int


class TableReason(StrEnum):
    NO_TABLE = "no-table"
    OTHER_GAME = "other-game"
    UNREADABLE = "table-unreadable"
    CHANNEL_TAKEN = "channel-taken"
    NOT_STARTED = "not-started"
    ALREADY_STARTED = "already-started"
    ALREADY_SEATED = "already-seated"
    JOIN_FIRST = "join-first"
    NOT_INVITED = "not-invited"
    TOO_FEW_PLAYERS = "too-few-players"
    TOO_MANY_PLAYERS = "too-many-players"
    NO_COMPUTERS = "no-computers"
    NO_COMPUTER_SEATED = "no-computer-seated"
    CANNOT_END = "cannot-end"
    LOST_RACE = "lost-race"
    CALL_CAME_LATE = "call-came-late"
    REMATCH_IS_ON = "rematch-is-on"
    REMATCH_FOR_PLAYERS = "rematch-for-players"
    TOO_FAST = "too-fast"
    SERVER_LIMIT = "server-limit"
    PERSON_LIMIT = "person-limit"
    BUSY = "busy"


class RefusedAt(Refusal):
    """A refusal with the table as it stood, so that the answer can name its players."""

    def __init__(self, table: AnyTable, refusal: Refusal) -> None:
        super().__init__(refusal.reason, **refusal.details)
        self.table = table
