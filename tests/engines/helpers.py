"""What the tests of every engine share."""

import json
from pathlib import Path

import pytest

from bot.engines.pieces import Move
from bot.engines.protocol import Refusal, Timeout

VECTORS = Path(__file__).resolve().parents[3] / "shared" / "vectors"


def vectors(game):
    path = VECTORS / f"{game}.json"
    if not path.exists():
        pytest.skip(f"../shared/vectors/{path.name} is not beside this checkout")
    return json.loads(path.read_text())


def move(text):
    return Move(*text.split())


class Game:
    """A state that a test plays forward. Timers go by their names."""

    def __init__(self, engine, state):
        self.engine = engine
        self.state = state

    def act(self, seat, *actions):
        for action in actions:
            self.step = self.engine.apply(self.state, seat, action)
            self.state = self.step.state
        return self

    def refusal(self, seat, action):
        with pytest.raises(Refusal) as caught:
            self.engine.apply(self.state, seat, action)
        return caught.value

    def run_out(self, *names):
        for name in names:
            self.act(None, Timeout(self.timer(name).key))
        return self

    def timer(self, name):
        (timer,) = (timer for timer in self.engine.timers(self.state) if timer.name == name)
        return timer

    def seen_by(self, seat):
        return self.engine.view(self.state, seat)

    @property
    def view(self):
        return self.seen_by(None)

    @property
    def clocks(self):
        return {timer.name: timer.seconds for timer in self.engine.timers(self.state)}

    @property
    def present(self):
        return list(self.engine.present(self.state))

    @property
    def outcome(self):
        result = self.engine.result(self.state)
        return result and (result.ending, result.winners)
