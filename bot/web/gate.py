"""Limits the number and the speed of connections to a port, which aiohttp does not.

A connection is *unknown* until its page has been admitted. All unknown ones share one allowance of bytes,
so a flood slows the loading of pages, and never a game.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.web.allowance import Allowance

MOST_UNKNOWN = 512
UNKNOWN_SECONDS = 20
"""How long a connection may stay unknown before it is dropped."""
CROWDED_SECONDS = 2
"""How long it may stay unknown before it is dropped to make room for another."""

_SHARED_BYTES = (500_000, 64_000)
_OWN_BYTES = (12_000, 24_000)
"""These two are allowances: bytes a second, and bytes at once."""
_ACCEPT_BYTES, _LEAST_READ_BYTES = 500, 250
"""How many bytes a new connection and a short read count as."""
_READ_BYTES = 2048
_PAUSE_SECONDS = 0.05


class Gate:
    """Accepts connections at a bounded pace. Those that have to wait do so in the kernel, at no cost."""

    def __init__(self, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self._make_handler = make_handler
        self.unknown: dict[MeteredConnection, float] = {}
        """When each unknown connection arrived, the oldest first."""
        self.allowance = Allowance(*_SHARED_BYTES, time.monotonic)

    async def accept_from(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(self.allowance.spend(_ACCEPT_BYTES))
            try:
                accepted, _ = await loop.sock_accept(listener)
            except OSError:  # No file descriptor is left, or the client has gone.
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            with suppress(OSError):
                await loop.connect_accepted_socket(
                    partial(MeteredConnection, self, self._make_handler()), accepted
                )
            if len(self.unknown) >= MOST_UNKNOWN:
                await self._make_room()

    async def _make_room(self) -> None:
        while len(self.unknown) >= MOST_UNKNOWN:
            oldest, since = next(iter(self.unknown.items()))
            if time.monotonic() - since >= CROWDED_SECONDS:
                oldest.drop()
            else:
                await asyncio.sleep(_PAUSE_SECONDS)


def admit(transport: asyncio.BaseTransport | None) -> None:
    """Let a page's connection stay, with an allowance of its own."""
    if transport and isinstance(connection := transport.get_protocol(), MeteredConnection):
        connection.admit()


class MeteredConnection(asyncio.BufferedProtocol):
    """Passes a connection's bytes on to its handler a little at a time, as its allowance permits."""

    _buffer = memoryview(bytearray(_READ_BYTES))
    """All connections share this buffer, since each read is passed on before the next."""

    def __init__(self, gate: Gate, handler: asyncio.Protocol) -> None:
        self._gate = gate
        self._handler = handler
        self._allowance = gate.allowance
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport
        self._expiry: asyncio.TimerHandle

    def admit(self) -> None:
        self._forget()
        self._allowance = Allowance(*_OWN_BYTES, time.monotonic)
        self._transport.resume_reading()

    def drop(self) -> None:
        self._forget()
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._gate.unknown[self] = time.monotonic()
        self._expiry = self._loop.call_later(UNKNOWN_SECONDS, self.drop)
        self._handler.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._handler.data_received(bytes(self._buffer[:nbytes]))
        if debt := self._allowance.spend(max(nbytes, _LEAST_READ_BYTES)):
            self._transport.pause_reading()
            self._loop.call_later(debt, self._transport.resume_reading)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        self._handler.connection_lost(exc)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def _forget(self) -> None:
        self._gate.unknown.pop(self, None)
        self._expiry.cancel()
