"""A call and the attempt that follows it: naming a card, moving, and the verdict."""

from dataclasses import replace
from functools import reduce

from bot.engines.pieces import Move
from bot.engines.protocol import GameReason, Refusal, Seat
from bot.engines.triovision import cards
from bot.engines.triovision.board import INDEX, Board, find_pattern, is_empty, move_piece
from bot.engines.triovision.search import nearest_card, winnable
from bot.engines.triovision.state import (
    Attempt,
    Call,
    Deed,
    Event,
    FaceUp,
    Mode,
    State,
    Tap,
    TriovisionReason,
    by_number,
)

TIMEOUTS_LIMIT = 3
SIT_OUT_SECONDS = 15
LONGEST_WAIT_SECONDS = 300
FAILURES = (Deed.MISSED, Deed.MIRRORED, Deed.WRONG_DEAD_END)
_BOARD_DEPENDENT = (
    TriovisionReason.UNKNOWN_CARD,
    TriovisionReason.EMPTY_SOURCE,
    TriovisionReason.OCCUPIED_TARGET,
)


def call(state: State, seat: Seat, action: Call) -> State:
    _require_table_free_for(state, seat)
    if state.attempt and changes_mind(state, action):
        again = replace(action, dead_end=action.dead_end or state.attempt.dead_end)
        return _begin_attempt(replace(state, attempt=None), seat, again)
    if state.attempt:
        return _continue_attempt(state, state.attempt, action)
    if not (state.just_changed and action.moves):
        return _begin_attempt(state, seat, action)
    # The answer was probably typed for the board before this one, so failing must cost nothing.
    try:
        after = _begin_attempt(state, seat, action)
    except Refusal as refusal:
        if refusal.reason in _BOARD_DEPENDENT:
            raise Refusal(GameReason.OUTDATED, cause=refusal.reason.value, **refusal.details) from None
        raise
    if after.last and after.last[0].deed in FAILURES:
        raise Refusal(GameReason.OUTDATED)
    return after


def changes_mind(state: State, action: Call) -> bool:
    """A solo player may go from Stop to Dead end, or from one card to another, at no cost."""
    attempt = state.attempt
    if attempt is None or state.mode is not Mode.SOLO:
        return False
    other_card = attempt.card is not None and action.card not in (None, attempt.card)
    return other_card or (action.dead_end and not attempt.dead_end)


def tap(state: State, seat: Seat, action: Tap) -> State:
    _require_table_free_for(state, seat)
    attempt = state.attempt
    if attempt is None:
        raise Refusal(TriovisionReason.CALL_FIRST)
    if attempt.card is None:
        raise Refusal(TriovisionReason.NAME_CARD_FIRST, example=state.cards[0].number)
    _require_space(action.space)
    if not is_empty(working_board(state), action.space):
        picks = attempt.picked != action.space if action.picks is None else action.picks
        return replace(state, attempt=replace(attempt, picked=action.space if picks else None))
    if attempt.picked is None:
        raise Refusal(TriovisionReason.PICK_PIECE_FIRST, space=action.space)
    return _make_moves(state, attempt, (Move(attempt.picked, action.space),))


def put_back(state: State, keeps_dead_end: bool) -> State:
    attempt = state.attempt
    if state.mode is not Mode.SOLO or attempt is None:
        raise Refusal(TriovisionReason.CANNOT_PUT_BACK)
    call_alone = Attempt(attempt.seat, attempt.dead_end, attempt.moves_allowed)
    return replace(state, attempt=call_alone if attempt.dead_end and keeps_dead_end else None)


def time_out(state: State, attempt: Attempt) -> State:
    timeouts = state.players[attempt.seat].timeouts + 1
    state = _fail(state, attempt, Event(Deed.TIMED_OUT, attempt.seat), timeouts)
    return cards.leave(state, attempt.seat) if timeouts >= TIMEOUTS_LIMIT else state


def leave(state: State, seat: Seat) -> State:
    """In classic games, where a leaver can come back, leaving during an attempt counts as a time-out.

    Otherwise Stop, Leave, Stop could hold the table for ever.
    """
    if state.mode is Mode.CLASSIC and state.attempt and state.attempt.seat == seat:
        failed = _fail(state, state.attempt, Event(Deed.LEFT, seat), state.players[seat].timeouts + 1)
        return cards.leave(failed, seat)
    return cards.leave(state, seat)


def hand_over(state: State, seat: Seat) -> State:
    """The leaver's attempt is cancelled, since the computer may not see what the person saw."""
    return replace(
        cards.with_player(state, seat, computer=True, timeouts=0),
        attempt=None if state.attempt and state.attempt.seat == seat else state.attempt,
        last=(Event(Deed.HANDED_OVER, seat),),
    )


def working_board(state: State) -> Board:
    """The board with the current attempt's moves made."""
    return reduce(move_piece, state.attempt.moves if state.attempt else (), state.board)


def _require_table_free_for(state: State, seat: Seat) -> None:
    if state.steal:
        if state.steal.thief == seat:
            raise Refusal(TriovisionReason.GIVE_FIRST)
        raise Refusal(GameReason.TABLE_TAKEN, seat=state.steal.thief)
    if state.attempt and state.attempt.seat != seat:
        raise Refusal(GameReason.TABLE_TAKEN, seat=state.attempt.seat)


