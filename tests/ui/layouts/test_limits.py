"""Every message of every state can be built, and Discord would take it."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from bot.app import Twinvision
from bot.config import Settings
from bot.engines.lesson import LessonOptions
from bot.engines.protocol import Timeout
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import MAX_SEATS_EVER, TRIOVISION
from bot.engines.twinwin import state as twinwin
from bot.games import GAMES, LIVE_GAMES
from bot.tables.deciding.countdowns import with_countdowns
from bot.tables.requests import Close, Start
from bot.tables.table import Closing, Sitter, Table, Venue
from bot.twinwin.chat.goals import goals_screen, swap_screen, swapped_screen
from bot.twinwin.chat.status import inner_scene
from bot.ui.layouts import ending
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.words.catalogue import LANGUAGES, catalogue
from tests.ui.layouts.fitting import assert_fits
from tests.ui.layouts.playouts import LARGEST_ID, playout

STRANGER = 1

MODES = [
    ("twinwin", twinwin.Options(), {"reminder", "turn", "pause", "paused after a reminder", "won", "draw"}),
    ("twinwin", twinwin.Options(twinwin.Pace.RELAXED), {"turn", "won", "draw"}),
    ("twinwin", twinwin.Options(twinwin.Pace.BLITZ), {"turn", "pause", "won"}),
    ("twinwin", twinwin.Options(sudden_death=True), {"turn", "won"}),
    (
        "triovision",
        triovision.Options(cards=20, mirrors=True),
        {"attempt", "sit-out", "settle", "hint", "computers-rest"},
    ),
    ("triovision", triovision.Options(), {"attempt", "won"}),
    (
        "triovision",
        triovision.Options(triovision.Mode.DASHING),
        {"attempt", "give", "sit-out", "hint", "won"},
    ),
    ("triovision", triovision.Options(triovision.Mode.SOLO, cards=60), {"close", "won"}),
    ("twinwin-lesson", LessonOptions(), {"close"}),
    ("triovision-lesson", LessonOptions(), {"close"}),
]
"""Each with the time-outs, states and endings that its playouts must reach."""
LAYOUTS = {game.engine.name: layout for game, layout in GAMES.items()}


@pytest.fixture
def tables(tmp_path):
    return Twinvision(Settings(database_url=f"sqlite:///{tmp_path}/unused.db")).tables


async def assert_all_messages_fit(tables, table):
    screens, say = ScreenBuilder(tables, LAYOUTS, LIVE_GAMES), catalogue(table.venue.language)
    for side in screens.side_messages(table).values():
        assert_fits(side.screen)
    if table.closing:
        assert_fits(ending.screen(screens.scene(table), LAYOUTS[table.game]))
        return
    screen = await screens.screen(table)
    assert_fits(screen)
    assert_fits(screen.in_words())
    is_twin_win = table.state and table.game.startswith("twinwin")
    for user_id in (*table.people[: None if is_twin_win else 1], STRANGER):
        description = screens.description(table, user_id, say)
        assert_fits(description)
        described = {item for block in description.blocks for item in block.split("; ")}
        assert {item for each in screen.pictures for item in each.alt.split("; ")} <= described
        if is_twin_win and (scene := inner_scene(screens.scene(table, table.seat_of(user_id)))).view.goals:
            for build in (goals_screen, swap_screen, partial(swapped_screen, new=0)):
                assert_fits(build(scene))


def table_at(tables, options, state, language):
    seats = tuple(Sitter(LARGEST_ID - seat, language=language) for seat in range(len(state.players)))
    closing = Closing.FINISHED if state.ending else None
    venue = Venue(1, 1, language, answers_only=True)
    table = Table(LARGEST_ID, "triovision", options, venue, seats, 0, state=state, closing=closing)
    return with_countdowns(tables.games["triovision"], table, person_acted=True)


@pytest.mark.parametrize(("name", "options", "must_reach"), MODES)
async def test_every_message_of_whole_games_fits(tables, name, options, must_reach):
    game, reached = tables.games[name], set()
    counts = game.engine.seats(options)
    line_ups = [*((count, 0) for count in counts), *((1, count - 1) for count in counts[:2] if count > 1)]
    line_ups += [(2, 1)] * (3 in counts)
    for seed, (eventful, (people, computers)) in enumerate(product((False, True, True), line_ups)):
        language = LANGUAGES[seed % len(LANGUAGES)]
        for table, action in playout(game, options, people, computers, language, seed, eventful):
            await assert_all_messages_fit(tables, table)
            if isinstance(action, Timeout):
                reached.add(action.key.partition(":")[0])
            if name == "twinwin" and table.state and table.state.pause and table.state.reminded:
                reached.add("paused after a reminder")
            if not table.closing and (table.in_lobby or action == Start()):
                for closing in set(Closing) - {Closing.FINISHED}:
                    await assert_all_messages_fit(tables, tables.decide(None, table, Close(closing)).table)
        reached.add(game.engine.result(table.state).ending)
    assert must_reach <= reached


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "hands",
    [(59, 1), (20, 40), (21, 21, 15, 1, 1, 1), (41, 15, 1, 1, 1, 1), (16, 6, 16, 6, 15, 1), (10,) * 6],
)
async def test_the_largest_dashing_hands_fit(tables, hands, language):
    options = triovision.Options(triovision.Mode.DASHING)
    dealt = TRIOVISION.setup(1, [False] * 6, options)
    owners = [seat for seat, size in enumerate(hands) for _ in range(size)]
    cards = tuple(replace(card, owner=owner) for card, owner in zip(dealt.cards, owners, strict=True))
    state = replace(dealt, cards=cards, players=dealt.players[: len(hands)])
    called = TRIOVISION.apply(state, 0, triovision.Call()).state
    for each in (state, called, replace(state, steal=triovision.Steal(0, 1))):
        await assert_all_messages_fit(tables, table_at(tables, options, each, language))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_scores_fit_after_the_most_leavers(tables, language):
    state = TRIOVISION.setup(1, [False] * 6, triovision.Options())
    leavers = (triovision.Player(present=False),) * (MAX_SEATS_EVER - 6)
    crowded = TRIOVISION.abandon(replace(state, players=(*state.players, *leavers)))
    await assert_all_messages_fit(tables, table_at(tables, triovision.Options(), crowded, language))
