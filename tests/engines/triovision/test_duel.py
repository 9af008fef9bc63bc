from dataclasses import replace

import pytest

from bot.engines.protocol import Ending, Timeout
from bot.engines.triovision.duel import DUEL, Begin, Played, Score
from bot.engines.triovision.state import Options
from support.room import refused

QUICK, SLOW, HINTED, FAILED = Score(True, 0, 5, 10), Score(True, 0, 0, 20), Score(True, 1, 0, 5), Score()


def after(*scores):
    state = DUEL.setup(1, [False, False], Options())
    for seat, score in enumerate(scores):
        state = DUEL.apply(DUEL.apply(state, seat, Begin()).state, None, Played(seat, score)).state
    return state


@pytest.mark.parametrize(
    ("scores", "ending", "winners"),
    [
        ((SLOW, QUICK), Ending.WON, (1,)),
        ((SLOW, HINTED), Ending.WON, (0,)),
        ((QUICK, QUICK), Ending.DRAW, ()),
        ((FAILED, HINTED), Ending.FORFEIT, (1,)),
        ((FAILED, FAILED), Ending.ABANDONED, ()),
    ],
)
def test_fewest_hints_win_then_the_time_and_whoever_does_not_finish_loses(scores, ending, winners):
    result = DUEL.result(after(*scores))
    assert (result.ending, result.winners) == (ending, winners)


def test_no_view_depends_on_the_deal_or_on_a_score_before_the_end():
    state, other_deal = after(QUICK), DUEL.setup(2, [False], Options()).deal
    for seat in (0, 1, None):
        assert DUEL.view(state, seat) == DUEL.view(replace(after(FAILED), deal=other_deal), seat)
    assert DUEL.view(DUEL.apply(state, None, Timeout("duel")).state, None).scores == (QUICK, FAILED)


def test_a_score_counts_once_and_only_for_somebody_who_has_begun():
    with refused("duel-played"):
        DUEL.apply(after(SLOW), None, Played(0, QUICK))
    with refused("duel-not-begun"):
        DUEL.apply(after(SLOW), None, Played(1, QUICK))


def test_it_has_ten_cards_unless_told():
    assert [len(DUEL.setup(1, [False], Options(cards=each)).deal.cards) for each in (None, 3)] == [10, 3]
