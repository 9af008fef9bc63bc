from bot.engines.lesson import LessonOptions, Next
from bot.engines.pieces import Colour
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.twinwin.board import Size
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.state import Claim, Swap
from support.triovision.answers import right_answer
from tests.engines.contract import EngineContract
from tests.engines.helpers import move

TWIN_WIN_ANSWERS = [
    [move("A1 B1"), move("B1 B2")],
    [move("B1 C1")],
    [move("A2 B2"), move("B3 B2")],
    [Swap(1)],
    [Claim()],
]


class LessonContract(EngineContract):
    option_sets = (LessonOptions(),)
    examples = 4

    def single_steps(self, state):
        return [Next()]


class TestTwinWinLesson(LessonContract):
    engine = TWIN_WIN_LESSON

    def good_step(self, state, seat, random):
        wanted = TWIN_WIN_ANSWERS[state.step][
            min(2 - state.inner.actions_left, len(TWIN_WIN_ANSWERS[state.step]) - 1)
        ]
        return wanted if wanted in self.engine.legal_actions(state, seat) else None

    def check_invariants(self, state):
        pyramids = sorted(pyramid for stack in state.inner.board for pyramid in stack)
        assert pyramids == sorted((size, colour) for size in Size for colour in Colour)


class TestTriovisionLesson(LessonContract):
    engine = TRIOVISION_LESSON

    def good_step(self, state, seat, random):
        ready = not (state.solved or state.inner.attempt or state.inner.players[0].dead_end_barred)
        return right_answer(state.inner) if ready else None
