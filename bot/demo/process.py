"""The demo's bot on its simulated Discord. It can be restarted, and taken through a day in a moment."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from simcord import Env
from sqlalchemy import URL

from bot.app import Surroundings, Twinvision
from bot.config import Settings
from bot.demo.backend import DemoBackend
from bot.demo.clocks import TableClock
from bot.games import RECORDS
from bot.hosting.listening import live_server
from bot.players.pool import SearchPool
from bot.tables.service import Pacing
from bot.words.catalogue import catalogue

_SLOWEST_ANSWER_SECONDS = 60
_SLOWEST_SEARCH_SECONDS = 5
"""Generous, since the search shares the machine with a browser and no other table waits for it."""
_PACING = Pacing(sweep_seconds=3600)
"""With the usual heartbeat, a skipped day would take 43,200 steps. The page asks for sweeps in between."""


class DemoProcess:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._live_server = AsyncExitStack()
        self.clock = TableClock()
        self.bot = self._new_bot()
        self.env = self.clock.env = Env(self.bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        self.backend = self.env.backend = DemoBackend(self.clock.wall)
        self.backend.bot_user.name = catalogue()("demo-bot")

    async def sweep(self) -> None:
        await self.bot.tables.deadlines.sweep()

    async def skip(self, seconds: float) -> None:
        await self.sweep()
        await self.clock.skip(seconds, self.bot.tables.deadlines.idle)

    async def restart(self) -> None:
        await self.stop()
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)
        await self.serve_live_table()

    async def serve_live_table(self) -> None:
        server = live_server(self.bot.live, self._settings)
        await self.clock.run_apart(self._live_server.enter_async_context(server))

    async def stop(self) -> None:
        await self._live_server.aclose()
        with self.env.time_context():
            await self.bot.finish_work()

    def _new_bot(self) -> Twinvision:
        pool = SearchPool(workers=1, patience=_SLOWEST_SEARCH_SECONDS)
        if computer := RECORDS[0].game.computer:
            pool.warm_up(computer)
        return Twinvision(self._settings, Surroundings(self.clock, _PACING, pool))


@asynccontextmanager
async def running_process() -> AsyncIterator[DemoProcess]:
    with (
        TemporaryDirectory(prefix="twinvision-demo-") as folder,
        # The bot needs the live table's port before it starts. This keeps other programs from taking it.
        socket.create_server(("127.0.0.1", 0)) as reservation,
    ):
        port = reservation.getsockname()[1]
        # Constructed and not loaded, so that none of the operator's settings is read.
        settings = Settings.model_construct(
            database_url=URL.create("sqlite+aiosqlite", database=str(Path(folder, "demo.db"))),
            shard_ids=(0,),
            public_url=f"http://127.0.0.1:{port}",
            web_port=port,
        )
        process = DemoProcess(settings)
        try:
            await process.env.start()
            reservation.close()
            await process.serve_live_table()
            with process.env.time_context():
                yield process
        finally:
            await process.stop()
            await process.env.shutdown()
