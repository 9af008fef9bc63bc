"""Confirms every mark in 300 seeded games, and 500 seeded puzzles, by a plain search over the real engine."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from bot.engines.twinwin.puzzle import Kind
from bot.engines.twinwin.state import SuddenDeath
from support.twinwin.confirming import confirm_puzzle, confirm_review

GAMES = {None: 200, SuddenDeath(first_turn=4): 100}
"""How many under each rule. Sudden death begins early, since careless games are short."""
DEFENCES = 200
BUILDS = {600: 50, 775: 50, 950: 50, 1125: 50, 1300: 50, 1475: 30, 1650: 12, 1825: 8}
"""How many of each difficulty, which are the lengths from 2 to 9."""


def main() -> None:
    builds = [difficulty for difficulty, count in BUILDS.items() for _ in range(count)]
    defences = [600 + 5 * number for number in range(DEFENCES)]
    with ProcessPoolExecutor() as workers:
        for rule, games in GAMES.items():
            marks = sum(workers.map(confirm_review, range(games), [rule] * games), Counter[str]())
            counts = ", ".join(f"{count} {kind}" for kind, count in marks.most_common())
            print(f"{games} games{' with sudden death' if rule else ''}: {counts}")
        for kind, difficulties in ((Kind.DEFEND, defences), (Kind.BUILD, builds)):
            seeds = range(len(difficulties))
            puzzles = workers.map(confirm_puzzle, [kind] * len(seeds), difficulties, seeds)
            lengths = Counter(puzzle.length for puzzle in puzzles)
            print(f"{len(seeds)} puzzles to {kind}, by their moves: {dict(lengths)}")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
