"""Whole games in Chromium against the real program: a phone, a keyboard, and somebody in the chat."""

import re
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.engines.twinwin.state import Deed
from support.alt_text import stacks, way_to
from support.demo_browser import needs_chromium
from support.live.browser import Keyboard, Phone, Tab, chromium
from support.standin import ForkedProgram
from support.triovision.answers import right_answer
from support.wire.live import link_for, live_settings
from support.wire.match import Match
from support.wire.proxy import Proxy
from support.wire.site import open_site
from tests.wire.helpers import assert_spotless

pytestmark = [needs_chromium, pytest.mark.asyncio(loop_scope="module")]
MARKUP = "<img src=x onerror=alert(1)>"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def site():
    """Pages reach it through `site.wire`, which a test can cut."""
    settings = live_settings()
    async with (
        Proxy(settings["PUBLIC_URL"]).listening() as wire,
        open_site(program=ForkedProgram, **settings | {"PUBLIC_URL": wire.url}) as site,
    ):
        site.wire = wire
        yield site
        assert_spotless(site)


@asynccontextmanager
async def tabs_at(browser, match, *kinds, **device):
    """For the match's first people. None of them may see an error, or ask another host for anything."""
    links = [await link_for(person, match.channel) for person in match.people[: len(kinds)]]
    tabs = [await kind.open(browser, link, **device) for kind, link in zip(kinds, links, strict=True)]
    yield tabs
    for tab in tabs:
        assert tab.errors == []
        assert all(url.startswith(match.site.wire.url) for url in tab.requested)
        await tab.page.close()


async def notices_say(tabs, text):
    for tab in tabs:
        await expect(tab["connection"]).to_have_text(text)


async def kill(site, tabs):
    await site.program.kill()
    await notices_say(tabs, re.compile("Reconnecting"))
    await site.program.start()
    await notices_say(tabs, "")


async def drop_connections(site, tabs):
    site.wire.cut()
    await notices_say(tabs, re.compile("Reconnecting"))
    site.wire.mend()
    await notices_say(tabs, "")


async def fill_lobby(match, phone, keyboard):
    await keyboard.press("Join")
    await match.people[2].press((await match.advanced()).message, "Join")
    await expect(phone["seats"].get_by_role("listitem")).to_have_count(3)
    await phone.press("Start")
    await match.in_step(lambda table: table.state)


async def expect_board(tab, board, *, shown=True):
    """Waits until the page shows that board, or with `shown=False` any other."""
    while (stacks(text := await tab.position.text_content()) == board) != shown:
        await expect(tab.position).not_to_have_text(text)


async def test_twin_win_to_a_win_and_a_rematch(site, browser):
    match = await Match(site, names=("Ada", MARKUP, "Cy")).open(pace="relaxed")
    async with tabs_at(browser, match, Phone, Keyboard) as tabs:
        phone, keyboard = tabs
        await fill_lobby(match, phone, keyboard)
        tab_of = dict(zip(match.people, tabs, strict=False))

        async def play(move):
            if tab := tab_of.get(match.on_turn):
                await tab.move(move)
            else:
                await match.on_turn.press(match.message, str(move))

        for number in range(6):
            if number == 1:
                await kill(site, tabs)
            if match.on_turn in tab_of and number in (2, 4):
                # The move is lost with its connection, and the page sends it again.
                site.wire.freeze()
                await play(match.quiet_move)
                await drop_connections(site, tabs)
            else:
                await play(match.quiet_move)
            await match.advanced()
        assert match.count(Deed.MOVED) == 6
        for tab in tabs:
            await expect_board(tab, match.table.state.board)
        assert await phone.out_of_view() == await keyboard.out_of_view() == []
        await expect(phone["seats"]).to_contain_text(MARKUP)
        await expect(phone["holdings"].locator(".goal p")).to_have_text(match.goals(match.people[0]))

        goal = match.table.state.players[match.table.seat_of(match.people[0].id)].goals[0]
        while not match.table.closing:
            state = match.table.state
            if not state.pause:
                await play(way_to(goal, state.board)[0])
            elif goal in [each.goal for each in formations(state.board)]:
                await phone.press("Claim")
            elif (person := match.person_at(state.pause.waiting_for[0])) in tab_of:
                await tab_of[person].press("Not mine")
            else:
                await person.press(match.message, "Not mine")
            await match.advanced()

        for tab in tabs:
            await expect(tab["status"]).to_contain_text("wins")
            await expect(tab["holdings"].locator(".goal")).to_have_count(6)
            await expect_board(tab, match.table.state.board)
        await keyboard.press("Rematch")
        await expect(phone.button("Join")).to_be_enabled()


