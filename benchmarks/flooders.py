"""Floods of the live table's port. Each runs in a process of its own, on loopback, for a set time."""

import asyncio
import base64
import json
import os
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import yarl

from bot.hosting.listening import allow_open_files

SILENT_CONNECTIONS = 1200
TOGGLES_A_SECOND = 15
_TEXT, _PING = 0x81, 0x89

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]
Flood = Callable[[yarl.URL, Sequence[str]], Awaitable[None]]


def _frame(kind: int, payload: bytes = b"") -> bytes:
    """A client's frame of under 126 bytes, with a mask of zeros."""
    return bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def _message(**fields: object) -> bytes:
    return _frame(_TEXT, json.dumps(fields, separators=(",", ":")).encode())


async def _open_socket(address: yarl.URL) -> Streams:
    reader, writer = await asyncio.open_connection(address.host, address.port)
    key = base64.b64encode(os.urandom(16)).decode()
    writer.write(
        f"GET /socket HTTP/1.1\r\nHost: {address.host}\r\nOrigin: {address.origin()}\r\n"
        "Upgrade: websocket\r\nConnection: upgrade\r\n"
        f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    await reader.readuntil(b"\r\n\r\n")
    return reader, writer


async def _discard(reader: asyncio.StreamReader) -> None:
    with suppress(OSError):
        while await reader.read(1 << 16):
            pass


async def pings(address: yarl.URL, links: Sequence[str]) -> None:
    """One socket with no link, which comes back whenever it is closed."""
    burst = _frame(_PING) * 10_000
    while True:
        with suppress(OSError, EOFError):
            reader, writer = await _open_socket(address)
            reading = asyncio.create_task(_discard(reader))
            while not reading.done():
                writer.write(burst)
                await writer.drain()
                await asyncio.sleep(0)
            writer.transport.abort()


async def silence(address: yarl.URL, links: Sequence[str]) -> None:
    """Connections that send nothing, each of which comes back when it is closed."""

    async def keep_one_open() -> None:
        while True:
            with suppress(OSError):
                reader, writer = await asyncio.open_connection(address.host, address.port)
                await _discard(reader)
                writer.close()

    await asyncio.gather(*(keep_one_open() for _ in range(SILENT_CONNECTIONS)))


async def toggles(address: yarl.URL, links: Sequence[str]) -> None:
    """A watcher for each link, who hides and shows the page just slowly enough to be let stay."""

    async def watch(link: str) -> None:
        hello, away = {"session": secrets.token_urlsafe(32), "link": link.partition("#")[2]}, False
        while True:
            with suppress(OSError, EOFError):
                reader, writer = await _open_socket(address)
                writer.write(_message(**hello))
                reading = asyncio.create_task(_discard(reader))
                while not reading.done():
                    await asyncio.sleep(1 / TOGGLES_A_SECOND)
                    writer.write(_message(away=(away := not away)))
                writer.close()

    await asyncio.gather(*map(watch, links))


def run(flood: Flood, address: str, links: Sequence[str], seconds: float) -> None:
    async def for_a_time() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(flood(yarl.URL(address), links), seconds)

    allow_open_files(2 * SILENT_CONNECTIONS)
    asyncio.run(for_a_time())
