"""What holds for every kind of picture, in every language."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.engines.protocol import Ending
from bot.engines.triovision.board import Card, Side
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import Call, Deed, FaceUp, Mode, Player
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.render.chart import rating_chart
from bot.render.palette import INK, TABLE
from bot.render.picture import ALT_TEXT_LIMIT
from bot.render.text import lettering
from bot.triovision.pictures import table as triovision
from bot.triovision.pictures.hands import hand_pictures, paired_hands
from bot.twinwin.pictures import table as twinwin
from bot.twinwin.pictures.goals import goals_picture, goals_strip
from bot.words.catalogue import LANGUAGES, Catalogue, catalogue
from support import scenes
from tests.render.reading import amount, opened, same


class Wordy(Catalogue):
    """English with every message half as long again."""

    def __call__(self, message_id, /, **arguments):
        text = super().__call__(message_id, **arguments)
        return text + "w" * (len(text) // 2) if message_id.startswith(("picture", "shape", "alt")) else text


@cache
def worst_views():
    shuffled = Random(1).sample(scenes.PYRAMIDS, 15)
    paused = next(state for seed in range(30) for state in scenes.twinwin_game(seed) if state.pause)
    twinwin_states = [scenes.twinwin_with(B2=shuffled), scenes.twinwin_won(), scenes.twinwin_won(2), paused]
    six = scenes.triovision_game(2, seats=6)[30]
    longest = [FaceUp(number, Card("YYG", Side.RIGHT), 0) for number in range(1, 61)]
    triovision_states = [
        six,
        scenes.act(six, 0, Call(card=12)),
        replace(six, players=(Player(won=8),) * 6, ending=Ending.WON),
        replace(six, cards=tuple(replace(card, owner=None) for card in longest[:12])),
        replace(scenes.triovision_miss(Deed.MIRRORED), players=scenes.crowded_table().players),
        scenes.triovision_miss(Deed.MIRRORED, Mode.DASHING),
        scenes.dashing_with_hands(20, 40),
        replace(scenes.triovision_start(Mode.DASHING), cards=tuple(longest)),
    ]
    return (
        [TWIN_WIN.view(state, None) for state in twinwin_states],
        [TRIOVISION.view(state, None) for state in triovision_states],
    )


def worst_pictures(say):
    twinwin_views, triovision_views = worst_views()
    return [
        *(twinwin.table_picture(view, say) for view in twinwin_views),
        goals_picture(GOALS[2:4], say),
        *(triovision.table_picture(view, say) for view in triovision_views),
        *(hand.picture for view in triovision_views for hand in hand_pictures(view, say)),
        *(picture for view in triovision_views[5:] for picture, _ in paired_hands(view, say)),
        goals_strip(GOALS[2:4], say, new=1),
        rating_chart([1000 + 400 * (game % 2) for game in range(30)], say),
    ]


@pytest.mark.parametrize("say", [*map(catalogue, LANGUAGES), Wordy("en")], ids=[*LANGUAGES, "wordy"])
def test_pictures_are_small_sound_files_with_alt_text_that_fits_and_clear_margins(say):
    for picture in worst_pictures(say):
        data = picture.draw()
        Image.open(BytesIO(data)).verify()
        image = Image.open(BytesIO(data)).convert("RGB")
        assert len(data) <= 60_000
        assert 0 < len(picture.alt) <= ALT_TEXT_LIMIT
        assert image.width == 720
        for left in (0, 710):
            assert amount(image, TABLE, (left, 0, left + 10, image.height)) == 10 * image.height


def test_a_wordy_language_splits_hands_sooner_and_loses_no_card():
    hands = hand_pictures(worst_views()[1][-1], Wordy("en"))
    assert len(hands) > 3
    assert [number for hand in hands for number in hand.numbers] == list(range(1, 61))


@pytest.mark.parametrize("text", ["Nest", "P2 hat das Spiegelbild gebaut", "W" * 80])
def test_words_keep_to_their_room(text):
    assert 0 < lettering(text, 27, INK, 300).width <= 300


def test_the_font_has_german_spanish_and_french():
    missing = lettering("\uffff", 30, INK).tobytes()
    for letter in "äöüßÄÖÜáéíóúñ¿¡ÁÑàâçèêëîïôùûœŒÉÀÇ«»’·≠":
        assert lettering(letter, 30, INK).tobytes() != missing, letter


def test_threads_draw_the_same_as_one_does():
    pictures = worst_pictures(catalogue())[:14]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda picture: picture.draw(), pictures * 2))
    assert together == [picture.draw() for picture in pictures] * 2


def test_the_file_holds_the_frame():
    view, say = worst_views()[0][1], catalogue()
    assert same(opened(twinwin.table_picture(view, say)), twinwin.frame(view, say).convert("RGB"))


def test_a_moves_picture_is_at_most_20_kb_in_twin_win_and_30_kb_in_triovision():
    for renderer, engine, states, most in [
        (twinwin, TWIN_WIN, scenes.twinwin_game(1)[:-1:5], 20_000),
        (triovision, TRIOVISION, scenes.triovision_game(1, seats=6)[:-1:3], 30_000),
    ]:
        assert (
            max(len(renderer.table_picture(engine.view(each, None), catalogue()).draw()) for each in states)
            <= most
        )


@pytest.mark.parametrize(("mode", "seats"), [(Mode.CLASSIC, 6), (Mode.DASHING, 4), (Mode.SOLO, 1)])
def test_whatever_players_do_can_be_drawn(mode, seats):
    random, say = Random(seats), catalogue()
    state = scenes.triovision_start(mode, seats)
    for _ in range(120):
        state = scenes.random_triovision_step(state, random)
        assert len(triovision.table_picture(TRIOVISION.view(state, None), say).draw()) <= 60_000
        if state.ending:
            state = scenes.triovision_start(mode, seats, seed=random.randrange(100))
