"""Notices a gateway connection that has gone silent without closing, which takes discord.py a minute."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord

from bot.ui.transport.failures import FAILURES

log = logging.getLogger(__name__)

QUIET_SECONDS = 5
SILENT_SECONDS = 5
"""A shard that does not answer a heartbeat for this long is reconnected."""
_IN_USE_SECONDS = 120
"""Discord asks for no needless heartbeats, so a shard that has had no event for this long is left alone."""
_BETWEEN_HEARTBEATS_SECONDS = 1
"""A connection may send 120 frames a minute."""
_STEP_SECONDS = 0.02
_RESUMABLE_CLOSE_CODE = 4000


class _KeepAlive(discord.gateway.KeepAliveHandler):
    """Notes a heartbeat's time before sending it. Otherwise a quick answer logs a false "Can't keep up"."""

    def get_payload(self) -> dict[str, Any]:
        self._last_send = time.perf_counter()
        return super().get_payload()


class GatewayWatch:
    """Sends an extra heartbeat on a quiet shard, and reconnects the shard if no answer comes.

    `on_silence` then gets the shard's id, and the seconds since it last received anything.
    """

    def __init__(self, client: discord.AutoShardedClient, on_silence: Callable[[int, float], None]) -> None:
        discord.gateway.KeepAliveHandler = _KeepAlive  # type: ignore[misc]
        self._client = client
        self._on_silence = on_silence
        self._checks: dict[int, asyncio.Task[bool]] = {}
        self._asked_at: dict[int, float] = {}
        self._closing: set[asyncio.Future[Any]] = set()

    async def run(self) -> None:
        """Checks each shard that is in use whenever it has been quiet for a few seconds."""
        last_events: dict[int, tuple[int | None, float]] = {}
        while True:
            await asyncio.sleep(1)
            now = time.perf_counter()
            for shard_id in self._client.shards:
                sequence = self._socket(shard_id).sequence
                if shard_id not in last_events or last_events[shard_id][0] != sequence:
                    last_events[shard_id] = sequence, now
                heard = self._last_heard(shard_id)
                if heard and now - heard > QUIET_SECONDS and now - last_events[shard_id][1] < _IN_USE_SECONDS:
                    self._check(shard_id)

    async def is_alive(self, shard_id: int) -> bool:
        """Waits for the shard's next message, which proves that all earlier presses have arrived."""
        asked = time.perf_counter()
        while (self._last_heard(shard_id) or 0) < asked:
            if not await asyncio.shield(self._check(shard_id)):
                return False
        return True

    def _check(self, shard_id: int) -> asyncio.Task[bool]:
        if shard_id not in self._checks or self._checks[shard_id].done():
            self._checks[shard_id] = asyncio.create_task(self._probe(shard_id))
        return self._checks[shard_id]

    async def _probe(self, shard_id: int) -> bool:
        began, steps_since_asking = time.perf_counter(), 0
        # Counts steps and not seconds, so that a busy event loop is not taken for a silent gateway.
        while steps_since_asking < SILENT_SECONDS / _STEP_SECONDS:
            heard, now = self._last_heard(shard_id), time.perf_counter()
            if heard is None or heard > began:
                return heard is not None
            if steps_since_asking:
                steps_since_asking += 1
            elif now - self._asked_at.get(shard_id, 0) >= _BETWEEN_HEARTBEATS_SECONDS:
                self._asked_at[shard_id], steps_since_asking = now, 1
                socket = self._socket(shard_id)
                with suppress(*FAILURES, discord.ConnectionClosed):
                    await socket.send_heartbeat(socket._keep_alive.beat())
            await asyncio.sleep(_STEP_SECONDS)
        log.warning("Shard %d has gone silent, and is being reconnected", shard_id)
        self._on_silence(shard_id, time.perf_counter() - (self._last_heard(shard_id) or began))
        # The library resumes at once, but closing a silent connection takes its time.
        closing = asyncio.ensure_future(self._socket(shard_id).close(_RESUMABLE_CLOSE_CODE))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)
        return False

    def _socket(self, shard_id: int) -> Any:
        # discord.py has no public way to send a heartbeat, or to see when a shard last received anything.
        return self._client._get_websocket(shard_id=shard_id)

    def _last_heard(self, shard_id: int) -> float | None:
        """`None` while the shard is not connected."""
        keep_alive = self._socket(shard_id)._keep_alive if self._client.get_shard(shard_id) else None
        return keep_alive._last_recv if keep_alive else None
