"""Twin Win behind the engine protocol."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from bot.engines.pieces import Move
from bot.engines.protocol import (
    Ending,
    GameReason,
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
    Action,
    Claim,
    Deed,
    NotMine,
    Options,
    Pace,
    Player,
    PlayerView,
    State,
    Swap,
    View,
)

PAUSE_SECONDS = 15
REMINDER_SECONDS = 45
TURN_SECONDS = {Pace.LIVE: 120, Pace.RELAXED: 24 * 3600}


class TwinWin:
    """The `Engine` for Twin Win."""

    name = "twinwin"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = Options

    def seats(self, options: Options) -> range:
        return range(2, 4)

    def setup(self, seed: int, computers: Sequence[bool], options: Options) -> State:
        random = Random(seed)
        board = random_board(random)
        turn = random.randrange(len(computers))
        deck = tuple(random.sample(GOALS, len(GOALS)))
        players = tuple(
            Player(deck[2 * seat : 2 * seat + 2], computer) for seat, computer in enumerate(computers)
        )
        return State(options.pace, board, players, deck[2 * len(players) :], turn)

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.ending or seat not in rules.present(state):
            return []
        actions: list[Action] = []
        if state.pause is None and seat == state.turn:
            actions += [*legal_moves(state.board), Swap(0), Swap(1)]
        if state.pause and seat in state.pause.waiting_for:
            actions.append(NotMine())
        if rules.goal_stands(state, seat):
            actions.append(Claim())
        return [*actions, Leave()]

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        after = self._after(state, seat, action)
        return Step(after, after.history[len(state.history) :])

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
            case Swap():
                return rules.swap_goal(state, seat, action)
            case Claim():
                return rules.claim(state, seat)
            case NotMine():
                return rules.pass_claim(state, seat)
            case Leave():
                return rules.leave(state, seat)

    def _after_timer(self, state: State, timer: Timer) -> State:
        if timer.name == "pause":
            return rules.play_on(state)
        if timer.name == "reminder":
            return replace(state, reminded=True)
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
        )

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        leavers = [event.seat for event in state.history if event.deed is Deed.LEFT]
        merits = [
            (seat == state.winner, leavers.index(seat) if seat in leavers else len(leavers))
            for seat in range(len(state.players))
        ]
        return Result(state.ending, () if state.winner is None else (state.winner,), places_by(merits))

    def present(self, state: State) -> Sequence[Seat]:
        return rules.present(state)

    def timers(self, state: State) -> Sequence[Timer]:
        if state.ending:
            return []
        if state.pause:
            return [Timer(f"pause:{state.pauses}", PAUSE_SECONDS)]
        # A pause must not eat into a turn, so the turn's clocks start afresh after one.
        serial = f"{state.turns_played}:{state.pauses}"
        live = state.pace is Pace.LIVE
        timers = [Timer(f"turn:{serial}", TURN_SECONDS[state.pace], stretches=live)]
        if live and not state.reminded and not state.players[state.turn].computer:
            timers.append(Timer(f"reminder:{serial}", REMINDER_SECONDS))
        return timers

    def stamp(self, state: State) -> int:
        return sum(event.deed in (Deed.MOVED, Deed.SWAPPED) for event in state.history)

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        return Race.NONE


TWIN_WIN = TwinWin()
