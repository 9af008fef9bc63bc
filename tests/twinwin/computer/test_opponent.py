import os
import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from benchmarks.baselines import Racer, at_random
from bot.engines.pieces import Move
from bot.engines.protocol import Leave, Timeout
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import NotMine, Options, Pace, Pause, Swap
from bot.players.protocol import Level
from bot.twinwin.computer import hard
from bot.twinwin.computer.beliefs import hands, infer
from bot.twinwin.computer.distances import distances, hand_of, nearest
from bot.twinwin.computer.opponent import TwinWinComputer
from bot.twinwin.computer.position import pack
from tests.twinwin.computer.positions import (
    COMPUTER,
    FAR_OFF,
    RED_TREE_IN_ONE,
    RED_TREE_IN_TWO,
    RED_TREE_IN_TWO_UNSTACKED,
    RED_TREE_STANDS,
    act,
    after_moves,
    after_turn,
    goal,
    position,
    redealt,
)

QUICK = TwinWinComputer(budget=300)


def away(state, name):
    return distances(pack(state.board))[GOALS.index(goal(name))]


def chance_of(state, name, rival=1):
    held = hands(infer(TWIN_WIN.view(state, 0), rival))
    return sum(chance for hand, chance in held.items() if GOALS.index(goal(name)) in hand)


def raced(seed, turns, seats=2):
    """A game between racers, or what was left of it just before it ended."""
    state = TWIN_WIN.setup(seed, [True] * seats, Options())
    while state.turns_played < turns:
        after = TWIN_WIN.apply(state, state.turn, Racer()(TWIN_WIN.view(state, state.turn), seed)).state
        if after.ending:
            break
        state = after
    return state


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win_in_one_move(level):
    state = position("red tree, blue nest", "green tree, black nest", **RED_TREE_IN_ONE)
    assert all(act(state, level, seed).winner == 0 for seed in range(20))


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("stacks", [RED_TREE_IN_TWO, RED_TREE_IN_TWO_UNSTACKED])
def test_planners_take_a_win_in_two_moves(level, stacks):
    state = position("red tree, blue nest", "green tree, black nest", **stacks)
    assert all(after_turn(state, level, seed).winner == 0 for seed in range(5))


def test_easy_usually_finds_a_win_in_two_moves_but_not_always():
    state = position("red tree, blue nest", "green tree, black nest", **RED_TREE_IN_TWO)
    assert 50 <= sum(after_turn(state, Level.EASY, seed).winner == 0 for seed in range(100)) <= 85


def test_easy_overlooks_what_a_rival_is_about_to_build():
    state = position(FAR_OFF, "red tree, black nest", **RED_TREE_IN_ONE)
    assert sum(away(after_turn(state, Level.EASY, seed), "red tree") <= 2 for seed in range(40)) > 30


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("stacks", [RED_TREE_IN_ONE, RED_TREE_IN_TWO])
def test_planners_do_not_hand_over_an_obvious_win(level, stacks):
    state = position(FAR_OFF, "red tree, black nest", **stacks)
    safe = 3 if level is Level.HARD else 2  # Medium may leave a win in two that it does not find obvious.
    for seed in range(3):
        after = after_turn(state, level, seed)
        assert after.winner == 0 or away(after, "red tree") >= safe


def test_hard_blocks_a_win_that_medium_does_not_see():
    stacks = RED_TREE_IN_ONE | {"B1": "Lr", "A1": "Lg", "A2": "Mr Sr"}
    state = position(FAR_OFF, "red tree, black nest", **stacks)
    state = after_moves(replace(state, turn=1), "A2 A1", "A2 A1")
    assert away(state, "red tree") == 2
    assert away(after_turn(state, Level.MEDIUM), "red tree") == 2
    assert away(after_turn(state, Level.HARD), "red tree") > 2


def test_hard_swaps_for_a_formation_that_nobody_claimed():
    state = position(FAR_OFF, "green tree, black nest", **RED_TREE_STANDS)
    assert isinstance(COMPUTER.choose(TWIN_WIN.view(state, 0), Level.HARD, 0), Swap)


def test_hard_swaps_its_further_goal_and_keeps_the_nearer():
    for hand, slot in [("green nest, blue tree", 1), ("blue tree, green nest", 0)]:
        state = position(hand, "green tree, black nest", **RED_TREE_STANDS)
        assert away(state, "green nest") < away(state, "blue tree")
        assert COMPUTER.choose(TWIN_WIN.view(state, 0), Level.HARD, 0) == Swap(slot)


def test_hard_infers_the_goal_that_a_rival_is_heading_for():
    chances = []
    for seed in range(30):
        state = raced(seed, turns=6)
        wanted = min(state.players[1].goals, key=lambda each: away(state, " ".join(each)))
        chances.append(chance_of(state, " ".join(wanted)))
    assert fmean(chances) > 0.75  # A blind guess is right one time in four.


def test_a_goal_that_a_rival_left_unbuilt_is_hardly_theirs():
    state = replace(position(FAR_OFF, "green tree, black nest", **RED_TREE_IN_ONE), turn=1)
    assert chance_of(state, "red tree") == pytest.approx(0.25)
    assert chance_of(after_moves(state, "C3 B3", "B3 A3"), "red tree") < 0.05


