from dataclasses import replace
from itertools import islice, pairwise, product

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import GOALS, SPACES, Size, formations, legal_moves, move_top
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import Claim, Draw, NotMine, Options, Pace, Swap, Undo
from tests.engines.contract import EngineContract


def stacked_alike(board):
    return sum(lower.colour == upper.colour for stack in board for lower, upper in pairwise(stack))


class TestTwinWin(EngineContract):
    engine = TWIN_WIN
    option_sets = (*(Options(pace) for pace in Pace), Options(sudden_death=True))

    def single_steps(self, state):
        moves = [Move(*spaces) for spaces in product([*SPACES, "D4"], repeat=2)]
        return [*moves, *map(Swap, range(-1, 3)), Claim(), NotMine(), Undo(), Draw()]

    def good_step(self, state, seat, random):
        """Gathers colours, so that formations, pauses and wins come up."""
        if seat != state.turn or state.pause:
            return None

        def promise(move):
            board = move_top(state.board, move)
            return len(formations(board)), stacked_alike(board), random.random()

        return max(legal_moves(state.board), key=promise)

    def with_other_secrets(self, state, viewer, random):
        known = () if viewer is None else state.players[viewer].goals
        hidden = [goal for goal in GOALS if goal not in known]
        deck = iter(random.sample(hidden, len(hidden)))
        players = tuple(
            player if seat == viewer else replace(player, goals=tuple(islice(deck, len(player.goals))))
            for seat, player in enumerate(state.players)
        )
        return replace(state, players=players, pile=tuple(deck))

    def check_invariants(self, state):
        assert sorted(pyramid for stack in state.board for pyramid in stack) == sorted(product(Size, Colour))
        held = [goal for player in state.players for goal in player.goals]
        assert sorted([*held, *state.pile]) == sorted(GOALS)
        assert all(len(player.goals) == 2 for player in state.players if player.present)
        if state.ending is None:
            assert not any(player.goals for player in TWIN_WIN.view(state, None).players)
            assert state.pause or (state.players[state.turn].present and state.actions_left in (1, 2))
