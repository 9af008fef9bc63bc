"""The demo's page in Chromium, as a player on a small phone handles it."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.words.catalogue import catalogue

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None
)
"""The shell is the same engine without a browser's windows, and so cheaper."""
_UNWANTED_FEATURES = (
    # Each window would draw its address bar's menus, which costs more than the page under test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # This list replaces Playwright's, so it repeats those that use the network or hold back input.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,DestroyProfileOnBrowserClose"
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    f"--disable-features={_UNWANTED_FEATURES}",
]
PATIENCE = 30_000
PHONE = {"width": 360, "height": 667}
VIEWERS = ["Fox", "Owl", "Bear", "Hare", "Wolf", "Lynx"]

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE) as browser,
    ):
        yield browser


@contextmanager
def opened(browser, demo, language="en"):
    with browser.new_page(viewport=PHONE, locale=language) as page:
        page.goto(demo.read_address())
        expect(button(page, catalogue(language)("button-goals"))).to_be_visible()
        yield page


def messages(page):
    return page.get_by_role("log").get_by_role("article")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(page, name):
    """The last button of that name. Returns once the page shows the answer."""
    with answered(page):
        button(page, name).last.click()


def from_menu(page, name):
    page.get_by_text("More", exact=True).click()
    press(page, name)
    page.get_by_text("More", exact=True).click()


def command_bar(page):
    return page.locator("#demo-line")


def run(page, line):
    with answered(page):
        command_bar(page).fill(line)
        page.keyboard.press("Enter")


def view_as(page, name):
    with answered(page):
        page.get_by_label("Viewing as").select_option(label=name)


def places(page):
    return page.locator("#demo-place")


@contextmanager
def answered(page):
    """Waits until the page shows the answer to what is done inside, which must not be refused."""
    with page.expect_response(_is_to_an_action) as response:
        yield
    assert not any(response.value.json().get(each) for each in ("rejected", "error", "mistake"))
    page.wait_for_function("() => document.body.ariaBusy !== 'true'")


def _is_to_an_action(response):
    return response.url.endswith("/api/action") and response.request.post_data_json["kind"] != "suggest"
