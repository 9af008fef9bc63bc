"""The rules of Swiss and knockout pairing, for 2 to 200 players to whom anything may happen."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.community.tournaments import rounds
from bot.community.tournaments.match import NOBODY, WIN, Decision
from bot.community.tournaments.tournament import Format, Status
from support.community.rounds import entrant, next_round, played_round, seeded_event

SIZES = [*range(2, 14), 16, 17, 31, 64, 101, 200]


def all_pairings(players):
    if not players:
        yield []
    for index, other in enumerate(players[1:], 1):
        for rest in all_pairings(players[1:index] + players[index + 1 :]):
            yield [frozenset((players[0], other)), *rest]


def eventful_round(event, random):
    """With a ban, a withdrawal, a late joiner, a void and a double no-show, each now and then."""
    for happening in ("ban", "forget", "withdraw", "join"):
        if random.random() > 0.3 or not event.active:
            continue
        user_id = random.choice(event.active).user_id
        if happening == "join" and event.may_join(None) and event.round:
            event = replace(event, entrants=(*event.entrants, entrant(1000 + event.round)))
        elif happening == "withdraw":
            event = event.with_entrant(user_id, status=Status.WITHDRAWN)
        elif happening != "join":
            event = event.without_person(user_id) if happening == "ban" else event.forgetting(user_id)
    for match in event.open_matches:
        chance = random.random()
        if event.days and chance < 0.15:  # Neither or one of them presses Ready.
            continue
        scorers = match.players if chance < 0.25 else [random.choice(match.players)]
        played = replace(rounds.decided(event, match, Decision.PLAYED, scorers), tables=(match.number + 1,))
        event = event.with_matches(played)
        if chance > 0.95:
            event = rounds.with_result_voided(event, match.number + 1)
    return rounds.with_forfeits(event, is_time_up=True)


@pytest.mark.parametrize("players", SIZES)
def test_swiss_pairs_everybody_once_and_repeats_only_what_it_must(players):
    for seed in range(max(1, 60 // players)):
        random, event = Random(seed), seeded_event(players, Format.SWISS, days=1)
        while rounds.has_next_round(event):
            field = [each.user_id for each in event.active] + [NOBODY] * (len(event.active) % 2)
            met = {frozenset(match.players) for match in event.matches}
            event = next_round(event)
            pairs = [frozenset(match.players) for match in event.round_matches]

            assert sorted(each for pair in pairs for each in pair) == sorted(field)
            fewest = (
                min(len(met.intersection(each)) for each in all_pairings(field)) if len(field) <= 10 else 0
            )
            assert len(met.intersection(pairs)) == fewest
            event = eventful_round(event, random)
            assert not event.open_matches

        earned = Counter()
        for match in event.matches:
            earned.update(dict(zip(match.players, match.points, strict=True)))
            assert match.points == (WIN, 0) or NOBODY not in match.players
        for each in event.entrants:
            opponents = [
                match.opponent_of(each.user_id) for match in event.matches if each.user_id in match.players
            ]
            assert (each.points, each.opponents_points) == (
                earned[each.user_id],
                sum(map(earned.get, opponents)),
            )
        merits = [(each.points, each.opponents_points) for _, each in event.standings]
        assert merits == sorted(merits, reverse=True)


@pytest.mark.parametrize("players", range(2, 14))
def test_a_small_swiss_never_runs_into_a_repeat_even_if_everybody_must_meet(players):
    for seed in range(8):
        random, event = (
            Random(seed),
            seeded_event(players, Format.SWISS, rounds_asked=12 if seed % 2 else None),
        )
        while rounds.has_next_round(event):
            event = played_round(event, random)
        assert len({frozenset(match.players) for match in event.matches}) == len(event.matches)


@pytest.mark.parametrize(
    ("players", "asked", "count"),
    [(2, None, 1), (3, None, 2), (5, None, 4), (8, None, 4), (200, None, 9), (4, 9, 3), (9, 2, 2)],
)
def test_the_number_of_rounds_follows_the_field(players, asked, count):
    assert seeded_event(players, Format.SWISS, rounds_asked=asked).rounds == count


@pytest.mark.parametrize("players", [32, 99, 200])
def test_like_scores_meet_the_bye_goes_to_the_lowest_and_the_first_move_alternates(players):
    random, event = Random(players), seeded_event(players, Format.SWISS)
    while rounds.has_next_round(event):
        points, had_bye = {each.user_id: each.points for each in event.entrants}, byes(event)
        event = played_round(event, random)
        gaps = [
            abs(points[one] - points[other])
            for one, other in (m.players for m in event.round_matches)
            if other
        ]
        assert sum(map(bool, gaps)) <= len(set(points.values())) + 2
        for user_id in byes(event) - had_bye:
            assert points[user_id] == min(points[each] for each in points.keys() - had_bye)
    starts = [
        [
            match.players[0] == user_id
            for match in event.matches
            if user_id in match.players and all(match.players)
        ]
        for user_id in points
    ]
    assert max(abs(2 * sum(each) - len(each)) for each in starts) <= 3
    changes = [one != other for each in starts for one, other in pairwise(each)]
    assert sum(changes) > 0.8 * len(changes)


def byes(event):
    return {match.players[0] for match in event.matches if match.decision is Decision.BYE}


def test_the_first_swiss_round_sets_the_upper_half_against_the_lower():
    event = next_round(seeded_event(9, Format.SWISS))
    assert [match.players for match in event.matches] == [(1, 5), (6, 2), (3, 7), (8, 4), (9, NOBODY)]


@pytest.mark.parametrize("players", SIZES)
def test_a_knockout_gives_byes_to_the_top_seeds_and_halves_its_field(players):
    for seed in range(max(1, 60 // players)):
        random, event = (
            Random(seed),
            next_round(seeded_event(players, Format.KNOCKOUT, days=1)),
        )
        assert byes(event) == set(range(1, 2**event.rounds - players + 1))
        assert 2 ** (event.rounds - 1) < players <= 2**event.rounds
        while True:
            event = eventful_round(event, random)
            for match in event.round_matches:
                best = [each for each in match.players if each and match.points_of(each) == max(match.points)]
                assert match.goes_on == min(best, key=event.seeds.index)
            if not rounds.has_next_round(event):
                break
            going_on = [match.goes_on for match in event.round_matches]
            event = next_round(event)
            assert [set(match.players) for match in event.round_matches] == [
                set(going_on[index : index + 2]) for index in range(0, len(going_on), 2)
            ]
        (final,) = event.round_matches
        champion = [final.goes_on] if event.entrant(final.goes_on) else []
        assert [each.user_id for each in replace(event, ended_at=1).winners] == champion


def test_the_best_seeds_of_a_knockout_meet_as_late_as_they_can():
    event = seeded_event(16, Format.KNOCKOUT)
    for size in (16, 8, 4, 2):
        event = rounds.with_forfeits(next_round(event), is_time_up=False)
        assert {sum(match.players) for match in event.round_matches} == {size + 1}
        for match in event.open_matches:
            event = rounds.with_settled(event, match, [min(match.players)])
