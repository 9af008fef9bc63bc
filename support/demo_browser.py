"""The demo's page in Chromium, as a player on a small phone handles it."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.words.catalogue import catalogue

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
PHONE = {"width": 360, "height": 640}
VIEWERS = ["Fox", "Owl", "Bear", "Hare", "Wolf", "Lynx"]

# In one step, since Playwright's own click watches several frames, which costs more than the bot's answer.
_TAP = """label => {
  const button = [...document.querySelectorAll("button")].findLast((each) => each.textContent.match(label));
  if (!button?.matches(":enabled")) return false;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
  button.click();
  return true;
}"""
_COMPLAINTS = """() => document.body.ariaBusy !== "true" &&
  [...document.querySelectorAll("#demo-mistake:not(:empty), #demo-notice[aria-live=assertive]:not([hidden])")]
    .map((each) => each.textContent)"""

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


def until(page, function, argument=None):
    """The first true result of a script's function. Playwright's own wait would draw frames all the while."""
    return page.evaluate(
        f"""async (argument) => {{
          const deadline = Date.now() + {PATIENCE};
          while (Date.now() < deadline) {{
            const result = ({function})(argument);
            if (result) return result;
            await new Promise((resolve) => setTimeout(resolve, 20));
          }}
          throw new Error(`Waited in vain for ${{argument ?? "the answer"}}`);
        }}""",
        argument,
    )


def messages(page):
    return page.get_by_role("log").get_by_role("article")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(page, name):
    """The last button with that label, or whose label ends with that space or move. Waits for the answer."""
    mark = r"\W*" if re.match("[A-D][1-4]", name) else ""
    with answered(page):
        until(page, _TAP, f"^{mark}{re.escape(name)}$")


def from_menu(page, name):
    menu = page.locator(".session-menu summary")
    menu.click()
    press(page, name)
    menu.click()


def command_bar(page):
    return page.locator("#demo-line")


def run(page, line):
    with answered(page):
        command_bar(page).fill(line)
        page.keyboard.press("Enter")


def view_as(page, name):
    with answered(page):
        page.locator("#viewer-picker").select_option(label=name)


def places(page):
    return page.locator("#demo-place")


@contextmanager
def answered(page):
    """Waits until the page shows the answer to what is done inside, which must not be refused."""
    yield
    assert until(page, _COMPLAINTS) == []
