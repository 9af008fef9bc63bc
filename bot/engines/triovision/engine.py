"""The `Engine` for Triovision, in all its modes, which also `AwaitsSeats`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from bot.engines.protocol import (
    Ending,
    GameReason,
    HandOver,
    Leave,
    Race,
    Refusal,
    Result,
    Seat,
    Step,
    Timeout,
    Timer,
    places_by,
    running_timer,
)
from bot.engines.triovision import attempts, cards, hints
from bot.engines.triovision.attempts import SIT_OUT_SECONDS
from bot.engines.triovision.board import SPACES, START, TRIPLES, is_empty, shuffled_deck
from bot.engines.triovision.state import (
    FACE_UP,
    HAND,
    MAX_PLAYERS,
    Action,
    AskHint,
    Call,
    Deed,
    FaceUp,
    Give,
    Mode,
    Options,
    Player,
    PutBack,
    PutBackAndAskHint,
    State,
    Tap,
    TriovisionReason,
    View,
    hand_of,
)

NAME_SECONDS = 6
MOVE_SECONDS = 12
DEAD_END_SECONDS = 30
GIVE_SECONDS = 10
JUST_CHANGED_SECONDS = 5
HINT_SECONDS = 90
CLOSE_SECONDS = 600
LONG_WAIT = "long-wait-"
"""Followed by a seat's number, this names the timer of that seat's long wait."""

MOST_CARDS = {Mode.CLASSIC: len(TRIPLES) - FACE_UP, Mode.SOLO: len(TRIPLES)}
USUAL_CARDS = {Mode.CLASSIC: MOST_CARDS[Mode.CLASSIC], Mode.SOLO: FACE_UP}
SEATS = {
    Mode.CLASSIC: range(1, MAX_PLAYERS + 1),
    Mode.DASHING: range(2, MAX_PLAYERS + 1),
    Mode.SOLO: range(1, 2),
}
MAX_SEATS_EVER = 24
"""Leavers keep their line in the scores, and those must fit in one message."""


class Triovision:
    name = "triovision"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = Options

    def seats(self, options: Options) -> range:
        if options.cards is not None:
            if options.mode is Mode.DASHING:
                raise Refusal(TriovisionReason.CARDS_IN_DASHING)
            most = MOST_CARDS[options.mode]
            if not 1 <= options.cards <= most:
                raise Refusal(TriovisionReason.CARDS_OUT_OF_RANGE, mode=options.mode.value, most=most)
        return SEATS[options.mode]

    def setup(self, seed: int, computers: Sequence[bool], options: Options) -> State:
        deck = shuffled_deck(Random(seed))
        dashing = options.mode is Mode.DASHING
        target = None if dashing else options.cards or USUAL_CARDS[options.mode]
        in_play = deck[:target] if options.mode is Mode.SOLO else deck
        dealt = in_play[: HAND * len(computers) if dashing else FACE_UP]
        return State(
            mode=options.mode,
            mirrors=options.mirrors,
            target=target,
            board=START,
            cards=tuple(
                FaceUp(index + 1, card, index // HAND if dashing else None)
                for index, card in enumerate(dealt)
            ),
            pile=in_play[len(dealt) :],
            players=tuple(Player(computer) for computer in computers),
            gone=deck[len(in_play) :],
            long_waits=options.mode is not Mode.SOLO,
        )

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.ending or not (seat in cards.present(state) or _may_join(state, seat)):
            return []
        if seat not in cards.present(state):
            return _calls(_seated(state, seat), seat) if state.attempt is None else []
        actions: list[Action] = []
        if state.steal:
            if state.steal.thief == seat:
                actions += [Give(card.number) for card in hand_of(state.cards, seat)]
        elif state.attempt is None:
            actions += _calls(state, seat)
        elif state.attempt.seat == seat:
            actions += _attempt_steps(state)
            actions += [call for call in _calls(state, seat) if attempts.changes_mind(state, call)]
        if state.mode is Mode.SOLO and not (state.hint and state.hint.piece):
            actions.append(AskHint())
        if state.mode is Mode.SOLO and state.attempt:
            actions.append(PutBack())
        return [*actions, Leave()]

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        after = self._after(state, seat, action)
        events = tuple(event for event in after.last if not any(event is old for old in state.last))
        return Step(after, events, scored=any(event.deed is Deed.WON for event in events))

    def _after(self, state: State, seat: Seat | None, action: Action) -> State:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            return _after_timer(state, running_timer(self.timers(state), action))
        if seat is None:
            raise Refusal(GameReason.NOT_SEATED)
        if seat not in cards.present(state):
            if not (isinstance(action, Call) and _may_join(state, seat)):
                raise Refusal(_why_no_seat(state, seat, action))
            state = _seated(state, seat)
        match action:
            case Call():
                return attempts.call(state, seat, action)
            case Tap():
                return attempts.tap(state, seat, action)
            case PutBack():
                return attempts.put_back(state, action.keeps_dead_end)
            case Give():
                return cards.give(state, seat, action.card)
            case AskHint():
                return hints.ask(state, seat, action.card_only)
            case PutBackAndAskHint():
                return hints.ask(replace(state, attempt=None), seat)
            case Leave():
                return attempts.leave(cards.with_player(state, seat, resigned=action.resigns), seat)
            case HandOver():
                return attempts.hand_over(state, seat)

    def abandon(self, state: State) -> State:
        return cards.end(state, Ending.ABANDONED)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            viewer=seat,
            mode=state.mode,
            mirrors=state.mirrors,
            target=state.target,
            board=attempts.working_board(state),
            cards=state.cards,
            pile=len(state.pile),
            players=state.players,
            attempt=state.attempt,
            steal=state.steal,
            # A leaver's wait runs on in case they come back, but is not shown.
            sitting_out=state.sitting_out if state.sitting_out in cards.present(state) else None,
            hint=state.hint,
            changes=state.changes,
            calls=state.calls,
            last=state.last,
            result=self.result(state),
        )

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        places = places_by([_merit(state, seat) for seat in range(len(state.players))])
        decided = state.ending in (Ending.WON, Ending.FORFEIT) or (
            state.ending is Ending.IDLE
            and state.mode is not Mode.SOLO
            and any(state.players[seat].won for seat in cards.present(state))
        )
        completed_solo = state.mode is Mode.SOLO and state.ending is Ending.WON
        return Result(
            state.ending,
            tuple(seat for seat, place in enumerate(places) if place == 1 and decided),
            places,
            tuple({"cards": each.won, "misses": each.misses, "hints": each.hints} for each in state.players),
            f"{'mirrors' if state.mirrors else 'solo'}:{state.target}" if completed_solo else None,
            penalty=state.players[0].hints if completed_solo else 0,
            mistakes=state.players[0].misses if completed_solo else 0,
            too_short=not any(player.won for player in state.players),
        )

    def awaited(self, state: State) -> Sequence[Seat]:
        return (state.steal.thief,) if state.steal else (state.attempt.seat,) if state.attempt else ()

    def present(self, state: State) -> Sequence[Seat]:
        return cards.present(state)

    def timers(self, state: State) -> Sequence[Timer]:
        if state.ending:
            return []
        if state.mode is Mode.SOLO:
            return [Timer(f"close:{state.calls}:{state.changes}:{state.players[0].hints}", CLOSE_SECONDS)]
        timers = [Timer(f"close:{state.calls}", CLOSE_SECONDS)]
        if state.attempt:
            named = state.attempt.card is not None
            seconds = DEAD_END_SECONDS if state.attempt.dead_end else MOVE_SECONDS if named else NAME_SECONDS
            timers.append(Timer(f"attempt:{state.calls}:{state.attempt.card or 0}", seconds))
        elif state.steal:
            timers.append(Timer(f"give:{state.calls}", GIVE_SECONDS))
        elif state.hint is None:
            timers.append(Timer(f"hint:{state.calls}", HINT_SECONDS))
        if state.sitting_out is not None:
            serial = f"{state.sitting_out}:{state.players[state.sitting_out].misses}"
            timers.append(Timer(f"sit-out:{serial}", SIT_OUT_SECONDS, stretches=False))
        for seat, player in enumerate(state.players):
            if player.long_wait:
                timers.append(Timer(f"{LONG_WAIT}{seat}:{player.misses}", player.long_wait, stretches=False))
        if state.just_changed:
            timers.append(Timer(f"settle:{state.changes}", JUST_CHANGED_SECONDS, stretches=False))
        return timers

    def stamp(self, state: State) -> int:
        return state.changes

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        if state.mode is Mode.SOLO or not isinstance(action, Call):
            return Race.NONE
        if state.attempt and state.attempt.seat == seat:
            return Race.NONE
        return Race.ANSWER if action.moves else Race.CALL


def _after_timer(state: State, timer: Timer) -> State:
    match timer.name:
        case "attempt" if state.attempt:
            return attempts.time_out(state, state.attempt)
        case "give" if state.steal:
            return cards.give_lowest(state, state.steal.thief)
        case "sit-out":
            return replace(state, sitting_out=None)
        case name if name.startswith(LONG_WAIT):
            return cards.with_player(state, int(name.removeprefix(LONG_WAIT)), long_wait=0)
        case "settle":
            return replace(state, just_changed=False)
        case "hint":
            return hints.nudge(state)
        case _:
            return cards.end(state, Ending.IDLE)


def _calls(state: State, seat: Seat) -> list[Call]:
    if state.sitting_out == seat or state.players[seat].long_wait:
        return []
    kinds = [False] if state.players[seat].dead_end_barred else [False, True]
    numbers = [None, *(card.number for card in state.cards)]
    return [Call(dead_end, number) for dead_end in kinds for number in numbers]


def _attempt_steps(state: State) -> list[Action]:
    assert state.attempt
    if state.attempt.card is None:
        kinds = sorted({False, state.attempt.dead_end})
        return [Call(dead_end, card.number) for dead_end in kinds for card in state.cards]
    board = attempts.working_board(state)
    return [Tap(space) for space in SPACES if state.attempt.picked or not is_empty(board, space)]


def _may_join(state: State, seat: Seat) -> bool:
    if state.mode is not Mode.CLASSIC or len(cards.present(state)) >= MAX_PLAYERS:
        return False
    if seat in range(len(state.players)):
        return state.players[seat].timeouts < attempts.TIMEOUTS_LIMIT
    return seat == len(state.players) < MAX_SEATS_EVER


def _seated(state: State, seat: Seat) -> State:
    if seat == len(state.players):
        return replace(state, players=(*state.players, Player()))
    return cards.with_player(state, seat, present=True, resigned=False)


def _why_no_seat(state: State, seat: Seat, action: Action) -> GameReason:
    known = seat in range(len(state.players))
    barred = known and state.players[seat].timeouts >= attempts.TIMEOUTS_LIMIT
    if state.mode is Mode.CLASSIC and isinstance(action, Call) and not barred:
        return GameReason.TABLE_FULL
    return GameReason.SEAT_GIVEN_UP if known else GameReason.NOT_SEATED


def _merit(state: State, seat: Seat) -> tuple[int, int]:
    player = state.players[seat]
    if not player.present:
        return 0, 0
    return 1, -len(hand_of(state.cards, seat)) if state.mode is Mode.DASHING else player.won


TRIOVISION = Triovision()
