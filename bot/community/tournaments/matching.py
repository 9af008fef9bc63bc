"""A Swiss round as a matching of the greatest weight. It runs in a search worker, so it imports little."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from bot.community.tournaments.match import NOBODY

Pair = frozenset[int]

# What a pairing costs. Each kind outweighs all later ones of a whole round together.
_REPEAT, _BYE_POINT, _POINT, _FIRST_MOVE = 10**21, 10**15, 10**9, 10**5
_MOST_MATCHINGS = 1500
"""Bounds the search for a round that leaves every later one without a repeat."""


def best_round(
    points: Mapping[int, int], balance: Mapping[int, int], met: set[Pair], rounds_left: int
) -> list[tuple[int, int]]:
    """`points` lists the players in the order of their places, as do the pairs. `NOBODY` stands for a bye."""
    costs, budget = _costs(points, balance), iter(range(_MOST_MATCHINGS))
    pairs = _without_repeats(points, costs, met, rounds_left, budget) or _cheapest(
        {pair: cost + _REPEAT * (pair in met) for pair, cost in costs.items()}
    )
    return [pair for pair in combinations(points, 2) if frozenset(pair) in pairs]


def _costs(points: Mapping[int, int], balance: Mapping[int, int]) -> dict[Pair, int]:
    equals = Counter(score for user_id, score in points.items() if user_id != NOBODY)
    costs = {}
    for (place, one), (other_place, other) in combinations(enumerate(points), 2):
        if other == NOBODY:  # The bye goes to the lowest score, and then to the lowest seed.
            cost = _BYE_POINT * points[one] + _FIRST_MOVE * (other_place - place)
        else:
            gap = points[one] - points[other]
            clash = max(0, balance.get(one, 0) * balance.get(other, 0))
            # Among equals the upper half meets the lower, so that the best meet last.
            apart = other_place - place - (0 if gap else equals[points[one]] // 2)
            cost = _POINT * gap**2 + _FIRST_MOVE * min(clash, 50) + abs(apart)
        costs[frozenset((one, other))] = cost
    return costs


def _without_repeats(
    players: Collection[int], costs: Mapping[Pair, int], met: set[Pair], rounds: int, budget: Iterator[int]
) -> set[Pair] | None:
    """A cheap round after which the other rounds need no repeat either, or `None` if none was found.

    In a small field the cheapest can be a dead end: six players may be left as two groups of three.
    """
    fresh = {pair: cost for pair, cost in costs.items() if pair not in met}
    fewest = min(sum(player in pair for pair in fresh) for player in players) if len(players) < 50 else None
    if fewest is not None and fewest < rounds:
        return None
    # By Dirac's theorem, all can be paired as long as each may still meet half of the field.
    is_safe = rounds == 1 or fewest is None or fewest - (rounds - 1) >= len(players) / 2
    to_try, tried = deque([frozenset[Pair]()]), set()
    while to_try and next(budget, None) is not None:
        left_out = to_try.popleft()
        pairs = frozenset(_cheapest({pair: cost for pair, cost in fresh.items() if pair not in left_out}))
        if 2 * len(pairs) < len(players):
            continue
        if pairs not in tried and (
            is_safe or _without_repeats(players, costs, met | pairs, rounds - 1, budget)
        ):
            return set(pairs)
        tried.add(pairs)
        to_try.extend(left_out | {pair} for pair in pairs)
    return None


def _cheapest(costs: Mapping[Pair, int]) -> set[Pair]:
    """As many pairs as possible, at the least cost."""
    import rustworkx  # Here, so that only the worker pays for its memory.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    nodes = {player: graph.add_node(player) for player in sorted(set().union(*costs))}
    dearest = max(costs.values(), default=0) + 1
    graph.add_edges_from([(nodes[one], nodes[other], dearest - cost) for (one, other), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return {frozenset((graph[one], graph[other])) for one, other in matching}
