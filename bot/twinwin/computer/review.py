"""A finished game of Twin Win, turn by turn, with its mistakes. Every mark is exact.

A win here is one by moves. A swap may win too, but nobody can know that beforehand.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce
from itertools import pairwise

from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin import rules
from bot.engines.twinwin.board import GOALS, Goal, formations
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Deed, Event, State, margin, reach
from bot.players.review import Review, Transcript, replay
from bot.twinwin.computer.distances import Hand, distances, hand_of
from bot.twinwin.computer.position import MAKE, Position, pack
from bot.twinwin.computer.tactics import Moves, away, safe_turns, winning_moves


class MarkKind(StrEnum):
    MISSED_WIN = "missed-win"
    ALLOWED_WIN = "allowed-win"
    NO_SAFE_TURN = "no-safe-turn"
    UNCLAIMED = "unclaimed"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Mark:
    kind: MarkKind
    turn: int
    """Counted from 0."""
    seat: Seat
    goal: Goal
    moves: Moves = ()
    """The moves that would have won, or been safe. A single safe move goes with a swap."""
    distance: int = 0
    """How far from a rival's goal the turn left the board, or a missed win would have left the player's."""
    by_swap: bool = False
    """The goal was drawn in this turn."""
    reach: int = ACTIONS_PER_TURN
    """Where no turn was safe: from how many moves away the next player could win."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A step of the review: the start of a turn, or the end of the game."""

    state: State
    """Its history holds only what the player went on to do in this turn."""
    distances: tuple[tuple[int, ...], ...]
    """For each seat, how many moves each of its goals needs."""
    marks: tuple[Mark, ...] = ()


def review(transcript: Transcript) -> Review[Turn]:
    """Reviews a game. If the last step has a mark, that mark decided the game."""
    states = [transcript.dealt, *(step.state for _, _, step in replay(TWIN_WIN, transcript))]
    final = states[-1]
    starts = list({each.turns_played: each for each in reversed(states) if not each.ending}.values())[::-1]
    unclaimed, turns = list(_unclaimed(states)), []
    for start, following in pairwise([*starts, final]):
        played = _played(final, start)
        marks = [
            *_marks_of_turn(start, played, following),
            *(each for each in unclaimed if each.turn == start.turns_played),
        ]
        if played or marks:
            turns.append(Turn(replace(start, history=played), _distances(start), tuple(marks)))
    deciding = _deciding(turns, final)
    last_moves = turns[-1].state.history if turns else ()
    turns.append(Turn(replace(final, history=last_moves), _distances(final), (deciding,) if deciding else ()))
    last = len(turns) - 1
    opening = next(
        (index for index, turn in enumerate(turns) if deciding and turn.state.turns_played == deciding.turn),
        last,
    )
    return Review(
        tuple(turns), tuple(index for index, turn in enumerate(turns) if turn.marks or index == last), opening
    )


def _played(final: State, start: State) -> tuple[Event, ...]:
    deeds = (Deed.MOVED, Deed.SWAPPED, Deed.TIMED_OUT)
    return tuple(each for each in final.history if each.turn == start.turns_played and each.deed in deeds)


def _distances(state: State) -> tuple[tuple[int, ...], ...]:
    known = distances(pack(state.board))
    return tuple(tuple(known[goal] for goal in hand_of(player.goals)) for player in state.players)


def _hand(state: State, seat: Seat) -> Hand:
    return hand_of(state.players[seat].goals)


def _others(state: State, seat: Seat) -> Hand:
    return tuple(goal for other in rules.present(state) if other != seat for goal in _hand(state, other))


def _marks_of_turn(start: State, played: Sequence[Event], following: State) -> Iterator[Mark]:
    """The marks that a turn earns. `following` is the start of the next turn, or the end of the game."""
    if following.ending is Ending.WON and following.winner == start.turn:
        return
    if missed := _missed_win(start, played):
        yield missed
    if danger := _danger(start, played, following):
        yield from _defence_marks(start, following, *danger)


