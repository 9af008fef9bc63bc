"""What the process that `ForkedProgram` forks does once, so that no start has to."""

import gc

from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.engine import TWIN_WIN
from bot.triovision.pictures import table as triovision
from bot.twinwin.pictures import goals
from bot.twinwin.pictures import table as twinwin
from bot.words.catalogue import catalogue, load_all
from support import scenes


def _fill_picture_caches():
    """Drawing each card and piece for the first time is half of a short run's work."""
    say = catalogue()
    for goal in GOALS:
        goals.goals_picture((goal,), say).draw()
        goals.goals_strip((goal,), say).draw()
    for state in (*map(scenes.twinwin_start, range(4)), *scenes.twinwin_game(1)[:12], scenes.twinwin_won()):
        twinwin.frame(TWIN_WIN.view(state, None), say)
    for seed in range(8):
        triovision.frame(TRIOVISION.view(scenes.triovision_start(seed=seed), None), say)


load_all()
_fill_picture_caches()
gc.freeze()
