"""Fixed Twin Win opponents to measure the computers against. Changing them voids every recorded score."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from bot.engines.pieces import Move
from bot.engines.twinwin.board import INDEX, MOVES, SPACES, legal_moves
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Swap, View, margin, reach
from bot.twinwin.computer.distances import ALL_GOALS, Distances, hand_of
from bot.twinwin.computer.position import DEPTHS, Position, pack, steps


def _walks(start: int) -> list[int]:
    """The fewest moves to each space, at least one: a pyramid that must move and come back counts that."""
    found: dict[int, int] = {}
    reached = {start}
    for length in range(1, len(SPACES)):
        reached = {INDEX[move.target] for move in MOVES if INDEX[move.source] in reached}
        found = dict.fromkeys(reached, length) | found
    return [found[space] for space in range(len(SPACES))]


_WALKS = [_walks(space) for space in range(len(SPACES))]


def _estimate(spots: bytes) -> int:
    """Each pyramid's walk to the best space, plus a move for each pyramid that covers it."""
    bottom, middle, upper = spots
    home = bottom // DEPTHS
    if bottom == middle + 1 == upper + 2 and upper // DEPTHS == home:
        return 0

    def fetch(pyramids: bytes, space: int) -> int:
        return sum(_WALKS[spot // DEPTHS][space] + spot % DEPTHS for spot in pyramids)

    in_place = 2 if bottom == middle + 1 and middle // DEPTHS == home else 1
    at_home = spots[in_place - 1] % DEPTHS + fetch(spots[in_place:], home)
    return min(at_home, *(fetch(spots, space) for space in range(len(SPACES)) if space != home))


@lru_cache(maxsize=200_000)
def _tree_and_nest(spots: bytes) -> bytes:
    return bytes((_estimate(spots), _estimate(spots[::-1])))


def estimates(position: Position) -> Distances:
    return b"".join([_tree_and_nest(position[start : start + 3]) for start in range(0, len(position), 3)])


@dataclass(frozen=True)
class Racer:
    """Tries every pair of moves and takes the one that leaves its nearest goal fewest moves away.

    It builds no formation that is not its own. If wary, it also avoids leaving another goal within two moves.
    If informed, it plays for sudden death: it takes a win by the margin, and guards against the next one.
    """

    wary: bool = False
    measure: Callable[[Position], Distances] = estimates
    informed: bool = False

    def __call__(self, view: View, seed: int) -> Move:
        hand = hand_of(view.goals)
        others = [goal for goal in ALL_GOALS if goal not in hand]
        random = Random(f"{seed}:{len(view.history)}")
        own_margin, danger = (margin(view), reach(view, 1)) if self.informed else (0, ACTIONS_PER_TURN)

        def ranks(position: Position, moves_left: int) -> Iterator[tuple[tuple[int, ...], Move]]:
            before = self.measure(position)
            for move, after in steps(position):
                away = self.measure(after)
                nearest = min(away[hand[0]], away[hand[1]])
                if nearest <= (own_margin if moves_left == 1 else 0):
                    yield (-1, -moves_left), move
                elif 0 in away and any(before[goal] and not away[goal] for goal in others):
                    yield (1,), move
                elif moves_left > 1:
                    yield min(rank for rank, _ in ranks(after, moves_left - 1)), move
                else:
                    # Where every turn leaves a goal in reach, the informed leave as few as they can.
                    risks = sum([away[goal] <= danger for goal in others]) if self.wary else 0
                    yield (0, risks if danger > ACTIONS_PER_TURN else risks > 0, nearest), move

        ranked = list(ranks(pack(view.board), view.actions_left))
        best = min(rank for rank, _ in ranked)
        return random.choice([move for rank, move in ranked if rank == best])


def at_random(view: View, seed: int) -> Move | Swap:
    return Random(f"{seed}:{len(view.history)}").choice([*legal_moves(view.board), Swap(0), Swap(1)])
