"""What a game of Twin Win consists of, and what can be done and seen in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engines.pieces import Move
from bot.engines.protocol import Ending, HandOver, Leave, Result, Seat, Timeout
from bot.engines.twinwin.board import Board, Formation, Goal, Pyramid

ACTIONS_PER_TURN = 2
TURN_LIMIT = 100
DAYS_A_TURN = (1, 2, 3, 7, 14)


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    BLITZ = "blitz"


@dataclass(frozen=True, slots=True)
class Options:
    pace: Pace = Pace.LIVE
    days: int = 1
    """How long a turn lasts at relaxed pace."""
    sudden_death: bool = False


@dataclass(frozen=True, slots=True)
class SuddenDeath:
    """A house rule: whoever ends their turn with a goal within the margin wins.

    The margin is one move on `first_turn`, which is counted from 1, and one more on each later turn.
    """

    first_turn: int

    def margin(self, turns_played: int) -> int:
        return max(0, turns_played + 2 - self.first_turn)


SUDDEN_DEATH = SuddenDeath(first_turn=20)
"""Chosen with `benchmarks.sudden_death`. A game stores its own, so a change here leaves old games alone."""


@dataclass(frozen=True, slots=True)
class Swap:
    """Names the goal by its place in the hand, so that buttons and logs hold no secret."""

    slot: int
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True, slots=True)
class Claim:
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class NotMine:
    kind: Literal["not-mine"] = "not-mine"


@dataclass(frozen=True, slots=True)
class WholeTurn:
    """Both moves at once. The second is left out if the first wins or pauses the table."""

    first: Move
    second: Move
    kind: Literal["whole-turn"] = "whole-turn"


@dataclass(frozen=True, slots=True)
class Undo:
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Draw:
    """Offers a draw, or accepts the one that is on offer."""

    only_accepts: bool = False
    kind: Literal["draw"] = "draw"


Action = Move | WholeTurn | Swap | Undo | Claim | NotMine | Draw | Leave | HandOver | Timeout


class TwinWinReason(StrEnum):
    NOT_YOUR_TURN = "twinwin-not-your-turn"
    NO_SUCH_SPACE = "twinwin-no-such-space"
    WRONG_DIRECTION = "twinwin-wrong-direction"
    EMPTY_STACK = "twinwin-empty-stack"
    NO_SUCH_GOAL = "twinwin-no-such-goal"
    PAUSED = "twinwin-paused"
    FALSE_CLAIM = "twinwin-false-claim"
    NOTHING_TO_PASS = "twinwin-nothing-to-pass"
    ALREADY_PASSED = "twinwin-already-passed"
    ONE_ACTION_LEFT = "twinwin-one-action-left"
    NOTHING_TO_UNDO = "twinwin-nothing-to-undo"
    CANNOT_UNDO_SWAP = "twinwin-cannot-undo-swap"
    CANNOT_UNDO_FORMATION = "twinwin-cannot-undo-formation"
    ALREADY_AGREED = "twinwin-already-agreed"
    OFFER_LAPSED = "twinwin-offer-lapsed"
    NOBODY_TO_ACCEPT = "twinwin-nobody-to-accept"
    OFFER_TOO_SOON = "twinwin-offer-too-soon"
    NO_SUCH_DAYS = "twinwin-no-such-days"
    DAYS_ARE_RELAXED = "twinwin-days-are-relaxed"


class Deed(StrEnum):
    MOVED = "moved"
    SWAPPED = "swapped"
    TIMED_OUT = "timed-out"
    LEFT = "left"
    CLAIMED = "claimed"
    UNDID = "undid"
    """The move that was taken back is no longer in the history."""
    RESIGNED = "resigned"
    HANDED_OVER = "handed-over"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that the whole table saw."""

    deed: Deed
    seat: Seat
    turn: int
    """How many turns had been completed."""
    move: Move | None = None
    pyramid: Pyramid | None = None


@dataclass(frozen=True, slots=True)
class Player:
    goals: tuple[Goal, ...]
    computer: bool = False
    lost_turns: int = 0
    present: bool = True
    next_offer: int = 0
    """How many turns must have been played before they may offer a draw again."""


@dataclass(frozen=True, slots=True)
class Pause:
    """The wait after a formation was built."""

    goal: Goal
    waiting_for: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class DrawOffer:
    agreed: tuple[Seat, ...]
    lapses_after: int
    """The value of `turns_played` at which the offer lapses."""


@dataclass(frozen=True, slots=True)
class Finish:
    """The goal that won by sudden death, and the moves that it still needed."""

    goal: Goal
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class State:
    pace: Pace
    board: Board
    players: tuple[Player, ...]
    pile: tuple[Goal, ...]
    """Top card first."""
    turn: Seat
    actions_left: int = ACTIONS_PER_TURN
    turns_played: int = 0
    pauses: int = 0
    pause: Pause | None = None
    reminded: bool = False
    history: tuple[Event, ...] = ()
    ending: Ending | None = None
    winner: Seat | None = None
    offer: DrawOffer | None = None
    undos: int = 0
    draws_need_two: bool = False
    """Whether it takes two people to agree on a draw. In stored games without this, one was enough."""
    days: int = 1
    untimed_alone: bool = False
    """Whether one person against computers has no turn clock. Stored games without this have one."""
    sudden_death: SuddenDeath | None = None
    finish: Finish | None = None


@dataclass(frozen=True, slots=True)
class PlayerView:
    goals: tuple[Goal, ...]
    """Empty unless they are the viewer's own or the game is over."""
    computer: bool
    lost_turns: int
    present: bool


@dataclass(frozen=True, slots=True)
class View:
    viewer: Seat | None
    pace: Pace
    board: Board
    formations: tuple[Formation, ...]
    players: tuple[PlayerView, ...]
    turn: Seat
    actions_left: int
    turns_played: int
    pause: Pause | None
    reminded: bool
    history: tuple[Event, ...]
    result: Result | None
    offer: DrawOffer | None = None
    may_undo: bool = False
    sudden_death: SuddenDeath | None = None
    finish: Finish | None = None

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The viewer's own."""
        return () if self.viewer is None else self.players[self.viewer].goals

    @property
    def has_several_people(self) -> bool:
        """Whether more than one person is still playing."""
        return sum(player.present and not player.computer for player in self.players) > 1

    @property
    def last_turn(self) -> tuple[Event, ...]:
        """The events of the latest turn that has any."""
        return tuple(event for event in self.history[-8:] if event.turn == self.history[-1].turn)

    @property
    def winning_formation(self) -> Formation | None:
        if self.result is None or self.result.ending is not Ending.WON or self.finish:
            return None
        goals = self.players[self.result.winners[0]].goals
        return next(formation for formation in self.formations if formation.goal in goals)

    @property
    def winning_goal(self) -> Goal | None:
        won = self.finish or self.winning_formation
        return won.goal if won else None


def margin(game: State | View, turns_ahead: int = 0) -> int:
    """How many moves short of a goal a turn may end and still win: none, until sudden death begins."""
    return game.sudden_death.margin(game.turns_played + turns_ahead) if game.sudden_death else 0


def reach(game: State | View, turns_ahead: int = 0) -> int:
    """From how many moves away a whole turn wins."""
    return ACTIONS_PER_TURN + margin(game, turns_ahead)
