"""Compares house rules that end a careful game of Twin Win: `python -m benchmarks.sudden_death`."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from statistics import fmean, median
from typing import NamedTuple, Protocol

from benchmarks import arena
from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin import rules
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import SUDDEN_DEATH, TURN_LIMIT, Options, State, SuddenDeath
from bot.twinwin.computer.distances import distances, hand_of
from bot.twinwin.computer.opponent import BUDGET
from bot.twinwin.computer.position import pack

PAIRINGS = ("wary:wary", "hard:hard", "hard:wary", "informed-wary:informed-wary", "hard:informed-wary")
MOST_DRAWS, FAIR, LEAST_SKILL, LONGEST_MEDIAN = 0.1, (0.45, 0.55), 0.8, 30


class Candidate(Protocol):
    @property
    def first_turn(self) -> int:
        """The first turn, counted from 1, that the rule changes."""

    def judge(self, starts: Sequence[State]) -> State:
        """The latest turn's start as the rule changes it, given the start of every turn so far."""


@dataclass(frozen=True)
class ThreeActions:
    first_turn: int

    def judge(self, starts: Sequence[State]) -> State:
        return replace(starts[-1], actions_left=3) if len(starts) >= self.first_turn else starts[-1]


@dataclass(frozen=True)
class NearerGoal:
    """After this turn the nearer goal wins. A tie goes by the other goal, and is otherwise a draw."""

    first_turn: int
    after_own_turn: bool = False
    """Each player is judged on the board that their own last turn left, and not on the final one."""

    def judge(self, starts: Sequence[State]) -> State:
        state = starts[-1]
        if state.turns_played < self.first_turn:
            return state
        left_by = {before.turn: after for before, after in zip(starts[-4:-1], starts[-3:], strict=True)}
        needs = {seat: _needs(left if self.after_own_turn else state, seat) for seat, left in left_by.items()}
        best = [seat for seat in needs if needs[seat] == min(needs.values())]
        return rules.end(state, Ending.WON, best[0]) if len(best) == 1 else rules.end(state, Ending.DRAW)


@dataclass(frozen=True)
class Margin:
    """The engine's own rule, on any schedule."""

    schedule: SuddenDeath

    @property
    def first_turn(self) -> int:
        return self.schedule.first_turn

    def judge(self, starts: Sequence[State]) -> State:
        return replace(starts[-1], sudden_death=self.schedule)


@dataclass(frozen=True)
class Slower(SuddenDeath):
    """A margin that grows only `every` so many turns."""

    every: int

    def margin(self, turns_played: int) -> int:
        return ceil(super().margin(turns_played) / self.every)


CHOSEN = "chosen"
CANDIDATES: dict[str, Candidate] = {
    "three-actions-21": ThreeActions(21),
    "nearer-goal-30": NearerGoal(30),
    "nearer-own-turn-30": NearerGoal(30, after_own_turn=True),
    "margin-20-fixed": Margin(Slower(20, TURN_LIMIT)),
    "margin-20-every-5": Margin(Slower(20, 5)),
    "margin-20-every-3": Margin(Slower(20, 3)),
    "margin-21-every-3": Margin(Slower(21, 3)),
    "margin-22-every-3": Margin(Slower(22, 3)),
    "margin-21": Margin(SuddenDeath(21)),
    CHOSEN: Margin(SUDDEN_DEATH),
}


class Game(NamedTuple):
    score: float
    """The share of the win that went to the first of the contestants."""
    first_movers_score: float
    drawn: bool
    turns: int


def _needs(state: State, seat: Seat) -> list[int]:
    away = distances(pack(state.board))
    return sorted(away[goal] for goal in hand_of(state.players[seat].goals))


