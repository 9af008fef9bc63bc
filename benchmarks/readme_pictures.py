"""Redraws the pictures in the README: `python -m benchmarks.readme_pictures`. It needs Chromium."""

import argparse
import asyncio
import io
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.crowd import TwinWinTable
from bot.engines.pieces import Colour
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin.board import Goal, Shape
from bot.engines.twinwin.engine import TWIN_WIN
from bot.triovision.pictures import table as triovision
from bot.twinwin.pictures import table as twinwin
from bot.words.catalogue import catalogue
from support.live.browser import Phone, chromium
from support.scenes import triovision_game, twinwin_game
from support.wire.live import link_for, live_settings
from support.wire.match import Match
from support.wire.site import open_site

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def draw_boards() -> None:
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


async def photograph_pages() -> None:
    """Twin Win on a phone with a pyramid picked up, and Triovision on a desktop with a card named."""
    async with open_site(**live_settings()) as site, chromium() as browser:
        twin_win = await Match(site).start()
        table = TwinWinTable(twin_win.people, twin_win.message)
        for _ in range(14):
            await table.press()
            await twin_win.advanced()
        phone = await Phone.open(
            browser, await link_for(twin_win.on_turn, twin_win.channel), device_scale_factor=2
        )
        await phone.press(table.next_move()[1].source)

        race = await Match(site, names=("Ada", "Bo", "Cy")).open("triovision start")
        for person in race.people[1:]:
            await person.press(race.message, "Join")
            await race.advanced()
        await race.people[0].press(race.message, "Start")
        for person in (*race.people[:2], race.people[0]):
            await race.advanced()
            await race.answer_rightly(person)
        desktop = await Phone.open(
            browser,
            await link_for(race.people[0], race.channel),
            viewport={"width": 1040, "height": 640},
            is_mobile=False,
            device_scale_factor=2,
        )
        await desktop.press("Card 7")
        for name, tab in [("live-phone.png", phone), ("live-desktop.png", desktop)]:
            await save(tab, name)


async def save(tab: Any, name: str) -> None:
    await asyncio.sleep(0.7)  # Until nothing moves.
    shot = Image.open(io.BytesIO(await tab.page.screenshot())).convert("RGB")
    shot.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    draw_boards()
    asyncio.run(photograph_pages())
