"""A table as it is stored. Field names are the stored format: add fields with defaults, never rename."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

from bot.engines.protocol import Seat
from bot.players.protocol import Level
from bot.store.schema import NO_GUILD

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")

TABLE_SLOT = "table"
"""The key of the table's own message in `Posts.messages`."""
ANNOUNCEMENT_SLOT = "announcement"
"""The key of the message that follows a table from its thread's channel."""
_SLOW_FACTOR = 2
_USUAL_POST_SECONDS = 1
"""A shorter delay of a post is not refunded to clocks, or tapping without pause would freeze them."""


@dataclass(frozen=True, slots=True)
class Venue:
    """The server and channel of a table, with the settings that applied there when it opened."""

    guild_id: int
    channel_id: int
    language: str = "en"
    slow_clocks: bool = False
    answers_only: bool = False
    """The bot has no access to the channel, and can only answer interactions."""
    parent_id: int | None = None
    """For a thread, its channel."""
    all_icons: bool = False
    """Buttons show their pieces even where that makes a row too wide for a small phone."""

    @property
    def is_bots_dm(self) -> bool:
        return self.guild_id == NO_GUILD and not self.answers_only

    @property
    def outer_channel_id(self) -> int:
        """The channel itself, or the one that its thread is in."""
        return self.parent_id or self.channel_id

    def slowed(self, seconds: float) -> float:
        """The length of a clock here, if it is one that the setting for slower clocks applies to."""
        return seconds * (_SLOW_FACTOR if self.slow_clocks else 1)

    def has_same_audience(self, other: "Venue") -> bool:
        """Whether both are in one server, or are the same DM."""
        return self.guild_id == other.guild_id and (
            self.guild_id != NO_GUILD or self.channel_id == other.channel_id
        )


@dataclass(frozen=True, slots=True)
class Sitter:
    """A person, or a computer of some level. With neither, somebody who asked to be forgotten."""

    user_id: int | None = None
    name: str = ""
    language: str = "en"
    level: Level | None = None
    acted_at: float = 0
    fastest_call_ms: int | None = None
    unaware_until: float = 0
    """Until this time they may think that their last action failed, although it counted."""
    late: bool = False
    """They joined after the deal."""
    calls_ms: tuple[int, ...] = ()
    """How long each of their scoring calls took."""
    skills: tuple[tuple[str, float, float], ...] = ()
    """A forgotten player's mu and sigma in each rating list, kept to rate the others at the end."""
    hinted: bool = False
    """They were given a hint, so a win is counted apart."""


@dataclass(frozen=True, slots=True)
class Countdown:
    key: str
    seconds: float
    since: float | None = None
    """When players were first shown it. Until then it does not run."""
    paused_until: float = 0
    """It stands still until then, for a player who is away. `seconds` includes that time."""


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
    HIDDEN = "hidden"
    """Nobody but its host could see the lobby."""


@dataclass(frozen=True, slots=True)
class Post:
    """A message that Discord is known to have made."""

    channel_id: int
    message_id: int
    digest: str
    """Of its content, so that it is edited only when that changes. Empty if the content is not known."""
    token: str | None = None
    """The token of the latest interaction that this message answered."""
    token_at: float = 0
    follow_up: bool = False
    in_channel: bool = False
    """Although it has a token, it can be edited through its channel too."""
    hidden: bool = False
    """It was meant for everybody, but Discord shows it only to the person whom it answers."""


@dataclass(frozen=True, slots=True)
class PendingPost:
    """A message that Discord may have made. It is stored before the request, so that a crash hides none."""

    slot: str
    nonce: str
    """Tells it from all other messages, also in the channel's history."""
    channel_id: int
    digest: str = ""
    at: float = 0
    """When it was tried."""
    token: str | None = None
    """Set if it was tried as the reply to an interaction."""
    may_repeat: bool = True
    """False once Discord has refused a repeat, or the slot has got another message."""


@dataclass(frozen=True, slots=True)
class Posts:
    """The messages of a table or tournament, each under a key that is called its slot.

    A table's are stored beside its snapshot, and change without a commit.
    """

    version: int = -1
    """The table's version that was last posted."""
    at: float = 0
    """When that version was first posted."""
    serial: int = 0
    """Counts the changes, to tell which of two records of one version is the later."""
    messages: Mapping[str, Post] = field(default_factory=dict)
    closed_dms: tuple[Seat, ...] = ()
    failures: int = 0
    """How many tries in a row Discord has not answered."""
    behind: bool = False
    """The table's message could not be reached, and shows an earlier state."""
    final: bool = False
    """The end has been shown, and nothing more is posted unasked."""
    retry_at: float | None = None
    """When to look again, while any of the messages is not as it should be."""
    former: Mapping[str, int] = field(default_factory=dict)
    """The id of the message that a slot last had, for the slots that were emptied most recently."""
    refused: tuple[str, ...] = ()
    """The slots whose message Discord would not take."""
    clocks_from: float = 0
    """People's clocks start no sooner than this, since they lacked a message that they need for playing."""
    deadline: float | None = None
    """The table's first deadline when its message was last built."""
    pending: tuple[PendingPost, ...] = ()


