"""A Twin Win puzzle as a game for one. Its moves follow the real rules, and any right answer counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce
from typing import Any, Literal

from bot.engines.pieces import Move, Space
from bot.engines.protocol import (
    Challenge,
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
    running_timer,
)
from bot.engines.twinwin import rules
from bot.engines.twinwin import state as twinwin
from bot.engines.twinwin.board import INDEX, SPACES, Board, Goal, legal_moves, move_top
from bot.engines.twinwin.engine import TWIN_WIN

SOLVER, RIVAL = 0, 1
IDLE_SECONDS = 3600


class Kind(StrEnum):
    BUILD = "build"
    DEFEND = "defend"


class PuzzleReason(StrEnum):
    NOT_DEALT = "puzzle-not-dealt"
    TOO_MANY_MOVES = "puzzle-too-many-moves"


@dataclass(frozen=True, slots=True)
class Options:
    kind: Kind | None = None
    """The kind that the player asked for, which also applies to the next puzzle. `None` is either."""


@dataclass(frozen=True, slots=True)
class Line:
    """Several moves at once. All must be legal before any counts."""

    moves: tuple[Move, ...]
    kind: Literal["line"] = "line"


@dataclass(frozen=True, slots=True)
class AskHint:
    kind: Literal["ask-hint"] = "ask-hint"
    keeps_safe_move: bool = False
    """Whether any first move of a defence stays. In stored logs without this, only that of `defence` did."""


Action = Move | twinwin.WholeTurn | Line | AskHint | Leave | Timeout


@dataclass(frozen=True, slots=True)
class State:
    kind: Kind
    board: Board
    """The board at the start of the puzzle."""
    goals: tuple[Goal, ...]
    """The goal to build, or the rival's goals to defend against."""
    difficulty: int
    course: tuple[tuple[str, ...], ...] = ()
    """To build: for each move, the `whereabouts` after it that lie on a shortest solution."""
    defence: tuple[Move, ...] = ()
    """To defend: one safe turn."""
    moves: tuple[Move, ...] = ()
    hint: Space | None = None
    hinted: bool = False
    changes: int = 0
    ending: Ending | None = None
    wrong: Move | None = None
    """To build: the move that lay on no shortest solution. It is not among `moves`."""
    reply: tuple[Move, ...] = ()
    """To defend: how the rival wins after `moves`."""
    taken_back: Move | None = None
    """To defend: the first move that the hint took back, since no second move could have saved it."""

    @property
    def length(self) -> int:
        return len(self.course) or twinwin.ACTIONS_PER_TURN


@dataclass(frozen=True, slots=True)
class View:
    """Everything but the answers, until the puzzle is over."""

    kind: Kind
    inner: twinwin.View
    goals: tuple[Goal, ...]
    length: int
    moves: tuple[Move, ...]
    hint: Space | None
    ending: Ending | None
    wrong: Move | None
    reply: tuple[Move, ...]
    solution: tuple[Move, ...]
    """After a failure: to build, from the board that is shown; to defend, from the start."""
    taken_back: Move | None = None


def whereabouts(board: Board, goal: Goal) -> str:
    """Each goal pyramid's space and how many cover it, which alone decide how many moves the goal needs."""
    places = {
        pyramid: f"{space}{len(stack) - height - 1}"
        for space, stack in zip(SPACES, board, strict=True)
        for height, pyramid in enumerate(stack)
    }
    return " ".join(places[pyramid] for pyramid in goal.pyramids)


class Puzzles:
    """The `Engine` for puzzles, which also `TakesQuickPresses`. A table starts from a given position."""

    name = "twinwin-puzzle"
    state_type: Any = State
    action_type: Any = Action
    options_type: Any = Options

    def seats(self, options: Options) -> range:
        return range(1, 2)

    def setup(self, seed: int, computers: Sequence[bool], options: Options) -> State:
        raise Refusal(PuzzleReason.NOT_DEALT)

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.ending or seat != SOLVER:
            return []
        return [*legal_moves(_board(state)), AskHint(keeps_safe_move=True), Leave()]

    def apply(self, state: State, seat: Seat | None, action: Action) -> Step[State]:
        if state.ending:
            raise Refusal(GameReason.GAME_OVER)
        if isinstance(action, Timeout):
            running_timer(self.timers(state), action)
            return Step(self.abandon(state))
        if seat != SOLVER:
            raise Refusal(GameReason.NOT_SEATED)
        match action:
            case Leave():
                return Step(replace(state, ending=Ending.FORFEIT) if action.resigns else self.abandon(state))
            case AskHint():
                return Step(_with_hint(state, action.keeps_safe_move))
            case Move():
                after = _play(state, (action,))
            case twinwin.WholeTurn():
                after = _play(state, (action.first, action.second))
            case Line():
                after = _play(state, action.moves)
        return Step(after, scored=after.ending is Ending.WON)

    def abandon(self, state: State) -> State:
        return replace(state, ending=Ending.ABANDONED)

    def view(self, state: State, seat: Seat | None) -> View:
        game = _game(state)
        shown = replace(game, history=game.history[-1:]) if state.kind is Kind.BUILD else game
        return View(
            state.kind,
            TWIN_WIN.view(shown, SOLVER),
            state.goals,
            state.length,
            state.moves,
            state.hint,
            state.ending,
            state.wrong,
            state.reply,
            _solution(state) if state.ending is Ending.FORFEIT else (),
            state.taken_back,
        )

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        solved, is_over = state.ending is Ending.WON, state.ending is not Ending.ABANDONED
        challenge = Challenge(state.difficulty, solved, state.hinted) if is_over else None
        return Result(state.ending, (SOLVER,) if solved else (), (1,), challenge=challenge)

    def present(self, state: State) -> Sequence[Seat]:
        return [SOLVER]

    def timers(self, state: State) -> Sequence[Timer]:
        return [] if state.ending else [Timer(f"close:{state.changes}", IDLE_SECONDS)]

    def stamp(self, state: State) -> int:
        return state.changes

    def race(self, state: State, seat: Seat, action: Action) -> Race:
        return Race.NONE

    def still_counts(self, state: State, seat: Seat, action: Action, seen: int) -> bool:
        """The next move may be tapped before the last is shown, unless it repeats the last."""
        return (
            isinstance(action, Move) and seen == state.changes - 1 and state.moves[-1:] not in ((), (action,))
        )