def play(names: Sequence[str], candidates: Sequence[Candidate], first_seed: int, number: int) -> list[Game]:
    """One deal under each candidate. The turns before anybody can plan for a rule are played only once.

    Each deal is played from every seat. Between like players that would repeat it, so each starts in turn.
    """
    seats = len(names)
    deal, own_seat = divmod(number, seats)
    seated = [arena.contestant(names[seat - own_seat], BUDGET) for seat in range(seats)]
    dealt = TWIN_WIN.setup(first_seed + deal, [True] * seats, Options())
    if len(set(names)) == 1:
        dealt = TWIN_WIN.started_by(dealt, (dealt.turn + own_seat) % seats)

    def after_turn(start: State) -> State:
        state = start
        while not state.ending and state.turns_played == start.turns_played:
            action = seated[state.turn](TWIN_WIN.view(state, state.turn), number * seats + state.turn)
            state = TWIN_WIN.apply(state, state.turn, action).state
        return state

    published, games = [dealt], []
    for candidate in candidates:
        # Nobody plans further than their own next turn.
        shared = candidate.first_turn - seats
        while len(published) < shared and not published[-1].ending:
            published.append(after_turn(published[-1]))
        starts = published[:shared]
        while not (state := starts[-1]).ending and not (state := candidate.judge(starts)).ending:
            starts.append(after_turn(state))
        drawn = state.winner is None
        own, first = (1 / seats if drawn else state.winner == seat for seat in (own_seat, dealt.turn))
        games.append(Game(own, first, drawn, state.history[-1].turn + 1))
    return games


def report(candidate: str, pairing: str, games: Sequence[Game]) -> tuple[str, bool]:
    """A row of the table, and whether it meets its targets. Only pairings of two have any."""
    names = pairing.split(":")
    score, first, draws = (fmean(game[column] for game in games) for column in range(3))
    turns = median(game.turns for game in games)
    missed = list(_missed(names, score, first, draws, turns)) if len(names) == 2 else []
    cells = [candidate, pairing, f"{draws:.1%}", f"{first:.1%}", f"{score:.1%}", f"{turns:g}"]
    return f"| {' | '.join(cells)} | {max(game.turns for game in games)} | {', '.join(missed)} |", not missed


def _missed(names: Sequence[str], score: float, first: float, draws: float, turns: float) -> Iterator[str]:
    are_alike = names[0] == names[1]
    if are_alike and draws >= MOST_DRAWS:
        yield "draws"
    if not FAIR[0] <= first <= FAIR[1]:
        yield "first mover"
    if not are_alike and score < LEAST_SKILL:
        yield "skill"
    if turns > LONGEST_MEDIAN:
        yield "length"


def main(arguments: Sequence[str] | None = None) -> int:
    """Fails if the chosen rule misses a target."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sudden_death", description=__doc__)
    parser.add_argument(
        "pairings", nargs="*", type=arena.read_pairing, default=PAIRINGS, help="such as hard:wary"
    )
    parser.add_argument("--rules", nargs="+", choices=CANDIDATES, default=list(CANDIDATES))
    parser.add_argument("--games", type=arena.read_positive, default=1000, help="for each pairing and rule")
    parser.add_argument("--seed", type=int, default=arena.FIRST_SEED, help="of the first deal")
    parser.add_argument("--jobs", type=arena.read_positive, default=1, help="processes to play in")
    options = parser.parse_args(arguments)
    print(f"{options.games} games a row, deals from seed {options.seed}\n")
    print("| Rule | Pairing | Draws | First mover | First named | Median turns | Most turns | Missed |")
    print("| --- " * 8 + "|")
    candidates, all_met = [CANDIDATES[name] for name in options.rules], True
    with ProcessPoolExecutor(options.jobs) as pool:
        for pairing in options.pairings:
            deals = pool.map(
                partial(play, pairing.split(":"), candidates, options.seed), range(options.games)
            )
            for name, games in zip(options.rules, zip(*deals, strict=True), strict=True):
                row, met = report(name, pairing, games)
                print(row, flush=True)
                all_met &= met or name != CHOSEN
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