def _begin_attempt(state: State, seat: Seat, action: Call) -> State:
    player = state.players[seat]
    if state.sitting_out == seat:
        raise Refusal(TriovisionReason.SITTING_OUT)
    if player.long_wait:
        raise Refusal(TriovisionReason.LONG_WAIT, seconds=player.long_wait)
    if action.dead_end and player.dead_end_barred:
        raise Refusal(TriovisionReason.DEAD_END_BARRED)
    face_up = by_number(state.cards)
    allowed = max(2, nearest_card(state.board, face_up, state.mirrors)[1]) if action.dead_end else 1
    attempt = Attempt(seat, action.dead_end, allowed)
    # Checked before the call is judged, so that a typing mistake never counts as a miss.
    attempt = _name_card(state, attempt, action)
    _check_moves(state.board, attempt, action.moves)
    state = replace(state, calls=state.calls + 1)
    if action.dead_end and winnable(state.board, face_up, state.mirrors):
        state = cards.with_player(state, seat, dead_end_barred=True, misses=player.misses + 1)
        return replace(state, last=(Event(Deed.WRONG_DEAD_END, seat),))
    return _make_moves(replace(state, sitting_out=None, last=()), attempt, action.moves)


def _continue_attempt(state: State, attempt: Attempt, action: Call) -> State:
    if action.dead_end and not attempt.dead_end:
        raise Refusal(TriovisionReason.NOT_A_DEAD_END_CALL)
    named = _name_card(state, attempt, action)
    if named == attempt and not action.moves:
        if attempt.card is None:
            raise Refusal(TriovisionReason.NAME_CARD_FIRST, example=state.cards[0].number)
        raise Refusal(TriovisionReason.MOVE_NEXT, card=attempt.card)
    _check_moves(working_board(state), named, action.moves)
    return _make_moves(state, named, action.moves)


def _name_card(state: State, attempt: Attempt, action: Call) -> Attempt:
    example = state.cards[0].number
    if action.card is None:
        if action.moves and attempt.card is None:
            raise Refusal(TriovisionReason.NAME_CARD_FIRST, example=example)
        return attempt
    if action.card not in by_number(state.cards):
        raise Refusal(TriovisionReason.UNKNOWN_CARD, card=action.card, example=example)
    if attempt.card not in (None, action.card):
        raise Refusal(TriovisionReason.CARD_IS_NAMED, card=attempt.card)
    return replace(attempt, card=action.card)


def _check_moves(board: Board, attempt: Attempt, moves: tuple[Move, ...]) -> None:
    left = attempt.moves_allowed - len(attempt.moves)
    if len(moves) > left:
        raise Refusal(TriovisionReason.TOO_MANY_MOVES, allowed=left)
    for move in moves:
        _require_space(move.source)
        _require_space(move.target)
        if is_empty(board, move.source):
            raise Refusal(TriovisionReason.EMPTY_SOURCE, space=move.source, example=_example(board))
        if not is_empty(board, move.target):
            raise Refusal(TriovisionReason.OCCUPIED_TARGET, space=move.target, example=_example(board))
        board = move_piece(board, move)


def _require_space(space: str) -> None:
    if space not in INDEX:
        raise Refusal(TriovisionReason.NO_SUCH_SPACE, space=space)


def _example(board: Board) -> str:
    source = next(space for space in INDEX if not is_empty(board, space))
    target = next(space for space in INDEX if is_empty(board, space))
    return f"{source} {target}"


def _make_moves(state: State, attempt: Attempt, moves: tuple[Move, ...]) -> State:
    attempt = replace(attempt, moves=(*attempt.moves, *moves), picked=None)
    state = replace(state, attempt=attempt)
    if len(attempt.moves) < attempt.moves_allowed:
        return state
    board = working_board(state)
    named = next(card for card in state.cards if card.number == attempt.card)
    if spaces := find_pattern(board, named.card, state.mirrors):
        won = Event(Deed.WON, attempt.seat, named, attempt.moves, spaces)
        return cards.award(replace(state, board=board, attempt=None, last=(won,)), attempt.seat, named)
    if state.long_waits:
        state = cards.with_player(
            state, attempt.seat, miss_streak=state.players[attempt.seat].miss_streak + 1
        )
    return _fail(state, attempt, _explain_miss(state, attempt, board, named), timeouts=0)


def _explain_miss(state: State, attempt: Attempt, board: Board, named: FaceUp) -> Event:
    if spaces := find_pattern(board, named.card.mirrored):
        return Event(Deed.MIRRORED, attempt.seat, named, attempt.moves, spaces)
    other = next((card.number for card in state.cards if find_pattern(board, card.card, state.mirrors)), None)
    return Event(Deed.MISSED, attempt.seat, named, attempt.moves, would_win=other)


def _fail(state: State, attempt: Attempt, event: Event, timeouts: int) -> State:
    seat = attempt.seat
    state = cards.with_player(state, seat, misses=state.players[seat].misses + 1, timeouts=timeouts)
    streak = state.players[seat].miss_streak
    if streak > 1:
        state = cards.with_player(state, seat, long_wait=min(streak * SIT_OUT_SECONDS, LONGEST_WAIT_SECONDS))
    sits_out = state.mode is not Mode.SOLO and not attempt.dead_end and streak <= 1
    return replace(state, attempt=None, last=(event,), sitting_out=seat if sits_out else None)
