"""The live table's page in Chromium with no server: the test carries its messages, and moves its clock."""

import json

from bot.web.files import files, index
from bot.words.catalogue import catalogue
from support.live.browser import Phone

_SOCKET = """window.unsent = [];
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() { window.receive = (data) => this.onmessage({ data }); }
  send(text) { unsent.push(text); }
  close() {}
};"""


class Mirror(Phone):
    """Shows what a `RoomClient` is sent, and acts through it."""

    client = None
    _heard = 0

    @classmethod
    async def blank(cls, browser, **device):
        tab = cls(await browser.new_page(**cls.device | {"reduced_motion": "reduce"} | device))
        await tab.page.route("**/*", _serve)
        await tab.page.add_init_script(_SOCKET)
        await tab.page.clock.install(time=0)
        await tab.page.clock.pause_at(60)
        return tab

    async def load(self):
        if self.page.url == "about:blank":
            await self.page.goto(f"http://localhost/#{'x' * 43}")
        else:
            await self.page.reload()
        await self.page.evaluate("document.fonts.load('800 1em Manrope')")

    async def follow(self, client):
        self.client, self._heard = client, 0
        await self.load()
        await self.wait(0)

    async def wait(self, seconds):
        """Exchanges all messages, and then lets that much time pass on the page."""
        while True:
            texts, self._heard = self.client.texts[self._heard :], len(self.client.texts)
            sent = await self.page.evaluate("texts => (texts.forEach(receive), unsent.splice(0))", texts)
            actions = [each for each in sent if "do" in json.loads(each)]
            if not actions:
                break
            for text in actions:
                self.client.send_text(text)
            await self.client.room.wait(0)
        if seconds:
            await self.page.clock.run_for(round(seconds * 1000))

    async def tap(self, point, then=0):
        """Whatever is there, as a finger does."""
        await self.page.touchscreen.tap(**point)
        await self.wait(then)


async def _serve(route):
    name = route.request.url.partition("#")[0].rpartition("/")[2]
    file = files()[name] if name else index(catalogue())
    await route.fulfill(body=file.body, content_type=file.content_type)
