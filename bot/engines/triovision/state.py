"""What a game of Triovision consists of, and what can be done and seen in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engines.pieces import Move, Space
from bot.engines.protocol import Ending, HandOver, Leave, Result, Seat, Timeout
from bot.engines.triovision.board import Board, Card

FACE_UP = 12
HAND = 10
MAX_PLAYERS = 6


class Mode(StrEnum):
    CLASSIC = "classic"
    DASHING = "dashing"
    SOLO = "solo"


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.CLASSIC
    cards: int | None = None
    mirrors: bool = False


@dataclass(frozen=True, slots=True)
class Call:
    """Stop or Dead end, with as much of the answer as the player gives at once.

    From the player who is already making an attempt, it continues that attempt.
    """

    dead_end: bool = False
    card: int | None = None
    moves: tuple[Move, ...] = ()
    kind: Literal["call"] = "call"


@dataclass(frozen=True, slots=True)
class Tap:
    """A press on the pad: a piece is picked up or put back; an empty space takes the picked piece."""

    space: Space
    kind: Literal["tap"] = "tap"
    picks: bool | None = None
    """Whether a piece is to be in hand afterwards, so that a double tap does no harm. `None` toggles."""


@dataclass(frozen=True, slots=True)
class Give:
    card: int
    kind: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class AskHint:
    kind: Literal["ask-hint"] = "ask-hint"
    card_only: bool = False
    """For the first hint's button, so that a double tap does not cost the second."""


@dataclass(frozen=True, slots=True)
class PutBackAndAskHint:
    """A hint that also gives up a Dead end call. Only the logs of stored games hold it."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class PutBack:
    """A solo player cancels an attempt, at no cost."""

    kind: Literal["put-back"] = "put-back"
    keeps_dead_end: bool = False


Action = Call | Tap | PutBack | Give | AskHint | PutBackAndAskHint | Leave | HandOver | Timeout


class TriovisionReason(StrEnum):
    CARDS_OUT_OF_RANGE = "triovision-cards-out-of-range"
    CARDS_IN_DASHING = "triovision-cards-in-dashing"
    SITTING_OUT = "triovision-sitting-out"
    LONG_WAIT = "triovision-long-wait"
    DEAD_END_BARRED = "triovision-dead-end-barred"
    NOT_A_DEAD_END_CALL = "triovision-not-a-dead-end-call"
    CALL_FIRST = "triovision-call-first"
    NAME_CARD_FIRST = "triovision-name-card-first"
    CARD_IS_NAMED = "triovision-card-is-named"
    MOVE_NEXT = "triovision-move-next"
    UNKNOWN_CARD = "triovision-unknown-card"
    NO_SUCH_SPACE = "triovision-no-such-space"
    EMPTY_SOURCE = "triovision-empty-source"
    OCCUPIED_TARGET = "triovision-occupied-target"
    TOO_MANY_MOVES = "triovision-too-many-moves"
    PICK_PIECE_FIRST = "triovision-pick-piece-first"
    CANNOT_PUT_BACK = "triovision-cannot-put-back"
    GIVE_FIRST = "triovision-give-first"
    NOTHING_TO_GIVE = "triovision-nothing-to-give"
    NOT_YOUR_CARD = "triovision-not-your-card"
    HINTS_ARE_SOLO = "triovision-hints-are-solo"
    NO_MORE_HINTS = "triovision-no-more-hints"


@dataclass(frozen=True, slots=True)
class FaceUp:
    number: int
    card: Card
    owner: Seat | None = None
    """Whose hand it is in, in Dashing."""


@dataclass(frozen=True, slots=True)
class Player:
    computer: bool = False
    present: bool = True
    won: int = 0
    misses: int = 0
    hints: int = 0
    timeouts: int = 0
    """How many of the latest attempts in a row ran out of time."""
    dead_end_barred: bool = False
    miss_streak: int = 0
    """Wrong moves since the last card that they won."""
    long_wait: int = 0
    """The seconds that they are sitting out after repeated misses. Others' attempts do not end it."""
    resigned: bool = False


@dataclass(frozen=True, slots=True)
class Attempt:
    """One player's try at a card after a call. Nobody else may act meanwhile."""

    seat: Seat
    dead_end: bool
    moves_allowed: int
    card: int | None = None
    moves: tuple[Move, ...] = ()
    picked: Space | None = None


@dataclass(frozen=True, slots=True)
class Steal:
    """The thief is choosing the card to give."""

    thief: Seat
    victim: Seat


@dataclass(frozen=True, slots=True)
class Hint:
    card: int | None
    dead_end: bool
    piece: Space | None = None


class Deed(StrEnum):
    WON = "won"
    MISSED = "missed"
    MIRRORED = "mirrored"
    """Missed by building the card's mirror image."""
    TIMED_OUT = "timed-out"
    WRONG_DEAD_END = "wrong-dead-end"
    GAVE = "gave"
    LEFT = "left"
    HANDED_OVER = "handed-over"


@dataclass(frozen=True, slots=True)
class Event:
    deed: Deed
    seat: Seat
    card: FaceUp | None = None
    """The card that was won or missed, as it lay; or the one that was given, with its new owner."""
    moves: tuple[Move, ...] = ()
    spaces: tuple[Space, ...] = ()
    """Where the pattern or its mirror image stood after the moves."""
    would_win: int | None = None
    """After a miss: another card that the same moves would have won."""


@dataclass(frozen=True, slots=True)
class State:
    mode: Mode
    mirrors: bool
    target: int | None
    """How many won cards end the game. Dashing has no such number."""
    board: Board
    cards: tuple[FaceUp, ...]
    pile: tuple[Card, ...]
    """Top card first."""
    players: tuple[Player, ...]
    gone: tuple[Card, ...] = ()
    """Cards that were won or are in the box."""
    attempt: Attempt | None = None
    steal: Steal | None = None
    sitting_out: Seat | None = None
    hint: Hint | None = None
    changes: int = 0
    """How often the board or the cards have changed."""
    just_changed: bool = False
    calls: int = 0
    last: tuple[Event, ...] = ()
    """The latest attempt's outcome, and what followed from it."""
    ending: Ending | None = None
    long_waits: bool = False
    """Whether repeated misses cost more. Stored games without this rule must replay as they were played."""


@dataclass(frozen=True, slots=True)
class View:
    """Everything but the order of the pile."""

    viewer: Seat | None
    mode: Mode
    mirrors: bool
    target: int | None
    board: Board
    """With the current attempt's moves already made."""
    cards: tuple[FaceUp, ...]
    pile: int
    players: tuple[Player, ...]
    attempt: Attempt | None
    steal: Steal | None
    sitting_out: Seat | None
    hint: Hint | None
    changes: int
    calls: int
    last: tuple[Event, ...]
    result: Result | None

    @property
    def named_card(self) -> FaceUp | None:
        number = self.attempt.card if self.attempt else None
        return next((card for card in self.cards if card.number == number), None)

    def sits_out(self, seat: Seat) -> bool:
        player = self.players[seat]
        return seat == self.sitting_out or bool(player.long_wait and player.present and not self.result)

    def hand(self, seat: Seat) -> tuple[FaceUp, ...]:
        return hand_of(self.cards, seat)


def hand_of(cards: tuple[FaceUp, ...], seat: Seat) -> tuple[FaceUp, ...]:
    return tuple(card for card in cards if card.owner == seat)


def by_number(cards: tuple[FaceUp, ...]) -> dict[int, Card]:
    return {card.number: card.card for card in cards}
