"""How each action changes a game of Twin Win."""

from dataclasses import replace

from bot.engines.pieces import Move
from bot.engines.protocol import Ending, Refusal, Seat, with_item
from bot.engines.twinwin.board import INDEX, MOVES, Goal, Pyramid, formations, move_top
from bot.engines.twinwin.state import (
    ACTIONS_PER_TURN,
    TURN_LIMIT,
    Deed,
    Event,
    Pace,
    Pause,
    Player,
    State,
    Swap,
    TwinWinReason,
)

LOST_TURNS_LIMIT = 2


def make_move(state: State, seat: Seat, move: Move) -> State:
    _require_turn(state, seat)
    for space in (move.source, move.target):
        if space not in INDEX:
            raise Refusal(TwinWinReason.NO_SUCH_SPACE, space=space)
    if move not in MOVES:
        allowed = ", ".join(str(other) for other in MOVES if other.source == move.source)
        raise Refusal(TwinWinReason.WRONG_DIRECTION, move=str(move), allowed=allowed)
    stack = state.board[INDEX[move.source]]
    if not stack:
        raise Refusal(TwinWinReason.EMPTY_STACK, space=move.source)
    moved = _record(replace(state, board=move_top(state.board, move)), Deed.MOVED, seat, move, stack[-1])
    return _spend_action(moved, seat, built=_standing(moved) - _standing(state))


def swap_goal(state: State, seat: Seat, swap: Swap) -> State:
    _require_turn(state, seat)
    player = state.players[seat]
    if swap.slot not in range(len(player.goals)):
        raise Refusal(TwinWinReason.NO_SUCH_GOAL)
    swapped = replace(
        _with_player(state, seat, replace(player, goals=with_item(player.goals, swap.slot, state.pile[0]))),
        pile=(*state.pile[1:], player.goals[swap.slot]),
    )
    return _spend_action(_record(swapped, Deed.SWAPPED, seat), seat, built=set())


def claim(state: State, seat: Seat) -> State:
    if not goal_stands(state, seat):
        raise Refusal(TwinWinReason.FALSE_CLAIM)
    return end(_record(state, Deed.CLAIMED, seat), Ending.WON, seat)


def pass_claim(state: State, seat: Seat) -> State:
    if state.pause is None:
        raise Refusal(TwinWinReason.NOTHING_TO_PASS)
    if seat not in state.pause.waiting_for:
        raise Refusal(TwinWinReason.ALREADY_PASSED)
    return _stop_waiting_for(state, seat)


def play_on(state: State) -> State:
    """End any pause, and the turn too if its actions are spent."""
    resumed = replace(state, pause=None, reminded=state.reminded and state.pause is None)
    return resumed if resumed.actions_left else _next_turn(resumed)


def lose_turn(state: State) -> State:
    seat = state.turn
    player = replace(state.players[seat], lost_turns=state.players[seat].lost_turns + 1)
    late = _record(_with_player(state, seat, player), Deed.TIMED_OUT, seat)
    if player.lost_turns < LOST_TURNS_LIMIT:
        return _next_turn(late)
    if all(late.players[person].lost_turns for person in _people(late)):
        return end(late, Ending.ABANDONED)
    return leave(late, seat)


def leave(state: State, seat: Seat) -> State:
    player = state.players[seat]
    left = _record(_with_player(state, seat, replace(player, present=False)), Deed.LEFT, seat)
    remaining = present(left)
    if len(remaining) == 1:
        return end(left, Ending.FORFEIT, remaining[0])
    if not _people(left):
        return end(left, Ending.ABANDONED)
    left = replace(
        _with_player(left, seat, replace(left.players[seat], goals=())), pile=(*left.pile, *player.goals)
    )
    if seat != left.turn:
        return _stop_waiting_for(left, seat)
    # The others keep their chance to claim what the leaver built.
    return replace(left, actions_left=0) if left.pause else _next_turn(left)


def goal_stands(state: State, seat: Seat) -> bool:
    return not _standing(state).isdisjoint(state.players[seat].goals)


def present(state: State) -> list[Seat]:
    return [seat for seat, player in enumerate(state.players) if player.present]


def _people(state: State) -> list[Seat]:
    return [seat for seat in present(state) if not state.players[seat].computer]


def _standing(state: State) -> set[Goal]:
    return {formation.goal for formation in formations(state.board)}


def _require_turn(state: State, seat: Seat) -> None:
    if state.pause:
        raise Refusal(TwinWinReason.PAUSED)
    if seat != state.turn:
        raise Refusal(TwinWinReason.NOT_YOUR_TURN, seat=state.turn)


def _spend_action(state: State, seat: Seat, built: set[Goal]) -> State:
    state = _with_player(state, seat, replace(state.players[seat], lost_turns=0))
    state = replace(state, actions_left=state.actions_left - 1)
    if goal_stands(state, seat):
        return end(state, Ending.WON, seat)
    if not built:
        return play_on(state)
    for other in present(state):
        if (state.players[other].computer or state.pace is Pace.RELAXED) and goal_stands(state, other):
            return claim(state, other)
    # Whether the table pauses must not depend on who holds the goal.
    waiting_for = tuple(person for person in _people(state) if person != seat)
    if state.pace is Pace.RELAXED or not waiting_for:
        return play_on(state)
    (goal,) = built
    return replace(state, pause=Pause(goal, waiting_for), pauses=state.pauses + 1)


def _stop_waiting_for(state: State, seat: Seat) -> State:
    if state.pause is None:
        return state
    waiting_for = tuple(other for other in state.pause.waiting_for if other != seat)
    if not waiting_for:
        return play_on(state)
    return replace(state, pause=replace(state.pause, waiting_for=waiting_for))


def _next_turn(state: State) -> State:
    state = replace(state, turns_played=state.turns_played + 1)
    if state.turns_played >= TURN_LIMIT:
        return end(state, Ending.DRAW)
    seats = present(state)
    turn = next((seat for seat in seats if seat > state.turn), seats[0])
    return replace(state, turn=turn, actions_left=ACTIONS_PER_TURN, reminded=False)


def end(state: State, ending: Ending, winner: Seat | None = None) -> State:
    return replace(state, ending=ending, winner=winner, pause=None, reminded=False)


def _with_player(state: State, seat: Seat, player: Player) -> State:
    return replace(state, players=with_item(state.players, seat, player))


def _record(
    state: State, deed: Deed, seat: Seat, move: Move | None = None, pyramid: Pyramid | None = None
) -> State:
    return replace(state, history=(*state.history, Event(deed, seat, state.turns_played, move, pyramid)))
