"""Makes puzzles of a wanted difficulty, from the positions of games that the casual computers play."""

from collections.abc import Iterator
from itertools import combinations
from math import inf, log2
from random import Random

from bot.engines.twinwin.board import GOALS, SPACES, Board, formations
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.puzzle import Kind, State
from bot.engines.twinwin.state import ACTIONS_PER_TURN, Options
from bot.twinwin.computer import casual
from bot.twinwin.computer.distances import ALL_GOALS, Hand, distances, table
from bot.twinwin.computer.position import DEPTHS, MAKE, SPOTS, Position, pack, spots_of, unpack
from bot.twinwin.computer.replies import Replies, within
from bot.twinwin.computer.tactics import safe_turns

SHORTEST, LONGEST = 2, 9
MOST_DEFENCES = 24
"""The most safe turns that a defence puzzle may have, of about a hundred possible ones."""
_EASIEST_BUILD, _EACH_MOVE = 600, 175
_HARDEST_DEFENCE, _EACH_DOUBLING = 1900, 280
_USUAL_HARDEST_DEFENCE = 1400
"""Harder defences are rare, so a stronger solver who names no kind gets a build puzzle."""
_NEAR_ENOUGH = 130
_MOST_POSITIONS = 30
"""After this many, the defence that is nearest to the wanted difficulty is taken."""
_LONGEST_GAME = 16
_HANDS = list(combinations(ALL_GOALS, 2))
_CAREFUL_MOVES = 0.15
"""The share of moves that `medium` makes. It takes ten times as long as `easy`."""


def make_puzzle(kind: Kind | None, difficulty: int, seed: int) -> State:
    random = Random(seed)
    either = random.choice(list(Kind)) if difficulty <= _USUAL_HARDEST_DEFENCE else Kind.BUILD
    if (kind or either) is Kind.DEFEND:
        return _defend(difficulty, random)
    # Between two lengths chance decides, so that the difficulty is right on average.
    length = int(SHORTEST + (difficulty - _EASIEST_BUILD) / _EACH_MOVE + random.random())
    return _build(min(max(length, SHORTEST), LONGEST), random)


def _positions(random: Random) -> Iterator[Board]:
    """Yields boards at the start of turns, for ever, except openings and boards with a formation."""
    while True:
        state = TWIN_WIN.setup(random.getrandbits(64), [True, True], Options())
        opening = random.randrange(2, 7)
        while not state.ending and state.turns_played < _LONGEST_GAME:
            if (
                state.turns_played >= opening
                and state.actions_left == ACTIONS_PER_TURN
                and not formations(state.board)
            ):
                yield state.board
            play = casual.medium if random.random() < _CAREFUL_MOVES else casual.easy
            state = TWIN_WIN.apply(state, state.turn, play(TWIN_WIN.view(state, state.turn), random)).state


def _build(length: int, random: Random) -> State:
    boards = _positions(random)
    while True:
        board = next(boards)
        if goals := [goal for goal, away in enumerate(distances(pack(board))) if away == length]:
            goal, difficulty = random.choice(goals), _EASIEST_BUILD + _EACH_MOVE * (length - SHORTEST)
            course = tuple(_course(spots_of(pack(board), goal), length))
            return State(Kind.BUILD, board, (GOALS[goal],), difficulty, course=course)


def _course(spots: bytes, length: int) -> Iterator[tuple[str, ...]]:
    """After each move of any shortest way, where the goal's pyramids can be, as `whereabouts` has it."""
    known, layer = table(), {spots}
    for left in reversed(range(length)):
        reached = {each.translate(shift) for each in layer for shift in MAKE.values()}
        layer = {each for each in reached if known[(each[0] * SPOTS + each[1]) * SPOTS + each[2]] == left}
        yield tuple(
            " ".join(f"{SPACES[spot // DEPTHS]}{spot % DEPTHS}" for spot in each) for each in sorted(layer)
        )


def _defend(difficulty: int, random: Random) -> State:
    best: State | None = None
    miss = inf
    for looked_at, board in enumerate(_positions(random)):
        for position, hand, estimate in _threats(pack(board), random):
            puzzle = _defence(position, hand, random) if abs(estimate - difficulty) < miss else None
            if puzzle and abs(puzzle.difficulty - difficulty) < miss:
                best, miss = puzzle, abs(puzzle.difficulty - difficulty)
        if best and (miss <= _NEAR_ENOUGH or looked_at >= _MOST_POSITIONS):
            break
    assert best
    return best


def _threats(start: Position, random: Random) -> Iterator[tuple[Position, Hand, int]]:
    """Positions in which two goals are in reach and few turns stop both, with a rough difficulty."""
    turns = Replies(start)
    threatening = [turns.legal & within(nearness, ACTIONS_PER_TURN) for nearness in turns.nearness]
    for hand in random.sample(_HANDS, len(_HANDS)):
        if both := threatening[hand[0]] & threatening[hand[1]]:
            for position in turns.ends(both):
                replies = Replies(position)
                safe = (replies.legal & ~within(replies.nearest(hand), ACTIONS_PER_TURN)).bit_count()
                if 0 < safe <= MOST_DEFENCES and all(distances(position)):
                    yield position, hand, _difficulty(safe)


def _defence(position: Position, hand: Hand, random: Random) -> State | None:
    safe = {end: moves for moves, end in safe_turns(position, hand, hand) if len(moves) == ACTIONS_PER_TURN}
    if not 0 < len(safe) <= MOST_DEFENCES:
        return None
    goals, defence = tuple(GOALS[goal] for goal in hand), random.choice(list(safe.values()))
    return State(Kind.DEFEND, unpack(position), goals, _difficulty(len(safe)), defence=defence)


def _difficulty(defences: int) -> int:
    return round(_HARDEST_DEFENCE - _EACH_DOUBLING * log2(defences))
