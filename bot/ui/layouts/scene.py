"""What a layout is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, runtime_checkable

from PIL.Image import Image

from bot.engines.protocol import Seat
from bot.players.review import Review
from bot.store.records.statistics import Record
from bot.tables.text.table_text import OptionsT, TableText, ViewT
from bot.ui import wording
from bot.ui.screen import Block, Button, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue
from bot.words.phrases import lines, seat_label


@dataclass(frozen=True, slots=True)
class Scene(TableText[ViewT, OptionsT]):
    """One reader's view of a table, with helpers that write its players, clocks and buttons for chat."""

    def heading(self, title: str) -> str:
        return f"## {self.name(title)}"

    def player(self, seat: Seat) -> str:
        return wording.player(self.seats[seat], seat, self.say)

    def seated(self, seat: Seat) -> str:
        """A player in a sentence, with the label that pictures use for their seat if there are several."""
        if self.seats[seat].level or len(self.seats) == 1:
            return self.player(seat)
        return f"{seat_label(seat, self.say)} {self.player(seat)}"

    def labelled(self, seat: Seat) -> str:
        """A player's name after the label that pictures use for their seat."""
        label = seat_label(seat, self.say)
        sitter = self.seats[seat]
        name = self.say("computer-name", level=sitter.level.value) if sitter.level else self.player(seat)
        return f"**{label}** {self.marked(seat, name)}"

    def marked(self, seat: Seat, name: str) -> str:
        """A player's name, with a mark if they are playing live."""
        return self.say("player-live", player=name) if self.seats[seat].user_id in self.live else name

    @property
    def live_buttons(self) -> list[Button]:
        """The Play live button, or nothing if the game cannot be played live here."""
        button = Button(self.say("button-play-live"), self.tag("live", on_table=False))
        return [button] if self.offers_live else []

    def countdown(self, timer: str) -> str:
        return wording.countdown(self.deadlines[timer])

    def absences(self) -> str:
        """Who is away, and until when."""
        return lines(
            *(
                "-# " + self.say("table-away", player=wording.mention(user_id), date=wording.moment(until))
                for user_id, until in self.away
            )
        )

    def tag(self, verb: str, argument: object = "", dated: bool = False, on_table: bool = True) -> Tag:
        """A tag for a button of this table. A `dated` button works only until the position changes."""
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
    """The channel to post in, if that is not the table's."""
    holds_clocks: bool = False
    """Its reader cannot play without it, so the clocks wait until it has arrived or been refused."""


@runtime_checkable
class ShowsReviews(Protocol):
    """The extra method that the layout of a game with a reviewer needs."""

    def reviewed(
        self, scene: Scene[Any, Any], review: Review[Any], index: int, reader: Seat | None
    ) -> list[Block]:
        """One step of a review. Its rows of buttons are shown below Back and Next."""


@runtime_checkable
class SharesDailies(Protocol):
    """The extra methods that the layout of a game with a daily puzzle needs."""

    def shared_daily(self, scene: Scene[Any, Any], views: Sequence[Any]) -> Screen:
        """A result to post in public, given the view after each action. It must not reveal the deal."""

    def squares(self, views: Sequence[Any]) -> str:
        """The result in a few emojis, for the daily post."""


class Start(NamedTuple):
    """A way to start a game with one tap. Its texts are `button-start-NAME` and `play-GAME-NAME`."""

    name: str
    options: Any
    game: str | None = None
    """For a variant with an engine of its own."""
    against_computer: bool = False
    challenges: bool = False
    """Whether Challenge offers it too."""


class Layout(Protocol[ViewT, OptionsT]):
    """How one game looks in the chat. A class that inherits from this gets the defaults below."""

    lesson: str | None = None
    """The name of the game's tutorial, which is an engine of its own."""
    starts: Sequence[Start] = ()
    """What `/play` offers under the game's name. The game then needs the text `welcome-GAME` too."""
    play_button: tuple[str, Tag] | None = None
    """A button of its own in `/play`: the id of its label, and its tag."""
    cover: Callable[[Any, Catalogue], Image] | None = None
    """Draws a view, for the welcome card."""

    def title(self, options: OptionsT, say: Catalogue) -> str: ...

    def introduction(self, options: OptionsT, say: Catalogue) -> str:
        """What the lobby says about the game."""

    def playing(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """The whole message of a running game."""

    def ended(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """The final position and scores. The verdict goes after the last picture."""

    def side_messages(self, scene: Scene[ViewT, OptionsT]) -> dict[str, SideMessage]:
        """The side messages for the scene's viewer, by name."""
        return {}

    def description(self, scene: Scene[ViewT, OptionsT]) -> list[Block]:
        """Everything that the viewer needs to play on, with pictures to be read as their alt text."""

    def is_last_chance(self, view: Any) -> bool:
        """Whether the player whose turn it is loses their seat if its time runs out."""
        return False

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        """The game's own lines in a player's statistics."""
        return []

    def animate(self, views: Sequence[ViewT], say: Catalogue) -> bytes:
        """A GIF of a game, given the public view after every action."""
