"""What a game does to its players' ratings."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

STARTING_POINTS = 1000
POINTS_PER_SKILL = 20
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """From the mean alone: a cautious estimate would let a loss raise a newcomer's rating."""
        return round(STARTING_POINTS + POINTS_PER_SKILL * (self.mu - _MODEL.mu))


class Step(NamedTuple):
    """What one game added to a rating."""

    mu: float
    sigma: float
    points: int


def steps_for(skills: Sequence[Skill], places: Sequence[int]) -> list[Step]:
    """Each player's rating change: the average over one duel with every other player.

    First place never loses points and last place never gains, unless all share a place. Among equal
    ratings, the same place earns the same, and a better place never earns less.
    """
    seats = range(len(skills))
    duels = [[_duel(skills, places, seat, other) for other in seats if other != seat] for seat in seats]
    gains = [POINTS_PER_SKILL * (fmean(each.mu for each in duels[seat]) - skills[seat].mu) for seat in seats]
    steps = []
    for seat, skill in enumerate(skills):
        equals = [(places[other], gains[other]) for other in seats if skills[other].points == skill.points]
        points = round(_gain_among_equals(places[seat], equals))
        if min(places) == places[seat] < max(places):
            points = max(points, 0)
        if min(places) < places[seat] == max(places):
            points = min(points, 0)
        sigma = fmean(each.sigma for each in duels[seat]) - skill.sigma
        steps.append(Step(points / POINTS_PER_SKILL, sigma, points))
    return steps


def _duel(skills: Sequence[Skill], places: Sequence[int], seat: int, other: int) -> Skill:
    """A seat's skill after one duel. Rating a whole table at once gives too little for a shared place."""
    teams = [[_MODEL.rating(*skills[each])] for each in (seat, other)]
    (after,), _ = _MODEL.rate(teams, ranks=[places[seat], places[other]])
    return Skill(after.mu, after.sigma)


def _gain_among_equals(place: int, equals: Sequence[tuple[int, float]]) -> float:
    """The gain for a place, averaged with neighbouring places where a worse place would gain more.

    That can happen because an uncertain rating moves further. `equals` has the place and gain of each
    player with the same rating. This is the min-max formula of isotonic regression.
    """
    better = [each for each, _ in equals if each <= place]
    worse = [each for each, _ in equals if each >= place]
    return min(
        max(fmean(gain for each, gain in equals if first <= each <= last) for last in worse)
        for first in better
    )
