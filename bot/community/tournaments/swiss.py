"""How many rounds a Swiss event has, and what decides who meets whom."""

import math
from collections.abc import Callable
from functools import partial

from bot.community.tournaments.match import NOBODY
from bot.community.tournaments.matching import best_round
from bot.community.tournaments.tournament import Tournament


def round_count(entrants: int, asked: int | None) -> int:
    return min(asked or math.ceil(math.log2(entrants)) + 1, entrants - 1)


def first_move_balance(tournament: Tournament) -> dict[int, int]:
    """The lower a player's number, the more the first move is due to them. The latest round breaks ties."""
    surplus: dict[int, int] = {}
    latest: dict[int, int] = {}
    for match in tournament.matches:
        for user_id, step in zip(match.players, (1, -1), strict=True):
            if NOBODY not in match.players:
                surplus[user_id], latest[user_id] = surplus.get(user_id, 0) + step, step
    return {user_id: 2 * each + latest[user_id] for user_id, each in surplus.items()}


def search_for_pairs(tournament: Tournament) -> Callable[[], list[tuple[int, int]]]:
    """A function that gives the next round's pairs. It can take a tenth of a second, and can be pickled."""
    seeds = {user_id: seed for seed, user_id in enumerate(tournament.seeds)}
    field = sorted(tournament.active, key=lambda each: (-each.points, seeds.get(each.user_id, len(seeds))))
    points = {each.user_id: each.points for each in field} | ({NOBODY: 0} if len(field) % 2 else {})
    met = {frozenset(match.players) for match in tournament.matches}
    return partial(
        best_round, points, first_move_balance(tournament), met, tournament.rounds - tournament.round
    )
