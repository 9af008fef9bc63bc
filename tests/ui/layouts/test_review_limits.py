"""Every step of a review can be built and drawn in every language, and Discord would take it."""

from itertools import cycle
from random import Random

import pytest

from bot.app import Twinvision
from bot.config import Settings
from bot.engines.protocol import Leave, Timeout
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.state import Options, SuddenDeath
from bot.players.review import Played, Transcript
from bot.tables.table import Closing, Sitter, Table, Venue
from bot.ui.layouts.review import shared_screen, step_screen
from bot.ui.screen import Button
from bot.ui.tags import Tag
from bot.words.catalogue import LANGUAGES, catalogue
from support.triovision.answers import right_answer
from support.twinwin.confirming import careless_game
from tests.ui.layouts.fitting import assert_fits
from tests.ui.layouts.playouts import LARGEST_ID


@pytest.fixture
def assert_review_fits(tmp_path):
    bot = Twinvision(Settings(database_url=f"sqlite:///{tmp_path}/unused.db"))

    def check(game, options, transcript, final):
        seats = (Sitter(), *(Sitter(LARGEST_ID - seat, "*" * 32) for seat in range(1, len(final.players))))
        table = Table(LARGEST_ID, game, options, Venue(1, 2), seats, 0, state=final, closing=Closing.FINISHED)
        review = bot.tables.games[game].reviewer(transcript)
        for index, language in zip(range(len(review.steps)), cycle(LANGUAGES), strict=False):
            say, share = catalogue(language), Button("Share", Tag("review.share", str(index), table.id))
            blocks = bot.screens.review_step(table, review, index, LARGEST_ID - 1, say)
            screen = step_screen(blocks, table.id, review, index, [share], say)
            assert_fits(shared_screen(bot.screens.scene(table, say=say), "Twin Win", LARGEST_ID, blocks))
            assert_fits(screen)
            assert all(picture.draw().startswith(b"\x89PNG") for picture in screen.pictures)

    return check


def test_twin_win(assert_review_fits):
    for seed in range(12):
        transcript, states = careless_game(seed)
        assert_review_fits("twinwin", Options(), transcript, states[-1])


def test_twin_win_with_sudden_death(assert_review_fits):
    for seed in range(8):
        transcript, states = careless_game(seed, SuddenDeath(4))
        assert_review_fits("twinwin", Options(sudden_death=True), transcript, states[-1])


@pytest.mark.parametrize(("mode", "players"), [("classic", 2), ("dashing", 6), ("solo", 1)])
def test_triovision_with_newcomers_misses_and_silences(assert_review_fits, mode, players):
    random, options, played, at = Random(mode), triovision.Options(triovision.Mode(mode)), [], 0
    dealt = state = TRIOVISION.setup(1, [False] * players, options)
    while not state.ending and len(played) < 120:
        seat = state.attempt.seat if state.attempt else random.randrange(len(state.players) + 1)
        legal = [each for each in TRIOVISION.legal_actions(state, seat) if each != Leave()]
        if not legal or (random.random() < 0.1 and mode != "solo"):
            seat, action = None, Timeout(TRIOVISION.timers(state)[-1].key)
        else:
            action = (
                right_answer(state)
                if triovision.Call(True) in legal and random.random() < 0.5
                else random.choice(legal)
            )
        if seat is not None or not action.key.startswith("close"):
            state, at = TRIOVISION.apply(state, seat, action).state, at + random.choice([1, 1, 45])
            played.append(Played(at, seat, action))
    assert_review_fits("triovision", options, Transcript(dealt, 0, tuple(played)), state)
