"""How each action changes a game of Twin Win."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from typing import Any

from bot.engines.pieces import Move
from bot.engines.protocol import Ending, Refusal, Seat, with_item
from bot.engines.twinwin.board import INDEX, MOVES, Board, Goal, Pyramid, formations, move_top
from bot.engines.twinwin.finishing import finishing_moves
from bot.engines.twinwin.state import (
    ACTIONS_PER_TURN,
    TURN_LIMIT,
    Deed,
    Draw,
    DrawOffer,
    Event,
    Finish,
    Pace,
    Pause,
    State,
    Swap,
    TwinWinReason,
    WholeTurn,
    margin,
)

LOST_TURNS_LIMIT = 2
ROUNDS_BETWEEN_OFFERS = 5


def make_move(state: State, seat: Seat, move: Move) -> State:
    _require_turn(state, seat)
    require_legal(state.board, move)
    pyramid = state.board[INDEX[move.source]][-1]
    moved = _record(replace(state, board=move_top(state.board, move)), Deed.MOVED, seat, move, pyramid)
    return _spend_action(moved, seat, built=_goals_on(moved.board) - _goals_on(state.board))


def play_turn(state: State, seat: Seat, turn: WholeTurn) -> State:
    """Both moves are checked before either counts, so that a slip in the second costs nothing."""
    _require_turn(state, seat)
    if state.actions_left < ACTIONS_PER_TURN:
        raise Refusal(TwinWinReason.ONE_ACTION_LEFT)
    halfway = make_move(state, seat, turn.first)
    require_legal(halfway.board, turn.second)
    return halfway if halfway.ending or halfway.pause else make_move(halfway, seat, turn.second)


def undo(state: State, seat: Seat) -> State:
    if seat != state.turn:
        raise Refusal(TwinWinReason.NOTHING_TO_UNDO)
    if reason := why_no_undo(state):
        raise Refusal(reason)
    (made,) = actions_this_turn(state)
    assert made.move
    # All of a turn's undos share one event, so that repeated undos cannot make the history long.
    note = Event(Deed.UNDID, seat, state.turns_played)
    return replace(
        state,
        board=_board_before(state.board, made.move),
        actions_left=ACTIONS_PER_TURN,
        history=(*(event for event in state.history if event not in (made, note)), note),
        undos=state.undos + 1,
    )


def why_no_undo(state: State) -> TwinWinReason | None:
    made = actions_this_turn(state)
    if len(made) != 1 or state.actions_left != 1:
        return TwinWinReason.NOTHING_TO_UNDO
    if made[0].move is None:
        return TwinWinReason.CANNOT_UNDO_SWAP
    if _goals_on(state.board) - _goals_on(_board_before(state.board, made[0].move)):
        return TwinWinReason.CANNOT_UNDO_FORMATION
    return None


def actions_this_turn(state: State) -> list[Event]:
    latest = takewhile(lambda event: event.turn == state.turns_played, reversed(state.history))
    return [event for event in latest if event.deed in (Deed.MOVED, Deed.SWAPPED)][::-1]


def all_have_had_a_turn(state: State) -> bool:
    """A turn that was lost on time does not count."""
    actions = Counter(
        (each.seat, each.turn) for each in state.history if each.deed in (Deed.MOVED, Deed.SWAPPED)
    )
    finished = {seat for (seat, _), count in actions.items() if count == ACTIONS_PER_TURN}
    return len(finished) == len(state.players)


def agree_to_draw(state: State, seat: Seat, draw: Draw) -> State:
    if reason := why_no_draw(state, seat, draw):
        raise Refusal(reason, turn=state.players[seat].next_offer + 1)
    offer = state.offer
    if offer is None:
        round_length = len(present(state))
        offer = DrawOffer((), state.turns_played + round_length)
        next_offer = state.turns_played + ROUNDS_BETWEEN_OFFERS * round_length
        state = _with_player(state, seat, next_offer=next_offer)
    return _settle_offer(replace(state, offer=replace(offer, agreed=(*offer.agreed, seat))))


def why_no_draw(state: State, seat: Seat, draw: Draw) -> TwinWinReason | None:
    if _is_alone(state):
        return TwinWinReason.NOBODY_TO_ACCEPT
    if state.offer:
        return TwinWinReason.ALREADY_AGREED if seat in state.offer.agreed else None
    if draw.only_accepts:
        return TwinWinReason.OFFER_LAPSED
    return TwinWinReason.OFFER_TOO_SOON if state.turns_played < state.players[seat].next_offer else None


def swap_goal(state: State, seat: Seat, swap: Swap) -> State:
    _require_turn(state, seat)
    player = state.players[seat]
    if swap.slot not in range(len(player.goals)):
        raise Refusal(TwinWinReason.NO_SUCH_GOAL)
    swapped = _with_player(state, seat, goals=with_item(player.goals, swap.slot, state.pile[0]))
    swapped = replace(swapped, pile=(*state.pile[1:], player.goals[swap.slot]))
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
    lost_turns = state.players[seat].lost_turns + 1
    late = _record(_with_player(state, seat, lost_turns=lost_turns), Deed.TIMED_OUT, seat)
    if lost_turns < LOST_TURNS_LIMIT:
        return _next_turn(late)
    if all(late.players[person].lost_turns for person in people(late)):
        return end(late, Ending.ABANDONED)
    return leave(late, seat)


def leave(state: State, seat: Seat, resigns: bool = False) -> State:
    left = _record(_with_player(state, seat, present=False), Deed.RESIGNED if resigns else Deed.LEFT, seat)
    remaining = present(left)
    if len(remaining) == 1:
        return end(left, Ending.FORFEIT, remaining[0])
    if not people(left):
        return end(left, Ending.ABANDONED)
    left = replace(_with_player(left, seat, goals=()), pile=(*left.pile, *left.players[seat].goals))
    left = _settle_offer(left)
    if left.ending:
        return left
    if seat != left.turn:
        return _stop_waiting_for(left, seat)
    # The others keep their chance to claim what the leaver built.
    return replace(left, actions_left=0) if left.pause else _next_turn(left)


def hand_over(state: State, seat: Seat) -> State:
    state = _record(_with_player(state, seat, computer=True, lost_turns=0), Deed.HANDED_OVER, seat)
    if goal_stands(state, seat):
        return claim(state, seat)
    state = _settle_offer(replace(state, reminded=state.reminded and seat != state.turn))
    return _stop_waiting_for(state, seat)


def goal_stands(state: State, seat: Seat) -> bool:
    return not _goals_on(state.board).isdisjoint(state.players[seat].goals)


def present(state: State) -> list[Seat]:
    return [seat for seat, player in enumerate(state.players) if player.present]


def people(state: State) -> list[Seat]:
    return [seat for seat in present(state) if not state.players[seat].computer]


def _is_alone(state: State) -> bool:
    """Whether a draw is ruled out, since a computer accepts none."""
    return state.draws_need_two and len(people(state)) < 2


def _goals_on(board: Board) -> set[Goal]:
    return {formation.goal for formation in formations(board)}


def _board_before(board: Board, move: Move) -> Board:
    return move_top(board, Move(move.target, move.source))


def _settle_offer(state: State) -> State:
    """Ends in a draw once all the people agree. Drops the offer once all who agreed to it have left."""
    if state.offer is None:
        return state
    playing = people(state)
    agreed = tuple(seat for seat in state.offer.agreed if seat in playing)
    if not agreed or _is_alone(state):
        return replace(state, offer=None)
    state = replace(state, offer=replace(state.offer, agreed=agreed))
    return end(state, Ending.DRAW) if len(agreed) == len(playing) else state


def require_legal(board: Board, move: Move) -> None:
    for space in (move.source, move.target):
        if space not in INDEX:
            raise Refusal(TwinWinReason.NO_SUCH_SPACE, space=space)
    if move not in MOVES:
        allowed = ", ".join(str(other) for other in MOVES if other.source == move.source)
        raise Refusal(TwinWinReason.WRONG_DIRECTION, move=str(move), allowed=allowed)
    if not board[INDEX[move.source]]:
        raise Refusal(TwinWinReason.EMPTY_STACK, space=move.source)


def _require_turn(state: State, seat: Seat) -> None:
    if state.pause:
        raise Refusal(TwinWinReason.PAUSED)
    if seat != state.turn:
        raise Refusal(TwinWinReason.NOT_YOUR_TURN, seat=state.turn)


def _spend_action(state: State, seat: Seat, built: set[Goal]) -> State:
    state = _with_player(state, seat, lost_turns=0)
    state = replace(state, actions_left=state.actions_left - 1)
    if goal_stands(state, seat):
        return end(state, Ending.WON, seat)
    if finish := _sudden_death_finish(state, seat):
        return end(replace(state, finish=finish), Ending.WON, seat)
    if not built:
        return play_on(state)
    for other in present(state):
        if (state.players[other].computer or state.pace is Pace.RELAXED) and goal_stands(state, other):
            return claim(state, other)
    # Whether the table pauses must not depend on who holds the goal.
    waiting_for = tuple(person for person in people(state) if person != seat)
    if state.pace is Pace.RELAXED or not waiting_for:
        return play_on(state)
    (goal,) = built
    return replace(state, pause=Pause(goal, waiting_for), pauses=state.pauses + 1)


def _sudden_death_finish(state: State, seat: Seat) -> Finish | None:
    """Only a turn's last action is judged, or a player could try every first move and undo it."""
    if state.actions_left or not margin(state):
        return None
    finishes = [
        Finish(goal, moves)
        for goal in state.players[seat].goals
        if (moves := finishing_moves(state.board, goal, margin(state)))
    ]
    return min(finishes, key=lambda finish: len(finish.moves), default=None)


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
    offer = state.offer if state.offer and state.turns_played < state.offer.lapses_after else None
    return replace(state, turn=turn, actions_left=ACTIONS_PER_TURN, reminded=False, offer=offer)


def end(state: State, ending: Ending, winner: Seat | None = None) -> State:
    return replace(state, ending=ending, winner=winner, pause=None, reminded=False, offer=None)


def _with_player(state: State, seat: Seat, **changes: Any) -> State:
    return replace(state, players=with_item(state.players, seat, replace(state.players[seat], **changes)))


def _record(
    state: State, deed: Deed, seat: Seat, move: Move | None = None, pyramid: Pyramid | None = None
) -> State:
    return replace(state, history=(*state.history, Event(deed, seat, state.turns_played, move, pyramid)))
