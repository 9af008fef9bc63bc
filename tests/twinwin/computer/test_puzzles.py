"""Puzzles and their rating. `benchmarks.exactness` confirms many more."""

from random import Random

import pytest

from bot.engines.pieces import Move
from bot.engines.protocol import Challenge, Ending, Leave
from bot.engines.twinwin.puzzle import PUZZLES, SOLVER, AskHint, Kind, Line
from bot.store.records.solvers import Solver
from bot.twinwin.computer.puzzles import make_puzzle
from support.room import refused
from support.twinwin import plain_search
from support.twinwin.confirming import confirm_puzzle


def play(state, *actions):
    for action in actions:
        state = PUZZLES.apply(state, SOLVER, action).state
    return state


def solution(puzzle):
    return PUZZLES.view(play(puzzle, Leave(resigns=True)), SOLVER).solution


@pytest.mark.parametrize(("difficulty", "length"), [(0, 2), (775, 3), (950, 4), (1125, 5), (1300, 6)])
def test_a_plain_search_confirms_a_builds_length_and_which_moves_are_right(difficulty, length):
    assert confirm_puzzle(Kind.BUILD, difficulty, length).length == length


def test_a_plain_search_confirms_which_turns_defend_and_harder_puzzles_have_fewer():
    easy, hard = (confirm_puzzle(Kind.DEFEND, difficulty, 1) for difficulty in (600, 1200))
    assert easy.difficulty < hard.difficulty


def test_puzzles_differ_and_go_up_to_nine_moves():
    puzzles = [make_puzzle(None, 5000, seed) for seed in range(10)]
    assert {(puzzle.kind, puzzle.length) for puzzle in puzzles} == {(Kind.BUILD, 9)}
    assert len({puzzle.board for puzzle in puzzles}) == 10
    assert all(
        plain_search.standing(plain_search.after(each.board, solution(each)), each.goals) for each in puzzles
    )


@pytest.mark.parametrize("kind", Kind)
def test_hints_lead_to_the_answer_which_no_view_holds_before_the_end(kind):
    puzzle = state = make_puzzle(kind, 950, 3)
    for move in solution(puzzle):
        state = play(state, AskHint())
        assert (state.hint, PUZZLES.view(state, SOLVER).solution) == (move.source, ())
        state = play(state, move)
    assert PUZZLES.result(state).challenge == Challenge(puzzle.difficulty, solved=True, hinted=True)


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_keeps_every_first_move_that_can_defend_and_takes_back_any_other(seed):
    puzzle = make_puzzle(Kind.DEFEND, 600, seed)
    turns = [moves for moves, _ in plain_search.lines_of(puzzle.board, 2) if len(moves) == 2]
    safe = [moves for moves in turns if plain_search.is_safe(puzzle.board, moves, puzzle.goals, puzzle.goals)]
    assert len({first for first, _ in safe}) > 1
    for first in {first for first, _ in turns}:
        if (state := play(puzzle, first)).ending:
            continue
        view = PUZZLES.view(play(state, AskHint(keeps_safe_move=True)), SOLVER)
        if sources := {second.source for move, second in safe if move == first}:
            assert (view.moves, view.taken_back, view.hint in sources) == ((first,), None, True)
        else:
            assert (view.moves, view.taken_back) == ((), first)


def test_a_slip_in_a_typed_line_costs_nothing_and_leaving_is_not_rated():
    puzzle = make_puzzle(Kind.BUILD, 950, 3)
    moves = solution(puzzle)
    for line, reason in [
        ((*moves[:3], Move("A1", "C3")), "twinwin-wrong-direction"),
        (moves * 2, "puzzle-too-many-moves"),
    ]:
        with refused(reason):
            play(puzzle, Line(line))
    assert play(puzzle, Line(moves)).ending is Ending.WON
    assert PUZZLES.result(play(puzzle, Leave())).challenge is None


@pytest.mark.parametrize(("strength", "spread"), [(900, 400), (1300, 150), (1750, 700)])
def test_about_two_in_three_are_solved_even_where_the_difficulties_are_on_the_wrong_scale(strength, spread):
    random, solver = Random(strength), Solver()
    for seed in range(300):
        difficulty = make_puzzle(Kind.BUILD, solver.wanted_difficulty, seed % 20).difficulty
        solved = random.random() < 1 / (1 + 10 ** ((difficulty - strength) / spread))
        solver = solver.after(Challenge(difficulty, solved, hinted=False))
    assert 0.6 < solver.solved / solver.tried < 0.73


def test_a_hint_counts_half_and_keeps_the_streak_which_a_failure_ends():
    solver = Solver(900, streak=3)
    after = [solver.after(Challenge(900, *how)) for how in [(True, False), (True, True), (False, False)]]
    assert [(each.change, each.streak) for each in after] == [(50, 4), (0, 3), (-50, 0)]
