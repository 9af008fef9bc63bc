"""The optional port for a host's health check and for Prometheus."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app import Twinvision
from bot.hosting.backups import DailyBackups
from bot.hosting.listening import listening
from bot.store.database.connection import StoreUnavailable
from bot.ui.transport.outbox import STALLED_SECONDS


@asynccontextmanager
async def health_server(bot: Twinvision, backups: DailyBackups, host: str, port: int) -> AsyncIterator[None]:
    metrics.BUILD.info({"version": version("twinvision")})

    async def health(_request: web.Request) -> web.Response:
        trouble, backlog = _what_is_wrong(bot), bot.outbox.backlog
        text = f"{trouble or 'ok'}\n" + (f"backlog {backlog}\n" if backlog else "")
        text += "backup failed\n" if backups.has_failed else ""  # Games go on, so the status stays.
        return web.Response(status=503 if trouble else 200, text=text)

    async def prometheus(_request: web.Request) -> web.Response:
        metrics.OUTBOX_BACKLOG.set(bot.outbox.backlog)
        metrics.OUTBOX_STALLED.set(bot.outbox.stalled_seconds)
        metrics.LIVE_SOCKETS.set(bot.live.open_sockets)
        metrics.SERVERS.set(len(bot.guilds))
        with suppress(StoreUnavailable):
            metrics.OPEN_TABLES.set(await bot.store.games.count_open())
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", prometheus)])
    async with listening(application, host, port, "HEALTH_PORT or HEALTH_HOST"):
        yield


def _what_is_wrong(bot: Twinvision) -> str | None:
    uptime = bot.tables.uptime
    if bot.address_ban.is_on:
        return "address banned"
    if not uptime.connected:
        return "no gateway"
    if bot.responder.is_overloaded:
        return "overloaded"
    if not uptime.is_up:
        return "no database"
    return "no delivery" if bot.outbox.stalled_seconds > STALLED_SECONDS else None
