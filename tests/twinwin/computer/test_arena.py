import pytest

from benchmarks import arena
from benchmarks.baselines import Racer
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Options
from bot.twinwin.computer.distances import distances
from bot.twinwin.computer.position import pack
from tests.twinwin.computer.positions import FAR_OFF, RED_TREE_IN_ONE, RED_TREE_IN_TWO, goal, position


def after_turn(state, player, seed=0):
    while not state.ending and state.turn == 0:
        state = TWIN_WIN.apply(state, 0, player(TWIN_WIN.view(state, 0), seed)).state
    return state


@pytest.mark.parametrize("wary", [False, True])
def test_both_baselines_take_a_win(wary):
    state = position("red tree, blue nest", "green tree, black nest", **RED_TREE_IN_TWO)
    assert after_turn(state, Racer(wary)).winner == 0


def test_only_the_wary_baseline_blocks_and_neither_builds_a_rivals_goal():
    state = position(FAR_OFF, "red tree, black nest", **RED_TREE_IN_ONE)
    red_tree = GOALS.index(goal("red tree"))
    for seed in range(5):
        racer, wary = (distances(pack(after_turn(state, Racer(wary), seed).board)) for wary in (False, True))
        assert 0 < racer[red_tree] <= 2 < wary[red_tree]


def test_a_draw_counts_as_half_and_a_missed_target_is_said():
    games = [arena.Game(won, drawn, 10, [0.1]) for won, drawn in [(True, False), (False, True)] * 200]
    row, met = arena.report("hard:racer", games)
    assert "| 75.0% | 70.5% to 79.0% | 85% MISSED | 200/200/0 | 50.0% |" in row
    assert not met
    assert arena.report("hard:wary", games)[1]


def test_each_deal_is_played_from_both_seats_and_scored_for_the_first_player(monkeypatch):
    seen = {}

    def watched_racer(view, seed):
        seen.setdefault((view.viewer, view.goals))
        return Racer()(view, seed)

    monkeypatch.setitem(arena.BASELINES, "watched", watched_racer)
    assert all(arena.play(["watched", "random"], 1, 50, number).won for number in range(4))
    deals = [TWIN_WIN.setup(seed, [True, True], Options()) for seed in (50, 51)]
    assert list(seen) == [(seat, deal.players[seat].goals) for deal in deals for seat in (0, 1)]


def test_an_unknown_player_is_refused_with_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        arena.main(["hard:genius"])
    assert "'hard:genius' is not two or three of easy, medium, hard" in capsys.readouterr().err
