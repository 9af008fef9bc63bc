"""The real program's live table, as a page without a browser reaches it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress

import aiohttp
import yarl

from support.live.client import Client
from support.wire.match import told
from support.wire.site import PATIENCE_SECONDS, free_port


def live_settings(port=None):
    port = port or free_port()
    return {"PUBLIC_URL": f"http://127.0.0.1:{port}", "WEB_PORT": port}


def link_on(message):
    (link,) = (button.url for button in message.buttons if button.url)
    return link


async def link_for(person, channel):
    return link_on(await told(person.command(channel, "live")))


class WireClient(Client):
    def __init__(self, link, socket, session=None):
        super().__init__(link, session)
        self.socket = socket
        self._heard = asyncio.Event()

    def send_text(self, text):
        self._sending = asyncio.ensure_future(self._send(text))

    async def _send(self, text):
        with suppress(ConnectionError):  # A pong may cross the server's closing of the socket.
            await self.socket.send_str(text)

    async def listen(self):
        async for message in self.socket:
            self.heard_at = time.perf_counter()
            self.hear(message.data)
            self._heard.set()
        self.closed = self.socket.close_code
        self._heard.set()

    async def do(self, action):
        """Its refusal, or `None`."""
        sent = self.begin(action)
        await self.until(lambda: sent in self.answers)
        return self.answers[sent]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._heard.clear()
                await self._heard.wait()


@asynccontextmanager
async def connected(link, session=None, http=None):
    """Once it has its first frame, or has been turned away."""
    if http is None:
        async with aiohttp.ClientSession() as http, connected(link, session, http) as client:
            yield client
        return
    address = yarl.URL(link).with_fragment(None)
    async with http.ws_connect(address / "socket", origin=str(address.origin())) as socket:
        client = WireClient(link, socket, session)
        await socket.send_str(json.dumps(client.hello))
        listening = asyncio.create_task(client.listen())
        try:
            await client.until(lambda: client.frame or client.closed)
            yield client
        finally:
            listening.cancel()
