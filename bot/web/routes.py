"""The live table over HTTP: its files, and its socket."""

import asyncio
import sys
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress

import yarl
from aiohttp import WSMsgType, hdrs, web

from bot.store.shards import Shards
from bot.web import gate
from bot.web.connection import Connection
from bot.web.files import files, index
from bot.web.live_table import LiveTable
from bot.web.messages import MOST_BYTES
from bot.web.page import GOING_AWAY, POLICY
from bot.words.catalogue import LANGUAGES, Catalogue, catalogue

HELLO_SECONDS = 5
SHARDS_HEADER = "Twinvision-Shards"
"""Tells `doctor` which process an address leads to."""
_MOST_UNSENT = 256
_CLOSING_SECONDS = 1


def application(live: LiveTable, public_url: str) -> web.Application:
    url = yarl.URL(public_url)
    headers = _headers(url) | {SHARDS_HEADER: shards_text(live.store.shards)}
    files()

    async def get_file(request: web.Request) -> web.Response:
        name = request.match_info.get("name")
        file = files().get(name) if name else index(_language(request))
        if file is None:
            raise web.HTTPNotFound(headers=headers)
        own = headers | {hdrs.ETAG: file.tag, hdrs.CONTENT_TYPE: file.content_type}
        if request.headers.get(hdrs.IF_NONE_MATCH) == file.tag:
            return web.Response(status=304, headers=own)
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(body=file.compressed, headers=own | {hdrs.CONTENT_ENCODING: "gzip"})
        return web.Response(body=file.body, headers=own)

    async def open_socket(request: web.Request) -> web.WebSocketResponse:
        if request.headers.get(hdrs.ORIGIN) != str(url.origin()):
            raise web.HTTPForbidden(text="This socket is for the page at PUBLIC_URL.")
        if live.open_sockets >= live.most_sockets:
            raise web.HTTPServiceUnavailable(text="The live table has all the connections that it can take.")
        live.open_sockets += 1
        try:
            return await _serve_socket(live, request)
        finally:
            live.open_sockets -= 1

    async def close_sockets(_application: web.Application) -> None:
        live.stop()

    routes = web.Application(client_max_size=MOST_BYTES)
    # Under the address's path too, since only some proxies take that off.
    for prefix in dict.fromkeys([url.raw_path.rstrip("/"), ""]):
        routes.router.add_get(f"{prefix}/", get_file)
        routes.router.add_get(f"{prefix}/socket", open_socket, allow_head=False)
        routes.router.add_get(f"{prefix}/{{name}}", get_file)
    routes.on_shutdown.append(close_sockets)
    return routes


def shards_text(shards: Shards) -> str:
    return f"{','.join(map(str, shards.ids))}/{shards.count}"


def _headers(url: yarl.URL) -> dict[str, str]:
    socket_origin = str(url.origin()).replace("http", "ws", 1)
    return {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
            f"connect-src 'self' {socket_origin}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'; require-trusted-types-for 'script'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding, Accept-Language",
    }


def _language(request: web.Request) -> Catalogue:
    wanted = (each.strip()[:2].lower() for each in request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(","))
    return catalogue(next((each for each in wanted if each in LANGUAGES), None))


async def _serve_socket(live: LiveTable, request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket several times the memory of all the rest.
    # With `autoping`, ping frames would be answered without being counted.
    response = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=MOST_BYTES + 1, timeout=_CLOSING_SECONDS
    )
    await response.prepare(request)
    socket = _QueuedSocket(request, response)
    connection = Connection(live, socket, _language(request))
    unanswered = live.tables.clock.call_later(HELLO_SECONDS, lambda: socket.close(POLICY))
    try:
        async for message in response:
            unanswered.cancel()
            if message.type in (WSMsgType.PING, WSMsgType.PONG):
                if connection.allow_control_frame() and message.type is WSMsgType.PING:
                    with suppress(ConnectionError):
                        await response.pong(message.data)
            elif message.type is not WSMsgType.ERROR:
                is_first = connection.page is None
                await connection.receive(message.data)
                if is_first and connection.page:
                    gate.admit(request.transport)
    finally:
        unanswered.cancel()
        connection.closed()
        await socket.finish()
    return response


def _started_at_once(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """Starts a task eagerly, so that one page's frame does not wait for the others to be built."""
    if sys.version_info >= (3, 12):
        return asyncio.Task(work, loop=asyncio.get_running_loop(), eager_start=True)
    return asyncio.create_task(work)


class _QueuedSocket:
    """A `Socket` that has a task only while it has something to send."""

    def __init__(self, request: web.Request, response: web.WebSocketResponse) -> None:
        self._request = request
        self._response = response
        self._unsent: deque[str] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._closer: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.close(GOING_AWAY)
        elif not self._closer:
            self._unsent.append(text)
            if not self._writer or self._writer.done():
                self._writer = _started_at_once(self._write())

    def close(self, code: int) -> None:
        self._closer = self._closer or asyncio.create_task(self._close(code))

    async def finish(self) -> None:
        self.close(GOING_AWAY)
        assert self._closer
        await self._closer

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent:
                await self._response.send_str(self._unsent.popleft())

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(_CLOSING_SECONDS):
                if self._writer:
                    await self._writer
                await self._response.close(code=code)
        except TimeoutError:  # The client is not reading, so a closing handshake would never be sent.
            if transport := self._request.transport:
                transport.abort()
