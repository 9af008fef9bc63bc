from dataclasses import replace

from bot.engines.triovision.board import SPACES, START, TRIPLES, Side
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import MAX_PLAYERS, AskHint, Call, Give, Mode, Options, PutBack, Tap
from tests.engines.contract import EngineContract
from tests.engines.triovision.tables import right_answer


class TestTriovision(EngineContract):
    engine = TRIOVISION
    option_sets = (
        *(Options(mode, mirrors=mirrors) for mode in Mode for mirrors in (False, True)),
        Options(Mode.CLASSIC, cards=3),
        Options(Mode.SOLO, cards=1),
        Options(Mode.SOLO, cards=60),
    )
    examples = 10

    def single_steps(self, state):
        numbers = [0, 61, *(card.number for card in state.cards[:3])]
        calls = [Call(dead_end, number) for dead_end in (False, True) for number in (None, *numbers)]
        return [*calls, *map(Tap, [*SPACES, "E5"]), *map(Give, numbers), AskHint(), PutBack()]

    def good_step(self, state, seat, random):
        must_wait = state.attempt or state.steal or seat == state.sitting_out
        return (
            None
            if must_wait or any(each.long_wait for each in state.players[seat:][:1])
            else right_answer(state)
        )

    def with_other_secrets(self, state, viewer, random):
        return replace(state, pile=tuple(random.sample(state.pile, len(state.pile))))

    def check_invariants(self, state):
        assert sorted(state.board) == sorted(TRIOVISION.view(state, None).board) == sorted(START)
        deck = [*(card.card for card in state.cards), *state.pile, *state.gone]
        assert sorted(card.letters for card in deck) == sorted(TRIPLES)
        assert sum(card.side is Side.LEFT for card in deck) == 30
        assert len({card.number for card in state.cards}) == len(state.cards)
        present = TRIOVISION.present(state)
        assert len(present) <= MAX_PLAYERS
        assert state.attempt is None or (state.attempt.seat in present and state.steal is None)
        if state.mode is Mode.DASHING and state.ending is None and state.steal is None:
            assert {card.owner for card in state.cards} == set(present)