@dataclass(frozen=True, slots=True)
class Table(Generic[StateT, OptionsT]):
    """One version of a table: its seats, its game's state and its clocks."""

    id: int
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
    from_position: bool = False
    """It began from a given position and not a deal, so it counts in nobody's records."""
    shown_at: float = 0
    """When any front end first showed this version; 0 until one has. It is stored beside the snapshot."""
    turn_order: tuple[int, ...] = ()
    """Until the game begins: its players in the order of their seats. 0 stands for a computer.

    After a deal, the first of them starts.
    """
    declined: bool = False
    """Somebody has declined their invitation."""
    waits_seconds: float = 0
    """Until a person has acted, the game's clocks do not run, and the table closes after this long."""
    rated: bool = True
    """Whether its host wanted it rated. `can_be_rated` has the other conditions."""
    tournament: int | None = None
    announced: bool = False
    """Its thread was opened for it, and a message in the thread's channel follows it."""
    jobs_at_end: tuple[tuple[str, str], ...] = ()
    """The opening's `jobs_at_end`, kept for a rematch from the live page."""
    played_in_outage: tuple[float, float] | None = None
    """When a person first and last acted during an outage. That stretch counts as time played."""
    voided: bool = False
    revised_in: int = 0
    """The latest version that changed its result after it had closed, as a void does."""
    away: tuple[tuple[int, float], ...] = ()
    """Those of its people who are away, and until when."""
    part_of: int | None = None
    """For an attempt in a duel: the duel's table."""
    round: int = 0
    """Its tournament's round; 0 in an arena."""

    @property
    def in_lobby(self) -> bool:
        return self.state is None and self.closing is None

    @property
    def is_only_attempt(self) -> bool:
        """Whether its player gets no second try, as at a daily or in a duel."""
        return self.day is not None or self.part_of is not None

    @property
    def is_shown(self) -> bool:
        """Whether the chat's message shows this version."""
        return self.posts.version >= self.version

    @property
    def is_final(self) -> bool:
        """Whether the chat shows its ending, and nothing more is posted unasked."""
        return self.posts.final and self.posts.version >= self.revised_in

    @property
    def clocks_run(self) -> bool:
        """Whether any front end has shown this version."""
        return self.owed_since is None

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

    @property
    def is_set_to_be_rated(self) -> bool:
        """Whether it is rated if enough people play it for long enough."""
        return self.rated and self.venue.guild_id != NO_GUILD and not (self.computers or self.from_position)

    @property
    def can_be_rated(self) -> bool:
        return self.is_set_to_be_rated and sum(not sitter.late for sitter in self.seats) > 1

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, sitter in enumerate(self.seats) if sitter.user_id == user_id), None)

    def seat_or_next(self, user_id: int | None) -> Seat:
        """A person's seat. One who has none gets the next number, and the engine may let them join."""
        seat = None if user_id is None else self.seat_of(user_id)
        return len(self.seats) if seat is None else seat

    def not_expecting(self, user_id: int) -> "Table[StateT, OptionsT]":
        """The table without a person's invitation, or their place in a rematch's order."""
        return replace(
            self,
            invited=tuple(other for other in self.invited if other != user_id),
            turn_order=tuple(other for other in self.turn_order if other != user_id),
        )

    def with_posts(self, posts: Posts) -> "Table[StateT, OptionsT]":
        """The table with these posts, and with its clocks running if they show this version."""
        if posts.version >= self.version and not self.shown_at:
            return self.shown(posts.at, posts)
        return self if posts is self.posts else replace(self, posts=posts)

    def shown(self, at: float, posts: Posts) -> "Table[StateT, OptionsT]":
        """The table after its first showing: new clocks start, and running ones get back a long delay."""
        late = max(0, at - (self.owed_since or at) - _USUAL_POST_SECONDS)

        def start(since: float | None) -> float:
            return at if since is None else since + late

        return replace(
            self,
            posts=posts,
            shown_at=at,
            owed_since=None,
            countdowns=tuple(
                Countdown(each.key, each.seconds, start(each.since), each.paused_until)
                for each in self.countdowns
            ),
            began=None if self.state is None else start(self.began),
        )


AnyTable = Table[Any, Any]
