"""The optional port for a host's health check and for Prometheus."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app import Twinvision
from bot.config import SettingsError
from bot.store.database import StoreUnavailable


@asynccontextmanager
async def health_server(bot: Twinvision, host: str, port: int) -> AsyncIterator[None]:
    async def health(_request: web.Request) -> web.Response:
        uptime = bot.tables.uptime
        if uptime.is_up:
            return web.Response(text="ok\n")
        return web.Response(status=503, text="no database\n" if uptime.connected else "no gateway\n")

    async def figures(_request: web.Request) -> web.Response:
        with suppress(StoreUnavailable):
            metrics.OPEN_TABLES.set(await bot.store.games.count_open())
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SettingsError(
                f"Cannot listen on {host}:{port} ({error.strerror}). Change HEALTH_PORT or HEALTH_HOST."
            ) from None
        yield
    finally:
        await runner.cleanup()
