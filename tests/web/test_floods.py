"""No connection or person can take more than a small share of the process."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.config import Settings
from bot.hosting.listening import live_server
from bot.web import gate
from bot.web.live_table import MESSAGES_AT_ONCE
from bot.web.page import POLICY
from support.wire.live import connected
from support.wire.site import free_port
from tests.marks import on_sqlite

pytestmark = on_sqlite


@asynccontextmanager
async def serving(room):
    port = free_port()
    room.passes.address = f"http://127.0.0.1:{port}"
    async with live_server(room.live, Settings(public_url=room.passes.address, web_port=port)):
        yield port


async def rest_of(reader):
    try:
        return await asyncio.wait_for(reader.read(), 10)
    except ConnectionError:
        return b""


async def test_ping_frames_close_a_socket_without_a_link_and_count_as_messages_with_one(room):
    async with serving(room), aiohttp.ClientSession() as http:
        address = room.passes.address
        async with http.ws_connect(f"{address}/socket", origin=address, autoping=False) as socket:
            await socket.ping()
            assert (await socket.receive(10)).data == POLICY

        async with connected(await room.link(1, await room.twin_win()), http=http) as page:
            await page.socket.ping()
            assert await page.do("claim")
            for _ in range(MESSAGES_AT_ONCE):
                await page.socket.ping()
            await page.until(lambda: page.closed)
            assert page.closed == POLICY


async def test_silent_connections_make_room_for_others_and_a_page_is_never_dropped(room, monkeypatch):
    monkeypatch.setattr(gate, "MOST_UNKNOWN", 4)
    monkeypatch.setattr(gate, "CROWDED_SECONDS", 0.1)
    monkeypatch.setattr(gate, "UNKNOWN_SECONDS", 2)
    async with serving(room) as port, connected(await room.link(1, await room.twin_win())) as page:
        assert await page.do("claim")  # The first frame comes before the gate has admitted the page.
        silent = [await asyncio.open_connection("127.0.0.1", port) for _ in range(12)]

        async with aiohttp.request("GET", room.passes.address) as response:
            assert response.status == 200
        assert sum(not (reader.at_eof() or reader.exception()) for reader, _ in silent) <= 4

        for reader, writer in silent:
            assert await rest_of(reader) == b""
            writer.close()
        assert await page.do("claim")


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 20,
        b"GET /none HTTP/1.1\r\nHost: x\r\n\r\n" * 20,
        b"GET / x\r\n\r\n",
    ],
)
async def test_a_connection_gets_one_answer_and_a_malformed_request_no_line_in_the_log(room, caplog, sent):
    async with serving(room) as port:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(sent)

        assert len(re.findall(rb"HTTP/1.[01] \d", await rest_of(reader))) == 1
        writer.close()
    assert caplog.messages == []


async def test_all_the_pages_of_a_person_share_one_allowance(room):
    table = await room.twin_win()
    first, second, other = [await room.page(user_id, table) for user_id in (7, 7, 8)]

    for page in (first, second, other):
        for _ in range(MESSAGES_AT_ONCE * 2 // 3):
            page.send(away=False)
        await room.wait(0)

    assert [page.closed for page in (first, second, other)] == [None, POLICY, None]


async def test_a_watchers_toggles_and_refused_actions_build_no_frame_for_the_others(room, monkeypatch):
    table = await room.twin_win()
    _, watcher = await room.page(1, table), await room.page(7, table)
    player, shown = room.live._pages()[0], []
    monkeypatch.setattr(player, "show", lambda frame: shown.append(frame))

    for away in (True, False) * 5:
        watcher.send(away=away)
        assert await watcher.do("claim")
    await room.page(8, table)

    assert shown == []


async def test_a_players_toggles_reach_the_others_at_a_bounded_rate_and_the_last_one_holds(room):
    table = await room.twin_win()
    player, watcher = await room.page(1, table), await room.page(7, table)
    heard = len(watcher.texts)

    for away in (True, False) * 18 + (True,):
        player.send(away=away)
        await room.wait(0)

    assert len(watcher.texts) - heard <= 12
    await room.wait(3)
    assert watcher.frame["live"] == []
