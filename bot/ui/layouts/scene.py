"""What a layout is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from bot.catalogue import Catalogue
from bot.engines.protocol import Result, Seat
from bot.players.review import Review
from bot.store.periods import date_of
from bot.store.records import Record
from bot.tables.summary import Summary
from bot.tables.table import Closing, Sitter, Venue
from bot.ui import wording
from bot.ui.screen import Block, Screen
from bot.ui.tags import Tag

ViewT = TypeVar("ViewT")
OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True, slots=True)
class Scene(Generic[ViewT, OptionsT]):
    """What a layout may show of a table, to the public or to one seat. It has a view, never the state."""

    table_id: int
    options: OptionsT
    venue: Venue
    seats: Sequence[Sitter]
    awaited: Sequence[int]
    closing: Closing | None
    say: Catalogue
    view: ViewT
    """`None` before the deal, when only the lobby's layout is used."""
    stamp: int
    result: Result | None
    deadlines: Mapping[str, float]
    """By the names of the running timers."""
    computers_resting: bool
    summary: Summary
    day: int | None
    """Set for a daily puzzle, in days since 1970."""
    game: str = ""
    private: bool = False
    is_lesson: bool = False
    """Also for a puzzle: its layout has the whole of its last message."""
    declined: bool = False
    rated: bool = False
    """Whether it is set to be."""
    tournament: int | None = None
    has_review: bool = False

    def heading(self, title: str) -> str:
        return f"## {self.name(title)}"

    def name(self, title: str) -> str:
        """What tells this table from another in its channel: a daily has its date, a private table a lock."""
        daily_title = f"{self.game}-daily-title"
        if self.day is not None and self.say.has(daily_title):
            title = self.say(daily_title, date=date_of(self.day))
        if self.tournament:
            return self.say("tournament-table-title", game=title)
        return f"🔒 {title}" if self.private else title

    def player(self, seat: Seat) -> str:
        return wording.player(self.seats[seat], seat, self.say)

    def seated(self, seat: Seat) -> str:
        """A player in a sentence, with the label that pictures use for their seat if there are several."""
        if self.seats[seat].level or len(self.seats) == 1:
            return self.player(seat)
        return f"{wording.seat_label(seat, self.say)} {self.player(seat)}"

    def labelled(self, seat: Seat) -> str:
        """A player behind the label that pictures use for their seat."""
        label = wording.seat_label(seat, self.say)
        sitter = self.seats[seat]
        name = self.say("computer-name", level=sitter.level.value) if sitter.level else self.player(seat)
        return f"**{label}** {name}"

    def countdown(self, timer: str) -> str:
        return wording.countdown(self.deadlines[timer])

    def tag(self, verb: str, argument: object = "", dated: bool = False, on_table: bool = True) -> Tag:
        """A dated button counts only in the position that it was drawn for."""
        return Tag(verb, str(argument), self.table_id, self.stamp if dated else None, on_table)


@dataclass(frozen=True, slots=True)
class SideMessage:
    """A message beside the table, which lasts as long as the layout keeps listing it."""

    screen: Screen
    seat: Seat | None = None
    """Whose DM it goes to; `None` for the table's channel."""
    urgent: bool = False
    """Its reader has only seconds to act on it, so it goes before other side messages."""
    channel_id: int | None = None
    """Another channel than the table's."""


@runtime_checkable
class ShowsReviews(Protocol):
    """What the layout of a game with a reviewer offers besides."""

    def reviewed(
        self, scene: Scene[Any, Any], review: Review[Any], index: int, reader: Seat | None
    ) -> list[Block]:
        """One step of a review. The buttons that turn to another go before any row at its end."""


class Layout(Protocol[ViewT, OptionsT]):
    """How one game looks in the chat."""

    lesson: str | None
    """The game that teaches this one."""

    def title(self, options: OptionsT, say: Catalogue) -> str: ...

    def introduction(self, options: OptionsT, say: Catalogue) -> str:
        """What the lobby says about the game."""

    def playing(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """The whole message of a running game."""

    def ended(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """The final position and scores, which go under the verdict."""

    def side_messages(self, scene: Scene[ViewT, OptionsT]) -> dict[str, SideMessage]:
        """The side messages for the scene's viewer, by name."""

    def description(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """Everything that the viewer needs to play on, with pictures to be read as their alt text."""

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        """The game's own lines in a player's statistics."""

    def animate(self, views: Sequence[ViewT], say: Catalogue) -> bytes:
        """A GIF of a game, given the public view after every action."""
