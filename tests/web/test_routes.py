"""The live table over real HTTP, on loopback."""

import asyncio
import gzip
import re
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
from aiohttp.test_utils import TestServer

from bot.web.files import files, index
from bot.web.messages import MOST_BYTES
from bot.web.page import POLICY
from bot.web.routes import HELLO_SECONDS, application
from bot.words.catalogue import catalogue
from support.wire.live import connected
from support.wire.site import free_port
from tests.marks import on_sqlite

pytestmark = on_sqlite


@asynccontextmanager
async def serving(room, path=""):
    port = free_port()
    room.passes.address = f"http://127.0.0.1:{port}{path}"
    async with (
        TestServer(application(room.live, room.passes.address), port=port),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        yield http


@pytest.fixture
async def http(room):
    async with serving(room) as http:
        yield http


async def test_page_allows_nothing_inline_or_foreign_and_speaks_the_browsers_language(http):
    page = await http.get("/", headers={"Accept-Language": "ja, de-CH;q=0.9, en;q=0.8"})
    policy = page.headers["Content-Security-Policy"]
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}

    assert sources == {"'none'", "'self'", "'script'", f"ws://127.0.0.1:{page.url.port}"}
    assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert '<html lang="de">' in await page.text()


async def test_files_come_compressed_and_only_once(http):
    first = await http.get("/main.js", auto_decompress=False)
    plain = await http.get("/main.js", headers={"Accept-Encoding": "identity"})
    again = await http.get("/main.js", headers={"If-None-Match": first.headers["ETag"]})
    assert gzip.decompress(await first.read()) == await plain.read()
    assert (first.content_type, again.status) == ("text/javascript", 304)


async def test_whole_page_is_under_60_kb_without_its_font(room):
    others = [file for name, file in files().items() if name != "font.ttf"]
    assert sum(len(file.compressed) for file in [index(catalogue()), *others]) < 60_000


async def test_styles_use_no_nesting_and_have_the_prefix_that_safari_needs(room):
    for styles in (file.body.decode() for name, file in files().items() if name.endswith(".css")):
        assert not re.search(r"&|;[^{}]*\{", styles)
        assert styles.count("-webkit-user-select:") == styles.count(" user-select:")


async def test_nothing_else_can_be_fetched(http):
    for path in ["/index.html", "/..%2F..%2Fpyproject.toml", "/locales/en/live.ftl", "/metrics", "/%00"]:
        assert (await http.get(path)).status == 404


async def test_address_with_a_path_works_whether_or_not_the_proxy_takes_it_off(room):
    async with serving(room, "/games/one") as http:
        assert [(await http.get(path)).status for path in ("/games/one/", "/", "/games/one/main.js")] == [
            200
        ] * 3
        async with connected(await room.link(1, await room.twin_win())) as page:
            assert page.frame["me"] == 0


@pytest.mark.parametrize("origin", [None, "null", "https://elsewhere.example", "http://127.0.0.1"])
async def test_socket_is_only_for_our_own_page(http, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/socket", origin=origin)


async def test_sockets_beyond_the_limit_are_refused_until_the_silent_ones_are_closed(room, http):
    def open_socket():
        return http.ws_connect("/socket", origin=room.passes.address)

    async with AsyncExitStack() as stack:
        silent = [await stack.enter_async_context(open_socket()) for _ in range(room.live.most_sockets)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await open_socket()
        await room.wait(HELLO_SECONDS)
        assert [(await each.receive(10)).data for each in silent] == [POLICY] * len(silent)

    async with asyncio.timeout(10):
        while room.live.open_sockets:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    async with connected(await room.link(1, await room.twin_win())) as page:
        assert page.frame


@pytest.mark.parametrize(("size", "closed"), [(MOST_BYTES, None), (MOST_BYTES + 1, 1009)])
async def test_message_may_be_as_long_as_the_limit_and_no_longer(room, http, size, closed):
    async with connected(await room.link(1, await room.twin_win())) as page:
        page.send_text('{"away": true}'.ljust(size))
        await page.until(lambda: page.closed or not page.frame["live"])
        assert page.closed == closed
