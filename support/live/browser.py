"""The live table's page in Chromium, handled by its accessible names alone."""

import re
import time
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from support.demo_browser import CHROMIUM, OFFLINE, PATIENCE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_REST_SECONDS = 0.2


@asynccontextmanager
async def chromium():
    expect.set_options(timeout=PATIENCE)
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE) as browser,
    ):
        yield browser


class Tab:
    """Somebody with a browser of their own. `errors` has what the page threw or its policy blocked."""

    device = DESKTOP

    def __init__(self, page):
        self.page = page
        self.errors, self.requested = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.on("request", lambda request: self.requested.append(request.url))

    @classmethod
    async def open(cls, browser, link, **device):
        tab = cls(await browser.new_page(**cls.device | device))
        await tab.page.goto(link)
        await expect(tab.page.get_by_role("main")).to_be_visible()
        return tab

    def _note(self, message):
        address = message.location["url"]
        # Chromium asks for the icon again at moments of its own, also while a test has the server down.
        is_cut_off = "net::ERR_" in message.text and address.endswith("/icon.svg")
        if message.type == "error" and not is_cut_off and "WebSocket connection" not in message.text:
            self.errors.append(f"{message.text} at {address}")

    def button(self, name):
        """`A1` finds a space, and `Card 7` a card."""
        return self.page.get_by_role("button", name=re.compile(rf"^{name}($|:)"))

    @property
    def position(self):
        return self.page.get_by_label("Position", exact=True)

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    async def press(self, name):
        await self.button(name).click()

    async def move(self, move):
        await expect(self.button(move.source)).to_have_class(re.compile("source"))
        await self.press(move.source)
        await self.press(move.target)

    async def middle(self, name):
        box = await self.button(name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def out_of_view(self, selector="#board, #status, #news, .goal, button:not(dialog *)"):
        """What would have to be scrolled to."""
        return await self.page.evaluate(
            """selector => {
              const root = document.documentElement;
              const hidden = [...document.querySelectorAll(selector)].filter(element => {
                const box = element.getBoundingClientRect();
                const clip = (element.closest("#holdings") ?? root).getBoundingClientRect();
                const right = Math.min(innerWidth, clip.right), bottom = Math.min(innerHeight, clip.bottom);
                return box.left < -1 || box.top < -1 || box.right > right + 1 || box.bottom > bottom + 1;
              });
              const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
              return [...(scrolls ? ["the page"] : []), ...hidden.map(each => each.outerHTML.slice(0, 80))];
            }""",
            selector,
        )


class Phone(Tab):
    """Has only a finger, with which it taps and drags by turns."""

    device = PHONE
    _drags = False

    async def press(self, name):
        await self.button(name).tap()

    async def move(self, move):
        self._drags = not self._drags
        if not self._drags:
            return await super().move(move)
        await expect(self.button(move.source)).to_have_class(re.compile("source"))
        start, end = await self.middle(move.source), await self.middle(move.target)
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in start}
        touch = await self.page.context.new_cdp_session(self.page)
        # The finger rests before it lifts, or Chromium sees a flick and takes the next tap to stop it.
        began = time.time() - _REST_SECONDS
        for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
            at = time.time() if kind == "End" else began
            await touch.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, "timestamp": at}
            )
        return await touch.detach()


class Keyboard(Tab):
    """Has only keys: it types the name of a space or a card, and tabs to anything else."""

    async def press(self, name):
        button, keys = self.button(name), self.page.keyboard
        await expect(button).to_be_enabled()
        if typed := re.fullmatch(r"([A-D][1-4])|Card (\d+)", name):
            await keys.type((typed[1] or typed[2]).lower())
        else:
            for _ in range(20):
                if await button.evaluate("element => element === document.activeElement"):
                    break
                await keys.press("Tab")
        await expect(button).to_be_focused()
        await keys.press("Enter")
