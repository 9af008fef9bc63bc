import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
PATIENCE = 30_000

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture
def demo(start_demo):
    return start_demo("--no-browser")


@pytest.fixture
def page(demo):
    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE) as browser,
    ):
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(demo.read_address())
        yield page


def messages(page):
    return page.get_by_role("log").get_by_role("article")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def wait_for(table, text):
    """False if the random deal has brought a formation first."""
    expect(table).to_contain_text(re.compile(f"{text}|stands!|Rematch"))
    return not re.search("stands!|Rematch", table.inner_text())


def computer_answers_a_turn(table):
    moves = table.get_by_role("button", name=re.compile("→"), disabled=False)
    for actions_left in ("2 actions", "one more action"):
        if not wait_for(table, f"@You to play: {actions_left}"):
            return False
        moves.first.click()
    return wait_for(table, "Computer P2: .*@You to play: 2 actions")


def test_first_visit_plays_both_games_against_the_computer(demo, page, scratch):
    table = messages(page).first
    expect(table.get_by_role("img", name=re.compile("B2: |C1: "))).to_be_in_viewport()
    expect(button(table, "Goals")).to_be_in_viewport()

    button(table, "Goals").click()
    expect(page.get_by_role("img", name="Goals: ")).to_be_in_viewport()
    button(page, "Dismiss message").click()
    expect(messages(page)).to_have_count(1)

    while not computer_answers_a_turn(table):
        table = messages(page).nth(messages(page).count())
        button(page, "Twin Win").click()

    button(page, "Triovision").click()
    expect(page.get_by_role("img", name="Card 12: ")).to_be_in_viewport()
    expect(button(page, "Stop")).to_be_in_viewport()

    button(page, "Stop").click()
    expect(page.get_by_text(re.compile("^in [123] seconds?$"))).to_be_visible()

    page.get_by_text("More", exact=True).click()
    button(page, "End preview session").click()
    status, errors = demo.ending()
    assert status == 0
    assert "Traceback" not in errors
    assert not list(scratch.iterdir())


def test_press_on_a_page_that_is_behind_gets_the_bots_answer(page):
    expect(button(page, "Goals")).to_be_visible()
    page.route("**/api/state", lambda request: request.abort())
    with page.expect_response("**/api/action"):
        button(page, "Close table").click()

    with page.expect_response("**/api/action"):
        button(page, "Swap").click()
    page.unroute("**/api/state")

    expect(messages(page).filter(has_text="Only you can see this")).to_contain_text("over")


def test_command_spelt_out_as_in_the_help_is_run(page):
    box = page.locator("#channel-composer-input")
    expect(button(page, "Goals")).to_be_visible()

    box.fill("/board text:True")
    box.press("Enter")

    expect(messages(page).last).to_contain_text("Goals: ")
    expect(box).to_have_value("")
