"""The page on a small phone: all that matters is in view, and a tap does what its player saw."""

import json
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.config import parse_database_url
from bot.engines.triovision.state import Mode, Options
from bot.engines.twinwin import state as twinwin
from bot.paths import ASSETS
from bot.store.database.connection import Database
from bot.web.frames import patch
from bot.words.catalogue import LANGUAGES
from support import live
from support.alt_text import way_to
from support.databases import migrated_sqlite
from support.demo_browser import needs_chromium
from support.live.browser import chromium
from support.live.mirror import Mirror
from support.live.room import LiveRoom, quiet_move
from support.live.screens import Screens
from support.triovision.answers import right_answer

pytestmark = [needs_chromium, pytest.mark.asyncio(loop_scope="module")]

SIZES = [{"width": 360, "height": 640}, {"width": 667, "height": 360}]
LONGEST_LANGUAGE = max(
    LANGUAGES, key=lambda each: len((ASSETS / "locales" / each / "live.ftl").read_text(encoding="utf-8"))
)
FAULTS = (Path(live.__file__).parent / "in_view.js").read_text(encoding="utf-8")
DOUBLE_TAP = 0.4
"""A slow one, so that the answer to the first tap has come."""
A_LOOK = 0.5


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def phone():
    async with chromium() as browser:
        yield (phone := await Mirror.blank(browser))
        assert phone.errors == []


@pytest_asyncio.fixture(loop_scope="module")
async def room(tmp_path, without_threads):
    (path := tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
    database = Database(parse_database_url(f"sqlite:///{path}"))
    async with LiveRoom(database) as room:
        yield room
    await database.close()


@pytest.mark.parametrize("game", ["twinwin", "triovision"])
async def test_every_screen_shows_its_controls_and_what_to_do_both_ways_up(room, phone, game):
    screens = Screens(room, LONGEST_LANGUAGE)
    await getattr(screens, game)()
    await phone.load()
    frame, faults = {}, []
    for size in SIZES:
        await phone.page.set_viewport_size(size)
        shown = []
        for screen in screens.shown:
            message = {"words": screens.words, "frame": patch(frame, screen.frame), "now": room.clock.now()}
            shown.append(screen._asdict() | {"message": json.dumps(message)})
            frame = screen.frame
        faults += [f"{size['width']} px: {each}" for each in await phone.page.evaluate(FAULTS, shown)]
    await phone.page.set_viewport_size(SIZES[0])
    assert not faults, "\n".join(faults)


async def double_tap(phone, name):
    point = await phone.middle(name)
    await phone.tap(point, then=DOUBLE_TAP)
    await phone.tap(point, then=A_LOOK)


async def test_double_tap_swaps_once_but_two_quick_moves_both_count(room, phone):
    table = await room.twin_win()
    await phone.follow(await room.page(table.people[table.state.turn], table))
    swap = await phone.page.locator(".goal button").first.get_attribute("aria-label")

    await double_tap(phone, swap)
    assert (await room.load(table)).state.actions_left == 1

    other = table.people[1 - table.state.turn]
    for user_id in (table.people[table.state.turn], other, other):
        await room.act(user_id, table, twinwin.Swap(0))
    await phone.wait(0)
    for _ in range(2):
        for space in quiet_move(await room.load(table)).split()[1:]:
            await phone.tap(await phone.middle(space))
    assert (await room.load(table)).state.turns_played == 3


async def test_double_tap_on_claim_or_rematch_does_nothing_more(room, phone):
    table = await room.rig(await room.twin_win(), turn=0)
    while not table.state.pause:
        goal = table.state.players[1].goals[0]
        await room.act(1, table, way_to(goal, table.state.board)[0])
        table = await room.load(table)
        table = table if table.state.pause else await room.rig(table, turn=0, actions_left=2)
    await phone.follow(page := await room.page(2, table))

    await double_tap(phone, "Claim")
    assert page.frame["phase"] == "ended"

    await double_tap(phone, "Rematch")
    assert (page.frame["phase"], page.frame["me"]) == ("lobby", 0)
    await double_tap(phone, "Add computer")
    assert len(page.frame["seats"]) == 2


async def test_tap_meant_for_rematch_does_not_decline_one_that_has_just_come(room, phone):
    table = await room.twin_win()
    one, two = await room.pages(table)
    await two.do("resign")
    await phone.follow(one)
    await two.do("rematch")
    await phone.wait(DOUBLE_TAP)

    await phone.tap(await phone.middle("Decline"), then=A_LOOK)
    await expect(phone["status"]).to_contain_text("player 2 asks for a rematch")

    await phone.tap(await phone.middle("Join"))
    assert one.frame["phase"] == "playing"


async def test_second_tap_does_not_reach_through_a_dialog(room, phone):
    await phone.follow(page := await room.page(1, await room.twin_win()))
    await phone.tap(await phone.middle("Resign"), then=DOUBLE_TAP)
    confirm = await phone.page.locator("#answers [data-do=resign]").bounding_box()
    point = {axis: confirm[axis] + 10 for axis in "xy"}

    await phone.tap(point, then=A_LOOK)
    assert page.frame["phase"] == "playing"
    await phone.tap(point)
    assert page.frame["phase"] == "ended"


async def test_solo_counts_up_and_takes_one_hint_but_no_card_that_has_just_been_dealt(room, phone):
    table = await room.open("triovision", Options(Mode.SOLO, cards=20), start_at_once=True)
    await phone.follow(page := await room.page(1, table))

    await double_tap(phone, "Hint")
    assert (await room.load(table)).state.players[0].hints == 1

    await room.wait(5)
    call = right_answer(table.state)
    spaces = [space for move in call.moves for space in (move.source, move.target)]
    for name in (*["Dead end"] * call.dead_end, f"Card {call.card}", *spaces, f"Card {call.card}"):
        await phone.tap(await phone.middle(name))
    assert (page.frame["seats"][0]["score"], page.frame["moving"]) == (1, False)

    await phone.wait(2.2)
    await expect(phone["clock"]).to_have_text("0:07")
