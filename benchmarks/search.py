"""Triovision's search beside searches that try moves on boards: `python -m benchmarks.search`.

Both sides answer the same questions in alternating rounds, in CPU time, and must agree.
Exits with status 1 if finding the winnable cards is less than 20 times faster.
"""

import argparse
import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from bot.engines.triovision import search
from bot.engines.triovision.board import START, Board, Card, shuffled_deck
from bot.engines.triovision.state import FACE_UP
from support.triovision import plain_search

TARGET = 20
TABLES = 500
ROUNDS = 7


def random_tables() -> list[tuple[Board, dict[int, Card]]]:
    random = Random(1)
    return [
        ("".join(random.sample(START, len(START))), dict(enumerate(shuffled_deck(random)[:FACE_UP], start=1)))
        for _ in range(TABLES)
    ]


def timed(work: Callable[[], object]) -> tuple[float, object]:
    start = process_time()
    answer = work()
    return process_time() - start, answer


def compare(name: str, engine: Callable[[], object], plain: Callable[[], object], questions: int) -> float:
    """Prints the median time per question on each side, and returns the median ratio."""
    rounds = []
    for _ in range(ROUNDS):
        (fast, answer), (slow, expected) = timed(engine), timed(plain)
        if answer != expected:
            sys.exit(f"{name}: the two searches disagree")
        rounds.append((fast, slow))
    ratio = median(slow / fast for fast, slow in rounds)
    fast, slow = (median(side) / questions * 1e6 for side in zip(*rounds, strict=True))
    print(f"{name:<42}{fast:>12,.1f}{slow:>14,.1f}{ratio:>9,.1f}×")
    return ratio


def compare_winnable(name: str, mirrors: bool) -> float:
    tables = random_tables()
    return compare(
        name,
        lambda: [search.winnable(board, cards, mirrors) for board, cards in tables],
        lambda: [plain_search.winnable(board, cards, mirrors) for board, cards in tables],
        len(tables),
    )


def compare_dead_end() -> None:
    board, card = plain_search.WORST_DEAD_END

    def from_cold() -> int:
        search._rearrange.cache_clear()
        return len(search.shortest_win(board, card))

    compare(
        "Worst dead end (3 moves), cache empty", from_cold, lambda: plain_search.fewest_moves(board, card), 1
    )


def main() -> None:
    print(f"{'':<42}{'engine, µs':>12}{'plain, µs':>14}{'ratio':>10}")
    ratios = [
        compare_winnable("Winnable cards among 12", mirrors=False),
        compare_winnable("Winnable cards among 12, with mirrors", mirrors=True),
    ]
    compare_dead_end()
    if min(ratios) < TARGET:
        sys.exit(f"Finding the winnable cards should be at least {TARGET} times faster.")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
