"""Redraws the two pictures in the README: `python -m benchmarks.readme_pictures`."""

from pathlib import Path

from bot.catalogue import catalogue
from bot.engines.pieces import Colour
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.board import Goal, Shape
from bot.engines.twinwin.engine import TWIN_WIN
from bot.render import triovision, twinwin
from tests.render.scenes import triovision_game, twinwin_game

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def main() -> None:
    say = catalogue()
    views = (TWIN_WIN.view(state, None) for seed in range(200) for state in twinwin_game(seed))
    new_tree = next(
        view
        for view in views
        if view.pause
        and view.pause.goal == Goal(Colour.RED, Shape.TREE)
        and len(view.last_turn) == 2
        and max(map(len, view.board)) <= 4
    )
    just_won = triovision_game(2, seats=4)[20]
    for picture in (
        twinwin.table_picture(new_tree, say),
        triovision.table_picture(TRIOVISION.view(just_won, None), say),
    ):
        (IMAGES / picture.name).write_bytes(picture.draw())


if __name__ == "__main__":
    main()
