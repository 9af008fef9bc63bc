"""The rules that a rating keeps, whatever the model says."""

from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engines.protocol import places_by
from bot.store.records.rating_model import Skill, steps_for

# Mostly a few values, so that equal ratings with unequal certainty are common.
MEANS = st.sampled_from([25, 25.01, 40]) | st.floats(-10, 70)
PLAYERS = st.tuples(st.builds(Skill, MEANS, st.floats(0.5, 8.4)), st.integers(0, 3))


def gains(skills, places):
    return [step.points for step in steps_for(skills, places)]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(PLAYERS, min_size=2, max_size=6))
def test_the_first_never_lose_the_last_never_gain_and_equals_earn_by_their_places(players):
    skills, places = [skill for skill, _ in players], places_by([(score,) for _, score in players])

    gained = gains(skills, places)

    for place, gain in zip(places, gained, strict=True):
        assert gain >= 0 or not 1 == place < max(places)
        assert gain <= 0 or not 1 < place == max(places)
    for one, other in permutations(range(len(players)), 2):
        if skills[one].points == skills[other].points and places[one] <= places[other]:
            assert gained[one] >= gained[other]


def test_joint_winners_gain_more_than_third_place():
    assert gains([Skill()] * 5, [1, 1, 3, 4, 4]) == [40, 40, 0, -40, -40]


def test_a_shared_defeat_beside_a_stronger_player_gains_nothing():
    strong = Skill(40, 3)

    won, beside, newcomer = gains([strong, strong, Skill()], [1, 2, 2])

    assert (won > 0 > beside, newcomer) == (True, 0)


def test_an_upset_is_worth_more_than_an_even_win():
    assert gains([Skill(), Skill()], [1, 2]) == [53, -53]
    assert gains([Skill(), Skill(40, 3)], [1, 2])[0] > 53
