"""How long each Triovision level thinks, and how often it misses: `python -m benchmarks.arena_triovision`."""

import argparse
from statistics import fmean, quantiles

from bot.engines.protocol import Timeout
from bot.engines.triovision.engine import LONG_WAIT, TRIOVISION
from bot.engines.triovision.state import Options
from bot.players.protocol import Level
from bot.triovision.computer.opponent import TriovisionComputer

GAMES = 100
PACES = (10, 20, 30, 40)
"""Seconds that a person might need for a card."""


def play_alone(level: Level, seed: int) -> tuple[list[float], int]:
    """The time before each call in one classic game, and the number of misses."""
    computer = TriovisionComputer()
    state = TRIOVISION.setup(seed, [True], Options())
    seconds = []
    while not state.ending:
        view = TRIOVISION.view(state, 0)
        timer = computer.pause(view, level, seed)
        if timer is None:
            sitting_out = next(
                each for each in TRIOVISION.timers(state) if each.name in ("sit-out", f"{LONG_WAIT}0")
            )
            state = TRIOVISION.apply(state, None, Timeout(sitting_out.key)).state
            continue
        if view.attempt is None:
            seconds.append(timer.seconds)
        state = TRIOVISION.apply(state, 0, computer.choose(view, level, seed)).state
    return seconds, state.players[0].misses


def main() -> None:
    print(f"{GAMES} classic games a level\n")
    slower = " | ".join(f"Slower than {pace} s" for pace in PACES)
    print(f"| Level | Seconds to a call: 10% / median / 90% | Misses | {slower} |")
    print("| --- " * (3 + len(PACES)) + "|")
    for level in Level:
        games = [play_alone(level, seed) for seed in range(GAMES)]
        seconds = [each for times, _ in games for each in times]
        deciles = " / ".join(f"{each:.0f}" for each in quantiles(seconds, n=10)[::4])
        misses = sum(count for _, count in games) / len(seconds)
        shares = " | ".join(f"{fmean(each > pace for each in seconds):.0%}" for pace in PACES)
        print(f"| {level} | {deciles} | {misses:.0%} | {shares} |")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
