"""A finished game of Triovision: each card that was won, each miss with its answer, and each long silence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engines.pieces import Move
from bot.engines.triovision.attempts import FAILURES
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.search import fewest_moves, nearest_card, shortest_win, winnable
from bot.engines.triovision.state import Deed, Event, Mode, State, by_number
from bot.players.review import Review, Transcript, replay

LONG_SILENCE_SECONDS = 30


class Answer(NamedTuple):
    card: int
    moves: tuple[Move, ...]
    """More than one at a dead end."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A step of the review."""

    state: State
    """The board and cards just before the event."""
    event: Event | None
    """`None` for a silence, and for a game in which nothing happened."""
    seconds: float
    """Since the table last changed; for a silence, its length."""
    answers: tuple[Answer, ...] = ()
    """What would have won a card, where none was won."""

    @property
    def right(self) -> Answer:
        """The answer that was given, or else the first that could have been."""
        if self.answers:
            return self.answers[0]
        assert self.event
        assert self.event.card
        return Answer(self.event.card.number, self.event.moves)


def review(transcript: Transcript) -> Review[Moment]:
    moments, final = [], transcript.dealt
    changed_at = quiet_since = transcript.dealt_at
    for at, before, step in replay(TRIOVISION, transcript):
        final, position = step.state, _bare_position(before)
        ends_silence = final.calls > before.calls or (final.ending and not before.steal)
        if ends_silence and at - quiet_since >= LONG_SILENCE_SECONDS and not before.attempt:
            moments.append(Moment(position, None, at - quiet_since, _answers(before, None)))
        for event in step.events:
            if isinstance(event, Event) and event.deed in (Deed.WON, Deed.TIMED_OUT, *FAILURES):
                named = event.card.number if event.card else before.attempt and before.attempt.card
                answers = () if event.deed is Deed.WON else _answers(before, named)[:1]
                moments.append(
                    Moment(replace(position, players=final.players), event, at - changed_at, answers)
                )
        if final.changes > before.changes:
            changed_at = at
        if final.changes > before.changes or final.calls > before.calls or before.attempt:
            quiet_since = at
    moments = moments or [Moment(_bare_position(transcript.dealt), None, 0, _answers(transcript.dealt, None))]
    deciding = _deciding(moments, final)
    key = tuple(index for index, each in enumerate(moments) if each.answers or index == deciding)
    return Review(tuple(moments), key, deciding)


def _bare_position(state: State) -> State:
    return replace(state, attempt=None, steal=None, sitting_out=None, hint=None, last=(), gone=())


def _answers(state: State, named: int | None) -> tuple[Answer, ...]:
    """Every card that one move wins, or else the nearest. The named card comes first, if it is as near."""
    board, cards, mirrors = state.board, by_number(state.cards), state.mirrors
    nearest, fewest = nearest_card(board, cards, mirrors)
    numbers = winnable(board, cards, mirrors) or [nearest]
    if named and named in cards and fewest_moves(board, cards[named], mirrors) == fewest:
        numbers = [named, *(number for number in numbers if number != named)]
    return tuple(Answer(number, shortest_win(board, cards[number], mirrors)) for number in numbers)


def _deciding(moments: Sequence[Moment], final: State) -> int:
    """The step that put the winner ahead for good; in solo, the slowest card; otherwise the last card."""
    cards = [index for index, each in enumerate(moments) if each.event and each.event.deed is Deed.WON]
    result = TRIOVISION.result(final)
    if not cards or result is None:
        return len(moments) - 1
    if len(final.players) == 1:
        return max(cards, key=lambda index: moments[index].seconds)
    deciding = cards[-1]
    if final.mode is Mode.CLASSIC and len(result.winners) == 1:
        for index in reversed(cards):
            won = {seat: player.won for seat, player in enumerate(moments[index].state.players)}
            if won.pop(result.winners[0], 0) <= max(won.values(), default=0):
                break
            deciding = index
    return deciding
