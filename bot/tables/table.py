"""A table as it is stored. Field names are the stored format: add fields with defaults, never rename."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

from bot.engines.protocol import Seat
from bot.players.protocol import Level

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")

_USUAL_POST_SECONDS = 1
"""Only a longer delay is given back, or tapping without pause would stop a clock."""


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a table stands, and what that place asks of it."""

    guild_id: int
    channel_id: int
    language: str = "en"
    slow_clocks: bool = False
    answers_only: bool = False
    """The bot has no access to the channel, and can only answer interactions."""


@dataclass(frozen=True, slots=True)
class Sitter:
    """A person, or a computer of some level. With neither, somebody who asked to be forgotten."""

    user_id: int | None = None
    name: str = ""
    language: str = "en"
    level: Level | None = None
    acted_at: float = 0
    fastest_call_ms: int | None = None


@dataclass(frozen=True, slots=True)
class Countdown:
    key: str
    seconds: float
    since: float | None = None
    """When players were first shown it. Until then it does not run."""


@dataclass(frozen=True, slots=True)
class WinningCall:
    """The latest call that won a race."""

    seat: Seat
    at: float
    reaction_ms: int


class Closing(StrEnum):
    FINISHED = "finished"
    """The game ended by its own rules, and its engine has the result."""
    NEVER_STARTED = "never-started"
    CANCELLED = "cancelled"
    MODERATOR = "moderator"
    PLACE_GONE = "place-gone"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Post:
    """A message that belongs to a table."""

    channel_id: int
    message_id: int
    digest: str
    """Of what it shows, so that it is edited only when that changes."""
    token: str | None = None
    """An interaction's token, kept only where nothing else can edit the message."""
    token_at: float = 0
    follow_up: bool = False


@dataclass(frozen=True, slots=True)
class Posts:
    """What has reached Discord. It is stored beside the snapshot and has no version of its own."""

    version: int = -1
    at: float = 0
    """When that version was first shown."""
    serial: int = 0
    messages: Mapping[str, Post] = field(default_factory=dict)
    closed_dms: tuple[Seat, ...] = ()
    failures: int = 0
    """How many tries in a row Discord has not answered."""
    behind: bool = False
    """The table's message could not be reached, and shows an earlier state."""
    final: bool = False
    """The end has been shown, and nothing more is posted unasked."""


@dataclass(frozen=True, slots=True)
class Table(Generic[StateT, OptionsT]):
    id: int
    """The id of the interaction that opened it."""
    game: str
    options: OptionsT
    venue: Venue
    seats: tuple[Sitter, ...]
    """In the lobby the first person is the host."""
    computer_seed: int
    """Unrelated to the deal, so that it tells a computer nothing."""
    version: int = 0
    private: bool = False
    invited: tuple[int, ...] = ()
    rematch_of: int | None = None
    day: int | None = None
    """Set for a first attempt at a daily puzzle."""
    state: StateT | None = None
    countdowns: tuple[Countdown, ...] = ()
    began: float | None = None
    changed_at: float = 0
    """When the position last changed."""
    winning_call: WinningCall | None = None
    computers_resting: bool = False
    closing: Closing | None = None
    played_ms: int | None = None
    owed_since: float | None = None
    """When the oldest change that has not been shown was committed."""
    posts: Posts = field(default_factory=Posts)

    @property
    def in_lobby(self) -> bool:
        return self.state is None and self.closing is None

    @property
    def is_shown(self) -> bool:
        return self.posts.version >= self.version

    @property
    def people(self) -> list[int]:
        return [sitter.user_id for sitter in self.seats if sitter.user_id is not None]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.seats) if sitter.level]

    @property
    def awaited(self) -> list[int]:
        """The invited people who have not joined yet."""
        return [user_id for user_id in self.invited if user_id not in self.people]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, sitter in enumerate(self.seats) if sitter.user_id == user_id), None)

    def with_posts(self, posts: Posts) -> "Table[StateT, OptionsT]":
        """If the posts show this version, new clocks begin, and running ones regain a late post's delay."""
        if posts.version < self.version:
            return replace(self, posts=posts)
        late = max(0, posts.at - (self.owed_since or posts.at) - _USUAL_POST_SECONDS)

        def start(since: float | None) -> float:
            return posts.at if since is None else since + late

        return replace(
            self,
            posts=posts,
            owed_since=None,
            countdowns=tuple(
                Countdown(each.key, each.seconds, start(each.since)) for each in self.countdowns
            ),
            began=None if self.state is None else start(self.began),
        )


AnyTable = Table[Any, Any]
