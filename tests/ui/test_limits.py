"""Seeded playouts of every mode and player count never build a message that Discord would refuse."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest
from simcord.components import walk_components

from bot.app import Twinvision
from bot.catalogue import LANGUAGES, catalogue
from bot.config import Settings
from bot.engines.protocol import Leave, Timeout
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import MAX_SEATS_EVER, TRIOVISION
from bot.engines.twinwin import state as twinwin
from bot.engines.twinwin.engine import TWIN_WIN
from bot.games import GAMES
from bot.tables.countdowns import with_countdowns
from bot.tables.table import Closing, Sitter, Table, Venue
from bot.ui.components import Drawn
from bot.ui.layouts import ending
from bot.ui.screen_builder import ScreenBuilder
from tests.answers import right_answer

LARGEST_ID = 2**63 - 1
MODES = [
    *((TWIN_WIN, twinwin.Options(pace)) for pace in twinwin.Pace),
    (TRIOVISION, triovision.Options(mirrors=True)),
    (TRIOVISION, triovision.Options(triovision.Mode.DASHING)),
    (TRIOVISION, triovision.Options(triovision.Mode.SOLO, cards=60)),
]
LAYOUTS = {game.engine.name: layout for game, layout in GAMES.items()}


@pytest.fixture
def tables(tmp_path):
    return Twinvision(Settings(database_url=f"sqlite:///{tmp_path}/unused.db")).tables


def assert_fits(screen):
    body = Drawn(screen, [b""] * len(screen.pictures)).for_sending()
    parts = list(walk_components(body["view"].to_components()))
    texts = [each["content"] for each in parts if "content" in each]
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    assert len(parts) <= 40
    assert all(texts)
    assert sum(map(len, texts)) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(1 <= len(each["components"]) <= 5 for each in parts if "components" in each)
    assert all(1 <= len(each["options"]) <= 25 for each in parts if "options" in each)
    assert all(len(picture.alt) <= 1024 for picture in screen.pictures)
    assert len({picture.name for picture in screen.pictures}) == len(screen.pictures) <= 10


async def assert_all_messages_fit(tables, engine, options, state, language):
    screens, say = ScreenBuilder(tables, LAYOUTS), catalogue(language)
    seats = tuple(Sitter(LARGEST_ID - seat, language=language) for seat in range(len(state.players)))
    table = Table(
        LARGEST_ID, engine.name, options, Venue(1, 1, language, answers_only=True), seats, 0, state=state
    )
    if engine.result(state):
        assert_fits(
            ending.screen(screens.scene(replace(table, closing=Closing.FINISHED)), LAYOUTS[engine.name])
        )
        return
    table = with_countdowns(tables.ledger.games[engine.name], table, person_acted=True)
    screen = await screens.screen(table)
    description = screens.description(table, LARGEST_ID, say)
    for each in (
        screen,
        screen.in_words(),
        description,
        *(note.screen for note in screens.side_messages(table).values()),
    ):
        assert_fits(each)
    assert all(picture.alt in description.blocks for picture in screen.pictures), (
        "the description was cut short"
    )


def next_step(engine, state, random):
    """Right answers, random steps and time-outs."""
    steps = [
        (seat, action)
        for seat in engine.present(state)
        for action in engine.legal_actions(state, seat)
        if action != Leave()
    ]
    if not steps or random.random() < 0.03:
        return None, Timeout(min(engine.timers(state), key=lambda timer: timer.seconds).key)
    seat, action = random.choice(steps)
    if isinstance(action, triovision.Call) and not state.attempt and random.random() < 0.8:
        return seat, right_answer(state)
    return seat, action


@pytest.mark.parametrize(("engine", "options"), MODES)
async def test_whole_games_stay_within_discords_limits(tables, engine, options):
    languages = cycle(LANGUAGES)
    for seats in engine.seats(options):
        random, state = Random(seats), engine.setup(seats, [False] * seats, options)
        while not engine.result(state):
            state = engine.apply(state, *next_step(engine, state, random)).state
            await assert_all_messages_fit(tables, engine, options, state, next(languages))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("hands", [(59, 1), (20, 40), (21, 21, 15, 1, 1, 1), (41, 15, 1, 1, 1, 1), (10,) * 6])
async def test_the_largest_dashing_hands_fit(tables, hands, language):
    options = triovision.Options(triovision.Mode.DASHING)
    dealt = TRIOVISION.setup(1, [False] * 6, options)
    owners = [seat for seat, size in enumerate(hands) for _ in range(size)]
    cards = tuple(replace(card, owner=owner) for card, owner in zip(dealt.cards, owners, strict=True))
    state = replace(dealt, cards=cards, players=dealt.players[: len(hands)])
    for each in (state, replace(state, steal=triovision.Steal(0, 1))):
        await assert_all_messages_fit(tables, TRIOVISION, options, each, language)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_scores_fit_after_the_most_leavers(tables, language):
    state = TRIOVISION.setup(1, [False] * 6, triovision.Options())
    leavers = (triovision.Player(present=False),) * (MAX_SEATS_EVER - 6)
    crowded = TRIOVISION.abandon(replace(state, players=(*state.players, *leavers)))
    await assert_all_messages_fit(tables, TRIOVISION, triovision.Options(), crowded, language)
