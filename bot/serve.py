"""Runs the bot against Discord until it is told to stop."""

import asyncio
import logging
import re
import signal
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import Twinvision
from bot.config import Settings, SettingsError
from bot.health import health_server
from bot.store.database import StoreUnavailable

log = logging.getLogger(__name__)

_SHARDING_REQUIRED = 4011
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?]+")


async def serve(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl+C. Raises `SettingsError` for what only the operator can fix."""
    token = settings.require_token()
    set_up_logging(settings)
    point_at_discord(settings)
    if settings.sqlite_on_temporary_disk:
        log.warning(
            "This host wipes its disk at each restart, and every game in the SQLite file with it. "
            "Set DATABASE_URL to a PostgreSQL database."
        )
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(Twinvision(settings))
        stack.push_async_callback(bot.finish_work)
        if settings.health_port:
            await stack.enter_async_context(health_server(bot, settings.health_host, settings.health_port))
        running = asyncio.create_task(_run(bot, token, settings))
        stopped = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if running.done():
            running.result()
        log.info("Stopping")
    running.cancel()


def point_at_discord(settings: Settings) -> None:
    if settings.discord_api_base:
        Route.BASE = settings.discord_api_base
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Scrubbed("%(asctime)s %(levelname)s %(name)s %(message)s"))
    # Below WARNING the libraries quote requests and rows, and those hold tokens and goals.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(settings.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Scrubbed(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _INTERACTION_TOKEN.sub(r"\1…", super().format(record))


async def _run(bot: Twinvision, token: str, settings: Settings) -> None:
    try:
        await bot.start(token)
    except discord.LoginFailure:
        # Exiting matters: Discord resets a token after 1,000 log-ins in a day.
        raise SettingsError(
            "Discord rejected DISCORD_TOKEN. Reset it under Bot in the developer portal, and copy it again."
        ) from None
    except StoreUnavailable as error:
        raise SettingsError(
            f"The database in DATABASE_URL cannot be used: {error}. Check the address, and that its "
            "folder is writable or its server is running."
        ) from None
    except discord.ConnectionClosed as error:
        fix = (
            "Raise SHARD_COUNT" if error.code == _SHARDING_REQUIRED else "Check DISCORD_TOKEN and SHARD_COUNT"
        )
        raise SettingsError(f"Discord closed the connection with code {error.code}. {fix}.") from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise SettingsError(
            f"Discord did not answer at {Route.BASE} ({type(error).__name__}). Check the network"
            + (", and DISCORD_API_BASE." if settings.discord_api_base else ".")
        ) from None
