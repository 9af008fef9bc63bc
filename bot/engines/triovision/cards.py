"""Where cards go when they are won, stolen, given or left behind, and when that ends the game."""

from dataclasses import replace
from typing import Any

from bot.engines.protocol import Ending, Refusal, Seat, with_item
from bot.engines.triovision.board import TRIPLES
from bot.engines.triovision.state import Deed, Event, FaceUp, Mode, State, Steal, TriovisionReason, hand_of


def award(state: State, seat: Seat, won: FaceUp) -> State:
    """Take a won card off the table."""
    state = with_player(state, seat, won=state.players[seat].won + 1, timeouts=0, miss_streak=0)
    remaining = tuple(card for card in state.cards if card != won)
    state = _changed(replace(state, cards=remaining, gone=(*state.gone, won.card)))
    if won.owner is None:
        state = _turn_up(state, won.number, None)
        finished = sum(player.won for player in state.players) == state.target
        return end(state, Ending.WON) if finished else state
    hand = hand_of(state.cards, seat)
    if won.owner == seat:
        return state if hand else end(state, Ending.WON)
    state = replace(state, steal=Steal(seat, won.owner))
    return give(state, seat, hand[0].number) if len(hand) == 1 else state


def give(state: State, seat: Seat, number: int) -> State:
    """Hand a card, and one from the pile, to the player who was stolen from."""
    if state.steal is None or state.steal.thief != seat:
        raise Refusal(TriovisionReason.NOTHING_TO_GIVE)
    hand = hand_of(state.cards, seat)
    chosen = next((card for card in hand if card.number == number), None)
    if chosen is None:
        raise Refusal(TriovisionReason.NOT_YOUR_CARD, card=number, example=hand[0].number)
    given = replace(chosen, owner=state.steal.victim)
    state = replace(
        state,
        cards=tuple(given if card == chosen else card for card in state.cards),
        last=(*state.last, Event(Deed.GAVE, seat, given)),
        steal=None,
    )
    # In Dashing a card's number is its place in the deck, so no number is ever used twice.
    state = _changed(_turn_up(state, len(TRIPLES) - len(state.pile) + 1, given.owner))
    return state if len(hand) > 1 else end(state, Ending.WON)


def give_lowest(state: State, seat: Seat) -> State:
    return give(state, seat, hand_of(state.cards, seat)[0].number)


def leave(state: State, seat: Seat) -> State:
    # A steal is settled first, so that neither the thief nor the victim can avoid it by leaving.
    if state.steal and seat in (state.steal.thief, state.steal.victim):
        state = give_lowest(state, state.steal.thief)
    last = [event for event in state.last if event.deed is not Deed.LEFT]
    state = replace(
        with_player(state, seat, present=False),
        last=(*last, Event(Deed.LEFT, seat)),
        attempt=None if state.attempt and state.attempt.seat == seat else state.attempt,
    )
    if state.mode is Mode.DASHING:
        state = _box_hand(state, seat)
        if len(present(state)) == 1:
            return end(state, Ending.FORFEIT)
    if all(state.players[other].computer for other in present(state)):
        return end(state, Ending.ABANDONED)
    return state


def end(state: State, ending: Ending) -> State:
    return replace(state, ending=ending, attempt=None, steal=None, sitting_out=None, hint=None)


def present(state: State) -> list[Seat]:
    return [seat for seat, player in enumerate(state.players) if player.present]


def with_player(state: State, seat: Seat, **changes: Any) -> State:
    return replace(state, players=with_item(state.players, seat, replace(state.players[seat], **changes)))


def _box_hand(state: State, seat: Seat) -> State:
    hand = hand_of(state.cards, seat)
    attempt = state.attempt
    # An attempt that counted on the leaver's cards is called off, at no cost.
    if attempt and (attempt.dead_end or attempt.card in (None, *(card.number for card in hand))):
        attempt = None
    boxed = replace(
        state,
        cards=tuple(card for card in state.cards if card not in hand),
        gone=(*state.gone, *(card.card for card in hand)),
        attempt=attempt,
    )
    return _changed(boxed)


def _turn_up(state: State, number: int, owner: Seat | None) -> State:
    if not state.pile:
        return state
    cards = sorted([*state.cards, FaceUp(number, state.pile[0], owner)], key=lambda card: card.number)
    return replace(state, cards=tuple(cards), pile=state.pile[1:])


def _changed(state: State) -> State:
    return replace(
        state,
        changes=state.changes + 1,
        just_changed=state.mode is not Mode.SOLO,
        hint=None,
        players=tuple(replace(player, dead_end_barred=False) for player in state.players),
    )
