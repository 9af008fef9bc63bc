from functools import partial
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.engine import TWIN_WIN
from bot.render.canvas import blank
from bot.render.replay import FRAME_MS, LAST_FRAME_MS, MOST_FRAMES, animate
from bot.triovision.pictures import table as triovision
from bot.twinwin.pictures import table as twinwin
from bot.words.catalogue import catalogue
from support import scenes
from tests.render.reading import same

twinwin_frame = partial(twinwin.frame, say=catalogue())
triovision_frame = partial(triovision.frame, say=catalogue())


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def test_each_frame_shows_its_view_and_the_taller_last_one_is_held():
    states = [
        *scenes.twinwin_game(1)[:5],
        scenes.twinwin_start(),
        scenes.twinwin_start(),
        scenes.twinwin_won(),
    ]
    views = [TWIN_WIN.view(state, None) for state in states]
    gif = animate(views, twinwin_frame)
    for shown, view in zip(frames(gif), views, strict=True):
        drawn = twinwin_frame(view).convert("RGB")
        assert same(shown.crop((0, 0, *drawn.size)), drawn)
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]
    assert durations == [FRAME_MS] * 7 + [LAST_FRAME_MS]


def test_the_longest_twin_win_game_fits_with_every_frame():
    game = next(game for game in map(scenes.twinwin_game, range(30)) if game[-1].turns_played == 100)
    gif = animate([TWIN_WIN.view(state, None) for state in game], twinwin_frame)
    assert len(gif) < 8_000_000
    assert Image.open(BytesIO(gif)).n_frames == len(game) > 200


def test_a_game_too_large_for_the_limit_is_thinned_out_and_keeps_both_ends():
    views = [TRIOVISION.view(state, None) for state in scenes.triovision_game(1)]
    gif = animate(views, triovision_frame, limit=300_000)
    shown = frames(gif)
    assert len(gif) <= 300_000
    assert 2 < len(shown) < len(views)
    assert same(shown[0], triovision_frame(views[0]).convert("RGB"))
    assert same(shown[-1], triovision_frame(views[-1]).convert("RGB"))


def test_an_endless_game_is_cut_to_a_watchable_length():
    assert Image.open(BytesIO(animate(range(100_000), lambda _: blank(4)))).n_frames == MOST_FRAMES


def test_a_single_view_is_a_still():
    assert len(frames(animate([0], lambda _: blank(4)))) == 1


def test_impossible_replays_are_refused_with_the_reason():
    with pytest.raises(ValueError, match="at least one view"):
        animate([], twinwin_frame)
    with pytest.raises(ValueError, match="fit in 100 bytes"):
        animate(range(9), lambda _: blank(4), limit=100)