def _missed_win(start: State, played: Sequence[Event]) -> Mark | None:
    seat, position = start.turn, pack(start.board)
    hand, others = _hand(start, seat), _others(start, seat)

    def missed(moves: Moves, goal: int, by_swap: bool) -> Mark:
        left = distances(reduce(bytes.translate, map(MAKE.__getitem__, moves), position))[goal]
        return Mark(MarkKind.MISSED_WIN, start.turns_played, seat, GOALS[goal], moves, left, by_swap)

    if win := winning_moves(position, hand, others, ACTIONS_PER_TURN, margin(start)):
        return missed(*win, by_swap=False)
    swapped_first = played and played[0].deed is Deed.SWAPPED
    if swapped_first and (win := winning_moves(position, hand_of(start.pile[:1]), others, 1, margin(start))):
        return missed(*win, by_swap=True)
    return None


def _danger(start: State, played: Sequence[Event], following: State) -> tuple[int, int] | None:
    """A rival's goal that the turn let stand, or left for the next player to win with, with its distance."""
    position, rivals = pack(start.board), _others(start, start.turn)
    for event in played:
        position = position.translate(MAKE[event.move]) if event.move else position
        if away(position, rivals) == 0:
            return min(rivals, key=distances(position).__getitem__), 0
    if following.ending or not played:
        return None
    hand, others = _hand(following, following.turn), _others(following, following.turn)
    win = winning_moves(position, hand, others, ACTIONS_PER_TURN, margin(following))
    return win and (win[1], distances(position)[win[1]])


def _defence_marks(start: State, following: State, goal: int, distance: int) -> Iterator[Mark]:
    seat, position, present = start.turn, pack(start.board), rules.present(start)
    successor = present[(present.index(seat) + 1) % len(present)] if following.ending else following.turn
    own, next_hand = _hand(start, seat), _hand(start, successor)
    next_reach = reach(start, 1)

    def merit(turn: tuple[Moves, Position]) -> tuple[int, int, int]:
        moves, end = turn
        return len(moves), away(end, next_hand), -away(end, own)

    # A turn that wins is marked as a missed win, and not as a defence.
    safe = safe_turns(position, own + _others(start, seat), next_hand, next_reach)
    safest = max((turn for turn in safe if away(turn[1], own) > margin(start)), key=merit, default=None)
    if safest:
        yield Mark(MarkKind.ALLOWED_WIN, start.turns_played, seat, GOALS[goal], safest[0], distance)
    elif away(position, own) > reach(start) and away(position, next_hand) <= next_reach:
        yield Mark(
            MarkKind.NO_SAFE_TURN, start.turns_played, seat, GOALS[goal], distance=distance, reach=next_reach
        )


def _unclaimed(states: Sequence[State]) -> Iterator[Mark]:
    """Each goal that stood, and fell again or outlasted the game, at the turn that built it."""
    waiting: dict[tuple[Seat, Goal], int] = {}
    for before, state in pairwise(states):
        built = {formation.goal for formation in formations(state.board)}
        held = [(seat, goal) for seat in rules.present(state) for goal in state.players[seat].goals]
        standing = [] if state.ending else [(seat, goal) for seat, goal in held if goal in built]
        for (seat, goal), turn in waiting.items():
            if (seat, goal) not in standing and not (state.ending is Ending.WON and state.winner == seat):
                yield Mark(MarkKind.UNCLAIMED, turn, seat, goal)
        waiting = {each: waiting.get(each, before.turns_played) for each in standing}


def _deciding(turns: Sequence[Turn], final: State) -> Mark | None:
    latest_first = [mark for turn in reversed(turns) for mark in turn.marks]
    goal = TWIN_WIN.view(final, None).winning_goal
    if goal is None or final.winner is None:
        return next(
            (each for each in latest_first if each.kind in (MarkKind.MISSED_WIN, MarkKind.UNCLAIMED)), None
        )
    last_turn = turns[-1].state if turns else final
    is_same_turn = last_turn.turns_played == final.turns_played
    by_swap = is_same_turn and goal not in last_turn.players[final.winner].goals
    for mark in latest_first:
        is_cause = mark.kind in (MarkKind.ALLOWED_WIN, MarkKind.NO_SAFE_TURN) and not by_swap
        if (
            is_cause
            and mark.turn >= last_turn.turns_played - 1
            and mark.goal in final.players[final.winner].goals
        ):
            return mark
    return Mark(MarkKind.WON, final.turns_played, final.winner, goal, by_swap=by_swap)
