"""View to encoded PNG, beside the 2048 and Wordle renderers of `discord-games`. See docs/pictures.md."""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from typing import Any

from PIL import Image

from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.engine import TWIN_WIN
from bot.render.replay import animate
from bot.triovision.pictures import table as triovision
from bot.twinwin.pictures import table as twinwin
from bot.words.catalogue import catalogue
from support import scenes

try:
    from discord_games.twenty_48 import Twenty48
    from discord_games.wordle import Wordle
except ImportError:
    sys.exit("This benchmark needs the discord-games package; docs/pictures.md says how to install it.")

ROUNDS = 11
PER_ROUND = 60
TARGET_RATIO = 4
TARGET_BYTES = {"Twin Win": 20_000, "Triovision": 30_000}

Job = Callable[[], bytes]


@dataclass
class Contender:
    """Every job is another position. The first round only warms the sprite caches."""

    name: str
    jobs: Sequence[Job]
    ms_each: list[float] = field(default_factory=list)
    ms_per_megapixel: list[float] = field(default_factory=list)
    largest: int = 0

    def run(self, round_number: int) -> None:
        jobs = self.jobs[round_number * PER_ROUND :][:PER_ROUND]
        started = time.process_time()
        files = [job() for job in jobs]
        ms = (time.process_time() - started) * 1000
        if round_number:
            pixels = sum(image.width * image.height for image in map(Image.open, map(BytesIO, files)))
            self.ms_each.append(ms / len(jobs))
            self.ms_per_megapixel.append(ms / pixels * 1e6)
            self.largest = max(self.largest, *map(len, files))


def ours(renderer: Any, views: list[Any]) -> list[Job]:
    """Building the alt text is timed too."""
    say = catalogue()
    return [partial(lambda view: renderer.table_picture(view, say).draw(), view) for view in views]


def shuffled(views: list[Any]) -> list[Any]:
    """As with very many tables, whose stacks have left the cache by their next move."""
    return random.sample(views, len(views))


def twinwin_views() -> list[Any]:
    games = [scenes.twinwin_game(seed) for seed in range(30)]
    return [TWIN_WIN.view(state, None) for game in games for state in game[4:-1]]


def triovision_views() -> list[Any]:
    games = [scenes.triovision_game(seed, seats=6) for seed in range(20)]
    return [TRIOVISION.view(state, None) for game in games for state in game[1:-1]]


# The peer's renderers are wrapped to run in a thread; `__wrapped__` is the drawing alone.
def twenty_48_jobs() -> list[Job]:
    game = Twenty48(render_image=True)

    def draw(board: list[list[int]]) -> bytes:
        game.board = board
        return Twenty48.render_image.__wrapped__(game).fp.read()

    tiles = [0, 0, 0, 0, 2, 2, 4, 8, 16, 32, 64, 128]
    return [partial(draw, [random.choices(tiles, k=4) for _ in range(4)]) for _ in range(ROUNDS * PER_ROUND)]


def wordle_jobs() -> list[Job]:
    game = Wordle()

    def draw(guesses: list[Any]) -> bytes:
        game.guesses = guesses
        return Wordle.render_image.__wrapped__(game).read()

    jobs: list[Job] = []
    for _ in range(ROUNDS * PER_ROUND):
        game.guesses = []
        for word in random.sample(game._valid_words, 3):
            game.parse_guess(word)
        jobs.append(partial(draw, game.guesses))
    return jobs


def report_replay() -> None:
    longest = max((scenes.twinwin_game(seed) for seed in range(30)), key=len)
    views = [TWIN_WIN.view(state, None) for state in longest]
    started = time.process_time()
    gif = animate(views, partial(twinwin.frame, say=catalogue()))
    seconds = time.process_time() - started
    print(f"Twin Win replay: {len(views)} frames, {len(gif) / 1e6:.2f} MB, {seconds:.2f} s")


def main() -> int:
    random.seed(1)
    peers = [
        Contender("discord-games 2048", twenty_48_jobs()),
        Contender("discord-games Wordle", wordle_jobs()),
    ]
    games = [
        Contender("Twin Win", ours(twinwin, shuffled(twinwin_views()))),
        Contender("Twin Win, one table", ours(twinwin, twinwin_views())),
        Contender("Triovision", ours(triovision, shuffled(triovision_views()))),
    ]
    for round_number in range(ROUNDS):
        for contender in (*peers, *games):
            contender.run(round_number)

    print("Medians of CPU time")
    print(f"{'':22}{'ms each':>9}{'ms/megapixel':>14}{'largest KB':>12}{'times faster':>14}")
    to_beat = min(statistics.median(peer.ms_per_megapixel) for peer in peers)
    met = True
    for contender in (*peers, *games):
        each, cost = statistics.median(contender.ms_each), statistics.median(contender.ms_per_megapixel)
        ratio = to_beat / cost
        print(f"{contender.name:22}{each:9.2f}{cost:14.2f}{contender.largest / 1000:12.1f}{ratio:14.1f}")
        if contender in games:
            met &= (
                ratio >= TARGET_RATIO and contender.largest <= TARGET_BYTES[contender.name.partition(",")[0]]
            )
    report_replay()
    print(f"{TARGET_RATIO} times faster, in at most 20 and 30 KB: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    sys.exit(main())