def _board(state: State) -> Board:
    return reduce(move_top, state.moves, state.board)


def _game(state: State) -> twinwin.State:
    """The real game after the moves. Relaxed pace has no pauses."""
    players = (
        (twinwin.Player(state.goals),)
        if state.kind is Kind.BUILD
        else (twinwin.Player(()), twinwin.Player(state.goals, computer=True))
    )
    game = twinwin.State(twinwin.Pace.RELAXED, state.board, players, (), SOLVER, state.length)
    for move in (*state.moves, *state.reply):
        game = rules.make_move(game, game.turn, move)
    return game


def _play(state: State, moves: Sequence[Move]) -> State:
    if len(moves) > (left := state.length - len(state.moves)):
        raise Refusal(PuzzleReason.TOO_MANY_MOVES, left=left)
    board = _board(state)
    for move in moves:
        rules.require_legal(board, move)
        board = move_top(board, move)
    for move in moves:
        if not state.ending:
            state = replace(state, hint=None, taken_back=None, changes=state.changes + 1)
            state = _build(state, move) if state.kind is Kind.BUILD else _defend(state, move)
    return state


def _build(state: State, move: Move) -> State:
    if move not in _on_course(state):
        return replace(state, wrong=move, ending=Ending.FORFEIT)
    state = replace(state, moves=(*state.moves, move))
    return replace(state, ending=Ending.WON) if len(state.moves) == state.length else state


def _on_course(state: State) -> list[Move]:
    board, allowed = _board(state), state.course[len(state.moves)]
    return [
        move for move in legal_moves(board) if whereabouts(move_top(board, move), state.goals[0]) in allowed
    ]


def _defend(state: State, move: Move) -> State:
    state = replace(state, moves=(*state.moves, move))
    if _game(state).winner == RIVAL:
        return replace(state, ending=Ending.FORFEIT)
    if len(state.moves) < state.length:
        return state
    reply = _rivals_win(_board(state), state.goals)
    return replace(state, reply=reply, ending=Ending.FORFEIT if reply else Ending.WON)


def _rivals_win(board: Board, goals: Sequence[Goal]) -> tuple[Move, ...]:
    wanted = {goal.pyramids for goal in goals}

    def finishing(board: Board) -> Move | None:
        tops = (
            (move, board[INDEX[move.target]][-2:] + board[INDEX[move.source]][-1:])
            for move in legal_moves(board)
        )
        return next((move for move, top in tops if top in wanted), None)

    if move := finishing(board):
        return (move,)
    turns = ((first, finishing(move_top(board, first))) for first in legal_moves(board))
    return next(((first, second) for first, second in turns if second), ())


def _solution(state: State) -> tuple[Move, ...]:
    if state.kind is Kind.DEFEND:
        return state.defence
    made = len(state.moves)
    while len(state.moves) < state.length:
        state = replace(state, moves=(*state.moves, _on_course(state)[0]))
    return state.moves[made:]


def _with_hint(state: State, keeps_safe_move: bool) -> State:
    """Names the pyramid to move. A defence starts again if its first move has lost already."""
    if state.kind is Kind.BUILD:
        move = _solution(state)[0]
    elif state.moves == state.defence[: len(state.moves)]:
        move = state.defence[len(state.moves)]
    elif keeps_safe_move and (saving := _saving_move(state)):
        move = saving
    else:
        state = replace(state, moves=(), taken_back=state.moves[0], changes=state.changes + 1)
        move = state.defence[0]
    return replace(state, hint=move.source, hinted=True)


def _saving_move(state: State) -> Move | None:
    """A second move that completes a defence."""
    return next(
        (move for move in legal_moves(_board(state)) if _defend(state, move).ending is Ending.WON), None
    )


PUZZLES = Puzzles()