async def test_triovision_to_the_last_card(site, browser):
    match = await Match(site, names=("Ada", "Bo", "Cy")).open("triovision start", cards=7)
    async with tabs_at(browser, match, Phone, Keyboard) as tabs:
        await fill_lobby(match, *tabs)
        for tab in tabs:
            await expect(tab.button("Dead end")).to_be_visible()
        assert await tabs[0].out_of_view() == await tabs[1].out_of_view() == []

        for number in range(7):
            if trouble := {1: kill, 4: drop_connections}.get(number):
                await trouble(site, tabs)
            if number % 3 == 2:
                await match.answer_rightly(match.people[2])
            else:
                tab, call = tabs[number % 3], right_answer(match.table.state)
                if call.dead_end:
                    await tab.press("Dead end")
                await tab.press(f"Card {call.card}")
                for move in call.moves:
                    await tab.move(move)
            await match.in_step(lambda table, won=number + 1: sum(scores(table)) == won)
            for tab in tabs:
                await expect(tab["seats"].locator("b")).to_have_text(list(map(str, scores(match.table))))

        assert (scores(match.table), bool(match.table.closing)) == ([3, 2, 2], True)
        for tab in tabs:
            await expect(tab["status"]).to_contain_text("Ada wins")


def scores(table):
    return [player.won for player in table.state.players]


async def test_own_move_shows_at_once_and_is_put_back_if_it_is_refused(site, browser):
    match = await Match(site).start(pace="relaxed")
    match.people.sort(key=lambda person: person is not match.on_turn)
    async with tabs_at(browser, match, Phone) as (phone,):
        await expect_board(phone, match.table.state.board)
        site.wire.freeze()
        await phone.move(match.quiet_move)
        await expect_board(phone, match.table.state.board, shown=False)

        await match.swap()
        await match.advanced()
        site.wire.mend()

        await expect(phone["refusal"]).to_contain_text("cost you nothing")
        await expect_board(phone, match.table.state.board)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_targets_are_marked_and_pieces_glide_unless_motion_is_reduced(site, browser, motion):
    match = await Match(site).start(pace="relaxed")
    match.people.sort(key=lambda person: person is not match.on_turn)
    async with tabs_at(browser, match, Keyboard, reduced_motion=motion) as (tab,):
        move = match.quiet_move
        legal = legal_moves(match.table.state.board)
        targets = {each.target for each in legal if each.source == move.source}
        await expect(tab.button(move.source)).to_have_class(re.compile("source"))
        await tab.page.evaluate(COUNT_GLIDES)
        await tab.press(move.source)
        marked = tab["board"].get_by_role("button", name="can move here")
        await expect(marked).to_have_count(len(targets))
        assert set(await marked.evaluate_all(NAMES)) == targets
        await tab.press(move.target)

        await expect_board(tab, move_top(match.table.state.board, move))
        assert bool(await tab.page.evaluate("window.glides")) == (motion != "reduce")


COUNT_GLIDES = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    window.glides = true;
    return animate.apply(this, given);
  };
}"""
NAMES = "spaces => spaces.map(each => each.dataset.name)"


async def test_dashing_fits_a_phone_and_a_reload_keeps_the_seat_and_the_silence(site, browser):
    match = await Match(site).open("triovision start", mode="dashing")
    await match.people[1].press(match.message, "Join")
    await match.people[0].press((await match.advanced()).message, "Start")
    await match.advanced()
    async with tabs_at(browser, match, Phone) as (phone,):
        await phone.press("Sound")
        await phone.page.reload()

        await expect(phone.button("Stop")).to_be_visible()
        await expect(phone.button("Sound")).to_have_attribute("aria-pressed", "false")
        await expect(phone.page).to_have_url(re.compile("^[^#]*#.{8}$"))
        await expect(phone.page.locator(".hand:first-child .card")).to_have_count(
            len(match.table.state.cards) // 2
        )
        assert await phone.out_of_view("#board, #status, #actions, .hand:first-child .card") == []


async def test_a_right_click_while_dragging_puts_the_piece_back(site, browser):
    match = await Match(site).start(pace="relaxed")
    match.people.sort(key=lambda person: person is not match.on_turn)
    async with tabs_at(browser, match, Tab) as (tab,):
        move, mouse = match.quiet_move, tab.page.mouse
        await expect(tab.button(move.source)).to_have_class(re.compile("source"))
        for order in (["right", "left"], ["left", "right"]):
            await mouse.move(**await tab.middle(move.source))
            await mouse.down()
            await mouse.move(**await tab.middle(move.target), steps=4)
            await expect(tab.button(move.source)).to_have_attribute("aria-pressed", "true")

            await mouse.down(button="right")
            for button in order:
                await mouse.up(button=button)

            await expect(tab["board"].locator("[aria-pressed]")).to_have_count(0)
            await expect_board(tab, match.table.state.board)
        await tab.move(move)
        assert (await match.advanced()).count() == 1
