"""The computers, hints and reviews under sudden death, and the benchmark that chose it."""

from collections import Counter
from dataclasses import replace

import pytest

from benchmarks import sudden_death
from benchmarks.baselines import Racer
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import SUDDEN_DEATH, Options, SuddenDeath
from bot.players.protocol import Level
from bot.twinwin.computer.advice import advise
from bot.twinwin.computer.beliefs import hands, infer
from bot.twinwin.computer.distances import hand_of
from bot.twinwin.computer.opponent import TwinWinComputer
from support.twinwin import plain_search
from support.twinwin.confirming import confirm_review
from tests.twinwin.computer.positions import (
    FAR_OFF,
    RED_TREE_IN_ONE,
    RED_TREE_IN_TWO,
    after_moves,
    after_turn,
    goal,
    position,
)

RED_TREE = goal("red tree")
RED_TREE_IN_THREE = RED_TREE_IN_ONE | {"A1": "Lg", "A3": "Sy Mk Lb Sr"}


def on_turn(number, *hands, **stacks):
    return replace(position(*hands, **stacks), turns_played=number - 1, sudden_death=SUDDEN_DEATH)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("rivals", [["green tree, black nest"], ["green tree, black nest", FAR_OFF]])
def test_planners_take_a_win_within_the_margin(level, rivals):
    state = on_turn(20, "red tree, blue tree", *rivals, **RED_TREE_IN_THREE)
    assert plain_search.needs_exactly(state.board, RED_TREE, 3)
    assert all(after_turn(state, level, seed).finish.goal == RED_TREE for seed in range(5))


def test_easy_makes_no_slip_with_a_last_move_that_wins():
    state = replace(
        on_turn(20, "red tree, blue nest", "green tree, black nest", **RED_TREE_IN_TWO), actions_left=1
    )
    assert all(after_turn(state, Level.EASY, seed).winner == 0 for seed in range(30))


@pytest.mark.parametrize(("level", "too_near"), [(Level.MEDIUM, 2), (Level.HARD, 3)])
def test_planners_guard_against_the_margin_on_the_turn_before_it_begins(level, too_near):
    def risks(state):
        boards = (after_turn(state, level, seed).board for seed in range(3))
        return sum(plain_search.can_build(board, rivals, too_near) for board in boards)

    with_rule = without = 0
    for seed in range(40):
        state = raced(seed)
        rivals = state.players[1 - state.turn].goals
        if not plain_search.can_build(state.board, state.players[state.turn].goals, 2):
            state = replace(state, sudden_death=SuddenDeath(state.turns_played + 2))
            with_rule, without = with_rule + risks(state), without + risks(replace(state, sudden_death=None))
    assert with_rule < without / 2


def raced(seed):
    """Careful racers after six turns, or just before their game ended."""
    state = TWIN_WIN.setup(seed, [True, True], Options())
    while state.turns_played < 6:
        move = Racer(wary=True)(TWIN_WIN.view(state, state.turn), seed)
        if (after := TWIN_WIN.apply(state, state.turn, move).state).ending:
            break
        state = after
    return state


def test_a_goal_that_a_rival_could_have_brought_within_the_margin_is_hardly_theirs():
    def chance(number):
        state = replace(on_turn(number, FAR_OFF, "green tree, black nest", **RED_TREE_IN_THREE), turn=1)
        held = hands(infer(TWIN_WIN.view(after_moves(state, "C3 B3", "C1 C2"), 0), 1))
        return sum(chance for hand, chance in held.items() if hand_of([RED_TREE])[0] in hand)

    assert chance(20) < chance(10) / 5


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [2, 3])
def test_computers_finish_a_game_under_any_margin(level, seats):
    for seed, turns_played in enumerate([16, 19, 25, 28, 29, 30, 60]):
        state = TWIN_WIN.setup(seed, [True] * seats, Options(sudden_death=True))
        state = replace(state, turns_played=turns_played)
        while not state.ending:
            state = after_turn(state, level, seed, TwinWinComputer(budget=300))
        assert state.winner is not None


def test_a_hint_finds_the_win_and_names_every_goal_that_the_next_margin_puts_in_reach():
    state = on_turn(20, "red tree, blue nest", "green tree, black nest", **RED_TREE_IN_THREE)
    advice = advise(TWIN_WIN.view(state, 0), 0)
    assert (advice.wins, advice.nearest, advice.after) == (True, RED_TREE, 1)

    state = on_turn(21, FAR_OFF, "green tree, black nest", **RED_TREE_IN_THREE)
    advice = advise(TWIN_WIN.view(state, 0), 0)
    board, unseen = plain_search.after(state.board, advice.moves), (*state.pile, *state.players[1].goals)
    assert (advice.wins, advice.next_reach) == (False, 5)
    assert {*advice.left_open} == {each for each in unseen if plain_search.can_build(board, [each], 5)}
    assert RED_TREE in (*advice.stopped, *advice.left_open)


def test_a_plain_search_confirms_every_mark_of_a_review_and_finds_no_other():
    marks = sum(
        (confirm_review(seed, SuddenDeath(4)) for seed in (0, 2, 11, 12, 14, 15, 63, 79, 127)), Counter()
    )
    assert {"missed-win", "missed-win-by-swap", "allowed-win", "no-safe-turn", "won-by-swap"} <= set(marks)


@pytest.mark.parametrize("names", [["informed-wary"] * 2, ["medium", "wary"], ["informed-wary"] * 3])
def test_the_benchmark_plays_the_same_games_as_a_table_with_the_option(names):
    seats, lengths = len(names), []
    for number in range(0, 8 * seats, seats):
        state = TWIN_WIN.setup(number // seats, [True] * seats, Options(sudden_death=True))
        while not state.ending:
            player = sudden_death.arena.contestant(names[state.turn], 1)
            action = player(TWIN_WIN.view(state, state.turn), number * seats + state.turn)
            state = TWIN_WIN.apply(state, state.turn, action).state
        rules = [sudden_death.CANDIDATES[name] for name in ("nearer-goal-30", sudden_death.CHOSEN)]
        _, game = sudden_death.play(names, rules, 0, number)
        assert game == (
            state.winner == 0,
            state.winner == TWIN_WIN.first_seat(state),
            False,
            state.turns_played + 1,
        )
        lengths.append(game.turns)
    assert max(lengths) >= 20


def test_the_benchmark_names_each_missed_target():
    games = [sudden_death.Game(1, 1, False, 40)] * 3 + [sudden_death.Game(0.5, 0.5, True, 100)] * 3
    assert sudden_death.report("rule", "wary:wary", games) == (
        "| rule | wary:wary | 50.0% | 75.0% | 75.0% | 70 | 100 | draws, first mover, length |",
        False,
    )
    assert "| first mover, skill, length |" in sudden_death.report("rule", "hard:wary", games)[0]
