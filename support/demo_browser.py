"""The demo's page in Chromium, as a player on a small phone handles it."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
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
def opened(browser, demo):
    with browser.new_page(viewport=PHONE) as page:
        page.goto(demo.read_address())
        expect(button(page, "Goals")).to_be_visible()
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


def run(page, line):
    """The demo runs a line at once if it has an option, and else offers its picker first."""
    box = page.locator("#channel-composer-input")
    with answered(page):
        box.fill(line)
        if ":" not in line:
            page.get_by_role("option", name=line).first.click()
        page.keyboard.press("Enter")


def view_as(page, name):
    with answered(page):
        page.get_by_label("Viewing as").select_option(label=name)


def places(page):
    return page.get_by_label("Channel, thread or DM")


@contextmanager
def answered(page):
    with page.expect_response("**/api/action") as response:
        yield
    assert not response.value.json().get("rejected")
    current = page.request.get(
        page.url.partition("#")[0] + "api/state", headers=response.value.request.headers
    ).json()
    page.wait_for_function(
        "revision => simcordPreview.publishedRevision >= revision && !simcordPreview.pendingAction",
        arg=current["publishedRevision"],
    )
