"""What can be asked of a table besides a game's own actions, and why it may refuse."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar

from bot.engines.protocol import Refusal, Seat
from bot.players.protocol import Level
from bot.tables.table import AnyTable, Closing, Venue


@dataclass(frozen=True, slots=True)
class Press:
    """A person's action, from any front end. The front end vouches for `user_id` and `moderator`."""

    user_id: int
    name: str
    interaction_id: int | None
    """Presses with the same id are applied once. `None` if the front end never repeats one."""
    at: float
    """When it was made, in Discord's time. This decides races."""
    seen: int | None = None
    """The stamp of the position that a button was drawn for."""
    moderator: bool = False
    language: str = "en"
    seemed_to_fail: bool = False
    """It arrived so late that Discord has told the person that it failed."""
    guild_id: int | None = None
    """The server that it came from; `moderator` holds only there. `None` stands for the table's."""

    def is_from(self, guild_id: int) -> bool:
        return self.guild_id in (None, guild_id)


@dataclass(frozen=True, slots=True)
class ComputerPress:
    seat: Seat
    at: float
    countdown: str
    """The key of the pause that led to it. If that has gone, the position has moved on."""


Actor = Press | ComputerPress | None
"""`None` is the bot itself: a deadline, a job, or news from Discord."""


@dataclass(frozen=True, slots=True)
class Opening:
    """What a new table is to be."""

    game: str
    options: Any
    venue: Venue
    invited: tuple[int, ...] = ()
    computers: tuple[Level, ...] = ()
    private: bool = False
    start_at_once: bool = False
    rematch_of: int | None = None
    position: Any = None
    """A state of the game, to start from at once in place of a deal. The game then counts in no record."""
    jobs_at_end: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The kind and data of each job that is to run when the table closes, for whatever reason."""
    # `Table` explains the next five.
    turn_order: tuple[int, ...] = ()
    waits_seconds: float = 0
    rated: bool = True
    tournament: int | None = None
    announced: bool = False
    replaces: tuple[int, ...] = ()
    """The tables that the caller will close once this one is open, so that they count toward no limit."""
    part_of: int | None = None
    """For an attempt in a duel: the duel's table."""
    round: int = 0


# Each `kind` below is written to the log. Stored logs hold it, so it must never change.


@dataclass(frozen=True, slots=True)
class Join:
    kind: ClassVar[str] = "join"


@dataclass(frozen=True, slots=True)
class Start:
    kind: ClassVar[str] = "start"


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Leaves a lobby or declines an invitation. Unlike `Leave`, it cannot lose a game just begun."""

    only_declines: bool = False
    kind: ClassVar[str] = "withdraw"


@dataclass(frozen=True, slots=True)
class AddComputer:
    kind: ClassVar[str] = "addcomputer"


@dataclass(frozen=True, slots=True)
class ChangeComputer:
    """Sets the level of the computer that was added last; `None` removes it."""

    level: Level | None
    kind: ClassVar[str] = "changecomputer"


@dataclass(frozen=True, slots=True)
class End:
    """A host cancels a lobby, or a moderator ends a game."""


@dataclass(frozen=True, slots=True)
class Close:
    """The bot closes a table. No person may."""

    closing: Closing


@dataclass(frozen=True, slots=True)
class Resume:
    """A private table follows its owner to another channel."""

    venue: Venue
    kind: ClassVar[str] = "resume"


@dataclass(frozen=True, slots=True)
class Forget:
    """A person leaves, and their seat becomes anonymous."""

    user_id: int
    skills: tuple[tuple[str, float, float], ...] = ()
    """Their ratings in the table's server, as `Sitter` keeps them."""
    kind: ClassVar[str] = "forget"


@dataclass(frozen=True, slots=True)
class Kick:
    """The bot takes a person's seat, for a moderator. The game goes on as if they had left."""

    user_id: int
    kind: ClassVar[str] = "kick"


class TableReason(StrEnum):
    """Refusals that come from the table service, whatever the game."""

    NO_TABLE = "no-table"
    OTHER_GAME = "other-game"
    UNREADABLE = "table-unreadable"
    UNKNOWN_GAME = "unknown-game"
    NOT_ALLOWED = "not-allowed"
    CANNOT_SET_UP = "cannot-set-up"
    COUNTED_LATE = "counted-late"
    NOT_OVER = "not-over"
    CHANNEL_TAKEN = "channel-taken"
    NOT_STARTED = "not-started"
    ALREADY_STARTED = "already-started"
    ALREADY_SEATED = "already-seated"
    JOIN_FIRST = "join-first"
    NOT_INVITED = "not-invited"
    NOTHING_TO_DECLINE = "nothing-to-decline"
    CANNOT_HAND_OVER = "cannot-hand-over"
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
    NOTHING_TO_REVIEW = "nothing-to-review"
    LOG_UNREADABLE = "log-unreadable"
    WORKERS_BUSY = "workers-busy"
    BANNED = "banned"
    KICKED = "kicked"
    BLOCKED = "blocked"
    SERVER_BLOCKED = "server-blocked"
    CANNOT_INVITE = "cannot-invite"
    TOO_MANY_INVITATIONS = "too-many-invitations"
    TOURNAMENT_TABLE = "tournament-table"
    WRONG_CHANNEL = "wrong-channel"
    RELAXED_NEEDS_BOT = "relaxed-needs-bot"
    STILL_WORKING = "still-working"


class RefusedAt(Refusal):
    """A refusal with the table as it stood, so that the answer can name its players."""

    def __init__(self, table: AnyTable, refusal: Refusal) -> None:
        super().__init__(refusal.reason, **refusal.details)
        self.table = table
