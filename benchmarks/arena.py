"""Seeded Twin Win games between the computers and the baselines: `python -m benchmarks.arena`."""

import argparse
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from statistics import fmean, median
from time import process_time

from benchmarks.baselines import Racer, at_random
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Action, Options, View
from bot.players.protocol import Level
from bot.twinwin.computer.distances import distances, table
from bot.twinwin.computer.opponent import BUDGET, TwinWinComputer

Contestant = Callable[[View, int], Action]

BASELINES: dict[str, Contestant] = {
    "random": at_random,
    "racer": Racer(),
    "wary": Racer(wary=True),
    "informed-wary": Racer(wary=True, informed=True),
    "exact-racer": Racer(measure=distances),
    "exact-wary": Racer(wary=True, measure=distances),
}
UNINFORMED = "uninformed-hard"
"""`hard`, playing as if there were no sudden death."""
TARGETS = {
    "easy:random": 0.95,
    "medium:easy": 0.65,
    "hard:medium": 0.65,
    "hard:racer": 0.85,
    "hard:wary": 0.60,
}
FIRST_SEED = 1_000_000
"""Tuning uses seeds below this."""


@dataclass(frozen=True)
class Game:
    """How a game went for the first of its contestants."""

    won: bool
    drawn: bool
    turns: int
    turn_seconds: list[float]


def contestant(name: str, budget: int) -> Contestant:
    if name in BASELINES:
        return BASELINES[name]
    computer = TwinWinComputer(budget)
    if name == UNINFORMED:
        return lambda view, seed: computer.choose(replace(view, sudden_death=None), Level.HARD, seed)
    return lambda view, seed: computer.choose(view, Level(name), seed)


def play(names: Sequence[str], budget: int, first_seed: int, number: int) -> Game:
    """Each deal is played once from every seat, so the luck of the cards evens out."""
    deal, own_seat = divmod(number, len(names))
    seated = [contestant(names[seat - own_seat], budget) for seat in range(len(names))]
    state = TWIN_WIN.setup(first_seed + deal, [True] * len(names), Options())
    table()  # Built once a process, which is no part of a turn's cost.
    seconds: dict[int, float] = {}
    while not state.ending:
        seat, started = state.turn, process_time()
        action = seated[seat](TWIN_WIN.view(state, seat), number * len(names) + seat)
        if seat == own_seat:
            seconds[state.turns_played] = seconds.get(state.turns_played, 0) + process_time() - started
        state = TWIN_WIN.apply(state, seat, action).state
    drawn = state.winner is None
    return Game(state.winner == own_seat, drawn, state.turns_played + (not drawn), list(seconds.values()))


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Draws only lessen the variance, so it errs on the wide side."""
    spread = 1.96**2 / games
    middle = (score + spread / 2) / (1 + spread)
    half = sqrt(spread * score * (1 - score) + spread**2 / 4) / (1 + spread)
    return max(0, middle - half), min(1, middle + half)


def report(pairing: str, games: Sequence[Game]) -> tuple[str, bool]:
    """A row of the table, and whether the pairing's target, if it has one, is met."""
    wins, draws = sum(game.won for game in games), sum(game.drawn for game in games)
    score = (wins + draws / len(pairing.split(":"))) / len(games)
    low, high = interval(score, len(games))
    seconds = sorted(each for game in games for each in game.turn_seconds)
    target = TARGETS.get(pairing)
    met = target is None or score >= target
    cells = [
        pairing,
        f"{score:.1%}",
        f"{low:.1%} to {high:.1%}",
        "" if target is None else f"{target:.0%} {'met' if met else 'MISSED'}",
        f"{wins}/{draws}/{len(games) - wins - draws}",
        f"{draws / len(games):.1%}",
        f"{median(game.turns for game in games):g} / {fmean(game.turns for game in games):.1f}",
        f"{fmean(seconds) * 1000:.0f} / {seconds[len(seconds) * 99 // 100] * 1000:.0f}",
    ]
    return f"| {' | '.join(cells)} |", met


def read_pairing(text: str) -> str:
    names, known = text.split(":"), [*map(str, Level), *BASELINES, UNINFORMED]
    if len(names) not in TWIN_WIN.seats(Options()) or not set(names) <= set(known):
        raise argparse.ArgumentTypeError(f"{text!r} is not two or three of {', '.join(known)}, joined by ':'")
    return text


def read_positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument(
        "pairings", nargs="*", type=read_pairing, default=list(TARGETS), help="such as hard:wary"
    )
    parser.add_argument("--games", type=read_positive, default=400, help="for each pairing")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    parser.add_argument("--budget", type=read_positive, default=BUDGET, help="positions a turn, for hard")
    parser.add_argument("--jobs", type=read_positive, default=1, help="processes to play in")
    options = parser.parse_args(arguments)
    print(f"{options.games} games a pairing, deals from seed {options.seed}, budget {options.budget}\n")
    print(
        "| Pairing | Score | 95% interval | Target | Won/drawn/lost | Draws "
        "| Turns, median / mean | CPU ms a turn, mean / 99% |"
    )
    print("| --- " * 8 + "|")
    all_met = True
    with ProcessPoolExecutor(options.jobs) as pool:
        for pairing in options.pairings:
            one_game = partial(play, pairing.split(":"), options.budget, options.seed)
            row, met = report(pairing, list(pool.map(one_game, range(options.games))))
            print(row, flush=True)
            all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
