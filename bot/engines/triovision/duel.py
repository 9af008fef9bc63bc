"""The duel: two people play one solo deal apart. This engine holds the deal, and gathers their results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from bot.engines.protocol import (
    Ending,
    GameReason,
    Leave,
    Race,
    Refusal,
    Report,
    Result,
    Seat,
    Step,
    Timeout,
    Timer,
    places_by,
    running_timer,
    with_item,
)
from bot.engines.triovision import state as solo
from bot.engines.triovision.engine import TRIOVISION

DUEL_SECONDS = 3 * 24 * 3600
USUAL_CARDS = 10
SEATS = 2


class DuelReason(StrEnum):
    TAKEN = "duel-taken"
    PLAYED = "duel-played"
    NOT_BEGUN = "duel-not-begun"
    OPPONENT_IS_FOR_DUELS = "opponent-is-for-duels"
    NO_COMPUTER = "duel-no-computer"


class Manner(StrEnum):
    """How a card was won."""

    FIRST_TRY = "first-try"
    AFTER_HINT = "after-hint"
    AFTER_MISS = "after-miss"


@dataclass(frozen=True, slots=True)
class Split:
    card: int
    """Its place in the deal, from 1."""
    millis: int
    """Since the card that was won before it."""
    manner: Manner


@dataclass(frozen=True, slots=True)
class Score:
    finished: bool = False
    hints: int = 0
    misses: int = 0
    millis: int = 0
    splits: tuple[Split, ...] = ()


@dataclass(frozen=True, slots=True)
class Duellist:
    begun: bool = False
    left: bool = False
    score: Score | None = None
    """Set once their attempt is over."""


@dataclass(frozen=True, slots=True)
class Begin:
    """Takes up the duel. The attempt itself is played at a private table."""

    kind: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Played(Report):
    score: Score
    kind: Literal["played"] = "played"


Action = Begin | Played | Leave | Timeout


@dataclass(frozen=True, slots=True)
class State:
    deal: solo.State
    players: tuple[Duellist, ...]
    """Only the host, while an open duel waits for somebody."""
    ending: Ending | None = None


@dataclass(frozen=True, slots=True)
class View:
    cards: int
    have_played: tuple[bool, ...]
    scores: tuple[Score, ...]
    """Empty until the duel is over."""
    result: Result | None
    is_called_off: bool


class Duel:
    name = "triovision-duel"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = solo.Options

    def seats(self, options: solo.Options) -> range:
        TRIOVISION.seats(_solo(options))  # For its refusal.
        return range(1, SEATS + 1)

    def setup(self, seed: int, computers: Sequence[bool], options: solo.Options) -> State:
        return State(TRIOVISION.setup(seed, [False], _solo(options)), (Duellist(),) * len(computers))

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.ending or seat >= SEATS:
            return []
        player = state.players[seat] if seat < len(state.players) else Duellist()
        begins: list[Action] = [] if player.begun or player.left else [Begin()]
        return [*begins, Leave()] if seat in self.present(state) else begins

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            running_timer(self.timers(state), action)
            return Step(_ended(state))
        if isinstance(action, Played):
            seat, player = action.seat, state.players[action.seat]
            if player.score or not player.begun:
                raise Refusal(DuelReason.PLAYED if player.score else DuelReason.NOT_BEGUN)
            player = replace(player, score=action.score)
        elif seat is None or (isinstance(action, Leave) and seat not in self.present(state)):
            raise Refusal(GameReason.NOT_SEATED)
        elif isinstance(action, Leave):
            player = replace(state.players[seat], left=True, score=state.players[seat].score or Score())
        elif seat >= SEATS:
            raise Refusal(DuelReason.TAKEN)
        elif Begin() not in self.legal_actions(state, seat):
            raise Refusal(DuelReason.PLAYED)
        else:
            player = Duellist(begun=True)
        state = replace(state, players=with_item(state.players, seat, player))
        is_complete = sum(each.score is not None for each in state.players) == SEATS
        return Step(_ended(state) if _is_called_off(state) or is_complete else state)

    def abandon(self, state: State) -> State:
        return replace(state, ending=Ending.ABANDONED)

    def view(self, state: State, seat: Seat | None) -> View:
        scores = tuple(each.score or Score() for each in state.players) if state.ending else ()
        have_played = tuple(each.score is not None for each in state.players)
        return View(state.deal.target or 0, have_played, scores, self.result(state), _is_called_off(state))

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        places = places_by([_merit(each.score) for each in state.players])
        is_won = state.ending in (Ending.WON, Ending.FORFEIT)
        return Result(state.ending, (places.index(1),) if is_won else (), places)

    def awaited(self, state: State) -> Sequence[Seat]:
        return [seat for seat, each in enumerate(state.players) if each.score is None]

    def present(self, state: State) -> Sequence[Seat]:
        """Whoever is invited has no seat until they begin."""
        return [seat for seat, each in enumerate(state.players) if (each.begun or not seat) and not each.left]

    def timers(self, state: State) -> Sequence[Timer]:
        return [] if state.ending else [Timer("duel", DUEL_SECONDS)]

    def stamp(self, state: State) -> int:
        return sum(each.begun for each in state.players)

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        return Race.NONE


def _solo(options: solo.Options) -> solo.Options:
    return replace(
        options, mode=solo.Mode.SOLO, cards=USUAL_CARDS if options.cards is None else options.cards
    )


def _is_called_off(state: State) -> bool:
    return state.players[0].left and not any(each.begun for each in state.players[1:])


def _merit(score: Score | None) -> tuple[int, ...]:
    return (1, -score.hints, -score.millis) if score and score.finished else (0,)


def _ended(state: State) -> State:
    merits = [_merit(each.score) for each in state.players]
    finishers = sum(bool(each.score and each.score.finished) for each in state.players)
    if len(merits) < SEATS or not finishers or _is_called_off(state):
        return replace(state, ending=Ending.ABANDONED)
    if finishers < SEATS:
        return replace(state, ending=Ending.FORFEIT)
    return replace(state, ending=Ending.DRAW if merits[0] == merits[1] else Ending.WON)


DUEL = Duel()
