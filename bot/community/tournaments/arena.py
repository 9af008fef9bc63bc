"""Who plays whom next in an arena."""

from collections.abc import Sequence
from dataclasses import replace

from bot.community.tournaments.tournament import Entrant, Pairing, Tournament

_FEWEST_TABLES = 3
"""Tables stay small until there are this many, so that those who finish soon find other opponents."""


def paired(tournament: Tournament, most_seats: int) -> Tournament:
    """The tournament with new pairings, for all free players who have an opponent and a free thread."""
    free, size = tournament.free, min(most_seats, max(2, len(tournament.active) // _FEWEST_TABLES))
    groups = _groups(free, size, most_seats)
    if not (groups or tournament.pairings):  # Nobody else will become free, so they meet again.
        groups = _groups([replace(each, last_opponents=()) for each in free], size, most_seats)
    return tournament.with_pairings(
        Pairing(0, tuple(each.user_id for each in group), thread_id)
        for group, thread_id in zip(groups, tournament.free_threads, strict=False)
    )


def _groups(free: Sequence[Entrant], size: int, most_seats: int) -> list[list[Entrant]]:
    """Groups players by nearness in points, avoiding their last opponents. The longest wait goes first."""
    waiting, groups, left_over = sorted(free, key=lambda each: each.free_since), [], []
    while waiting:
        first = waiting.pop(0)
        group = [first]
        for other in sorted(waiting, key=lambda each: abs(each.points - first.points)):
            if len(group) < size and _fits(other, group):
                group.append(other)
                waiting.remove(other)
        if len(group) > 1:
            groups.append(group)
        else:
            left_over.append(first)
    for entrant in left_over:
        with_room = (group for group in groups if len(group) < most_seats and _fits(entrant, group))
        if nearest := min(with_room, key=lambda group: abs(group[0].points - entrant.points), default=None):
            nearest.append(entrant)
    return groups


def _fits(entrant: Entrant, group: Sequence[Entrant]) -> bool:
    return not any(
        other.user_id in entrant.last_opponents or entrant.user_id in other.last_opponents for other in group
    )
