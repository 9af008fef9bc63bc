"""Help for a player who asks, and for a table that has gone quiet."""

from dataclasses import replace

from bot.engines.protocol import Refusal, Seat
from bot.engines.triovision.attempts import put_back
from bot.engines.triovision.cards import with_player
from bot.engines.triovision.search import nearest_card, shortest_win
from bot.engines.triovision.state import Hint, Mode, State, TriovisionReason, by_number


def ask(state: State, seat: Seat, card_only: bool = False) -> State:
    """The first hint names a card, and the second the piece to move."""
    if state.mode is not Mode.SOLO:
        raise Refusal(TriovisionReason.HINTS_ARE_SOLO)
    if state.hint and card_only:
        return state
    if state.hint and state.hint.piece:
        raise Refusal(TriovisionReason.NO_MORE_HINTS)
    face_up = by_number(state.cards)
    number, moves = nearest_card(state.board, face_up, state.mirrors)
    piece = shortest_win(state.board, face_up[number], state.mirrors)[0].source if state.hint else None
    state = with_player(state, seat, hints=state.players[seat].hints + 1)
    if state.attempt:  # A hint ignores the attempt's moves, and may name another card.
        state = put_back(state, keeps_dead_end=True)
    return replace(state, hint=Hint(number, moves > 1, piece), last=())


def nudge(state: State) -> State:
    """Mark a card that can be won, or say that there is none."""
    number, moves = nearest_card(state.board, by_number(state.cards), state.mirrors)
    return replace(state, hint=Hint(number if moves == 1 else None, moves > 1))
