"""The `Engine` for Twin Win, which also `TakesTurns`, `TakesQuickPresses` and `AwaitsSeats`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from bot.engines.pieces import Move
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
from bot.engines.twinwin import rules
from bot.engines.twinwin.board import GOALS, formations, legal_moves, random_board
from bot.engines.twinwin.state import (
    DAYS_A_TURN,
    SUDDEN_DEATH,
    Action,
    Claim,
    Deed,
    Draw,
    NotMine,
    Options,
    Pace,
    Player,
    PlayerView,
    State,
    Swap,
    TwinWinReason,
    Undo,
    View,
    WholeTurn,
)

PAUSE_SECONDS = 15
BLITZ_PAUSE_SECONDS = 6
REMINDER_SECONDS = 45
TURN_SECONDS = {Pace.LIVE: 120, Pace.RELAXED: 24 * 3600, Pace.BLITZ: 20}
IDLE_SECONDS = {Pace.LIVE: 3600, Pace.RELAXED: 14 * 24 * 3600}
"""How long a game waits for one person who plays against computers."""


def turn_seconds(options: Options | State) -> float:
    return TURN_SECONDS[options.pace] * (options.days if options.pace is Pace.RELAXED else 1)


class TwinWin:
    name = "twinwin"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = Options

    def seats(self, options: Options) -> range:
        if options.days not in DAYS_A_TURN:
            raise Refusal(TwinWinReason.NO_SUCH_DAYS)
        return range(2, 4)

    def setup(self, seed: int, computers: Sequence[bool], options: Options) -> State:
        random = Random(seed)
        board = random_board(random)
        turn = random.randrange(len(computers))
        deck = tuple(random.sample(GOALS, len(GOALS)))
        players = tuple(
            Player(deck[2 * seat : 2 * seat + 2], computer) for seat, computer in enumerate(computers)
        )
        pile = deck[2 * len(players) :]
        return State(
            options.pace,
            board,
            players,
            pile,
            turn,
            draws_need_two=True,
            days=options.days,
            untimed_alone=True,
            sudden_death=SUDDEN_DEATH if options.sudden_death else None,
        )

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.ending or seat not in rules.present(state):
            return []
        actions: list[Action] = []
        if state.pause is None and seat == state.turn:
            actions += [*legal_moves(state.board), Swap(0), Swap(1)]
        if seat == state.turn and not rules.why_no_undo(state):
            actions.append(Undo())
        if state.pause and seat in state.pause.waiting_for:
            actions.append(NotMine())
        if rules.goal_stands(state, seat):
            actions.append(Claim())
        if not rules.why_no_draw(state, seat, Draw()):
            actions.append(Draw())
        return [*actions, Leave()]

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        after = self._after(state, seat, action)
        undone = isinstance(action, Undo)
        return Step(after, after.history[-1 if undone else len(state.history) :])

    def _after(self, state: State, seat: Seat | None, action: Action) -> State:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            return self._after_timer(state, running_timer(self.timers(state), action))
        if seat is None or seat not in range(len(state.players)):
            raise Refusal(GameReason.NOT_SEATED)
        if not state.players[seat].present:
            raise Refusal(GameReason.SEAT_GIVEN_UP)
        match action:
            case Move():
                return rules.make_move(state, seat, action)
            case WholeTurn():
                return rules.play_turn(state, seat, action)
            case Undo():
                return rules.undo(state, seat)
            case Swap():
                return rules.swap_goal(state, seat, action)
            case Claim():
                return rules.claim(state, seat)
            case NotMine():
                return rules.pass_claim(state, seat)
            case Draw():
                return rules.agree_to_draw(state, seat, action)
            case Leave():
                return rules.leave(state, seat, action.resigns)
            case HandOver():
                return rules.hand_over(state, seat)

    def _after_timer(self, state: State, timer: Timer) -> State:
        if timer.name == "pause":
            return rules.play_on(state)
        if timer.name == "reminder":
            return replace(state, reminded=True)
        if timer.name == "idle":
            return self.abandon(state)
        return rules.lose_turn(state)

    def abandon(self, state: State) -> State:
        return rules.end(state, Ending.ABANDONED)

    def view(self, state: State, seat: Seat | None) -> View:
        players = tuple(
            PlayerView(
                player.goals if state.ending or holder == seat else (),
                player.computer,
                player.lost_turns,
                player.present,
            )
            for holder, player in enumerate(state.players)
        )
        return View(
            viewer=seat,
            pace=state.pace,
            board=state.board,
            formations=formations(state.board),
            players=players,
            turn=state.turn,
            actions_left=state.actions_left,
            turns_played=state.turns_played,
            pause=state.pause,
            reminded=state.reminded,
            history=state.history,
            result=self.result(state),
            offer=state.offer,
            may_undo=not (state.ending or rules.why_no_undo(state)),
            sudden_death=state.sudden_death,
            finish=state.finish,
        )

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        leavers = [event.seat for event in state.history if event.deed in (Deed.LEFT, Deed.RESIGNED)]
        merits = [
            (seat == state.winner, leavers.index(seat) if seat in leavers else len(leavers))
            for seat in range(len(state.players))
        ]
        return Result(
            state.ending,
            () if state.winner is None else (state.winner,),
            places_by(merits),
            too_short=not rules.all_have_had_a_turn(state),
            turns=state.turns_played,
        )

    def awaited(self, state: State) -> Sequence[Seat]:
        return state.pause.waiting_for if state.pause else (state.turn,)

    def present(self, state: State) -> Sequence[Seat]:
        return rules.present(state)

    def timers(self, state: State) -> Sequence[Timer]:
        if state.ending:
            return []
        if state.pause:
            seconds = BLITZ_PAUSE_SECONDS if state.pace is Pace.BLITZ else PAUSE_SECONDS
            return [Timer(f"pause:{state.pauses}", seconds)]
        if state.untimed_alone and state.pace in IDLE_SECONDS and len(rules.people(state)) == 1:
            return [Timer(f"idle:{self.stamp(state)}", IDLE_SECONDS[state.pace], stretches=False)]
        # A pause must not eat into a turn, so the turn's clocks start afresh after one.
        serial = f"{state.turns_played}:{state.pauses}"
        timers = [Timer(f"turn:{serial}", turn_seconds(state))]
        if state.pace is Pace.LIVE and not state.reminded and not state.players[state.turn].computer:
            timers.append(Timer(f"reminder:{serial}", REMINDER_SECONDS))
        return timers

    def stamp(self, state: State) -> int:
        # Each undo adds two: one for itself, and one for the move that it removed from the history.
        return sum(event.deed in (Deed.MOVED, Deed.SWAPPED) for event in state.history) + 2 * state.undos

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        return Race.NONE

    def still_counts(self, state: State, seat: Seat, action: Action, seen: int) -> bool:
        """A turn's second move may be tapped before the first is shown, unless it repeats the first."""
        made = rules.actions_this_turn(state)
        follows_first = seat == state.turn and len(made) == 1 and seen == self.stamp(state) - 1
        return follows_first and isinstance(action, Move) and made[0].move not in (None, action)

    def first_seat(self, state: State) -> Seat:
        in_turn = (Deed.MOVED, Deed.SWAPPED, Deed.TIMED_OUT)
        return next((event.seat for event in state.history if event.deed in in_turn), state.turn)

    def started_by(self, state: State, seat: Seat) -> State:
        return replace(state, turn=seat)

    def is_unhurried(self, options: Options) -> bool:
        return options.pace is Pace.RELAXED


TWIN_WIN = TwinWin()