def test_a_rivals_swap_casts_doubt_on_what_was_inferred():
    state = replace(position(FAR_OFF, "green tree, black nest", **RED_TREE_IN_ONE), turn=1)
    state = after_moves(state, "C3 B3", "B3 A3", "A1 B1", "B1 B2")
    state = after_moves(state, "C1 C2", "C2 C3", "B2 B3", "B3 A3")
    swapped = TWIN_WIN.apply(state, 1, Swap(0)).state
    assert chance_of(swapped, "red tree") > 3 * chance_of(state, "red tree")


def test_hard_lets_a_goal_stay_in_reach_once_it_knows_the_rival_does_not_hold_it():
    state = replace(position(FAR_OFF, "green tree, black nest", **RED_TREE_IN_TWO), turn=1)
    state = after_moves(state, "C3 B3", "B3 A3", "A3 A2", "A2 B2", "C1 C2", "C2 C3")
    assert away(state, "red tree") == 2
    assert away(after_turn(state, Level.HARD), "red tree") <= 2
    assert away(after_turn(state, Level.MEDIUM), "red tree") > 2


@pytest.mark.parametrize("seats", [2, 3])
def test_hard_keeps_near_its_budget_and_uses_a_larger_one(seats):
    view = TWIN_WIN.view(state := raced(3, turns=3, seats=seats), state.turn)
    used = []
    for budget in (1_000, 100_000):
        search = hard.Search(view, 0, budget)
        search.best()
        used.append(search.outlook.positions)
    assert used[0] < 1_200 < 3_000 < used[1] < 100_000


@pytest.mark.parametrize("level", Level)
def test_changing_only_hidden_cards_never_changes_a_choice(level):
    random = Random(0)
    for seed in range(12):
        state = raced(seed, turns=seed % 6, seats=2 + seed % 2)
        other = redealt(state, state.turn, random)
        assert other != state
        first, second = (COMPUTER.choose(TWIN_WIN.view(each, each.turn), level, 7) for each in (state, other))
        assert first == second


def test_another_process_makes_the_same_choices():
    views = [TWIN_WIN.view(state, state.turn) for state in (raced(seed, turns=3) for seed in range(4))]
    jobs = [(COMPUTER, view, level) for view in views for level in Level]
    script = (
        "import pickle, sys; jobs = pickle.load(sys.stdin.buffer);"
        "pickle.dump([computer.choose(view, level, 5) for computer, view, level in jobs], sys.stdout.buffer)"
    )
    answer = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(jobs),
        env=os.environ | {"PYTHONHASHSEED": "random", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        check=True,
    )
    assert pickle.loads(answer.stdout) == [computer.choose(view, level, 5) for computer, view, level in jobs]


def test_it_waits_briefly_before_each_action_and_only_on_its_turn():
    def pause(state, seat=0):
        return COMPUTER.pause(TWIN_WIN.view(state, seat), Level.HARD, 0)

    state = position(FAR_OFF, "green tree, black nest", **RED_TREE_IN_ONE)
    midway = after_moves(state, "C3 B3")
    next_turn = after_moves(midway, "B3 A3", "C1 C2", "C2 C3")
    timers = [pause(each) for each in (state, midway, next_turn)]
    assert len({timer.key for timer in timers}) == 3
    assert all(0.5 <= timer.seconds <= 1 and not timer.stretches for timer in timers)
    assert pause(state, seat=1) is None
    assert pause(replace(midway, pause=Pause(goal("red tree"), (1,)))) is None
    assert pause(TWIN_WIN.apply(state, 1, Leave()).state) is None


def test_the_fallback_is_legal_and_builds_nothing_for_a_rival():
    state = position(FAR_OFF, "red tree, black nest", **RED_TREE_IN_ONE)
    move = COMPUTER.fallback(TWIN_WIN.view(state, 0))
    assert isinstance(move, Move)
    assert TWIN_WIN.apply(state, 0, move).state.ending is None


def test_easy_heads_for_its_goals():
    gains = []
    for seed in range(40):
        state = TWIN_WIN.setup(seed, [True, True], Options())
        hand = hand_of(state.players[state.turn].goals)
        gains.append(
            nearest(pack(state.board), hand) - nearest(pack(after_turn(state, Level.EASY, seed).board), hand)
        )
    assert 1 < fmean(gains) < 2


def test_no_illegal_action_in_a_thousand_playouts():
    """Beside a person who moves at random, swaps, runs out of time and, with three seats, may leave."""
    met = set()
    for seed in range(1000):
        random = Random(seed)
        seats = random.choice([2, 3])
        computers = [False, True, random.random() < 0.5][:seats]
        levels = random.choices(list(Level), [6, 1, 1], k=seats)
        state = TWIN_WIN.setup(seed, computers, Options(random.choice(list(Pace))))
        while not state.ending:
            seat, view = state.turn, TWIN_WIN.view(state, state.turn)
            if state.pause:
                seat, action = state.pause.waiting_for[0], NotMine()
            elif computers[seat]:
                action = QUICK.choose(view, levels[seat], seed)
                assert action in TWIN_WIN.legal_actions(state, seat)
                met.add((levels[seat], seats, len(TWIN_WIN.present(state))))
            else:
                late = Timeout(TWIN_WIN.timers(state)[0].key)
                (action,) = random.choices([at_random(view, seed), late, Leave()], [20, 1, 1])
            state = TWIN_WIN.apply(state, seat, action).state
    assert met == {(level, *table) for level in Level for table in [(2, 2), (3, 3), (3, 2)]}
