"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import os
import re
import signal
import threading
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION, Route

from bot.app import Twinvision
from bot.config import TEMPORARY_DISK, Settings, SettingsError, explaining_database
from bot.database_url import check_writable
from bot.health import health_server
from bot.listening import live_server
from bot.proxy import advice, connector_for
from bot.ui.discord_clock import DiscordClock
from bot.ui.failures import FAILURES, describe

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 30
"""For Discord at start. The library's retries after a server error take 25 s."""

EXIT_SECONDS = 8
"""Hosts kill a worker 10 s after SIGTERM."""

_SHARDING_REQUIRED = 4011
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?]+")


async def serve(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl+C. Raises `SettingsError` for what only the operator can fix."""
    settings.require_token()
    set_up_logging(settings)
    point_at_discord(settings)
    if settings.sqlite_on_temporary_disk:
        log.warning(TEMPORARY_DISK)
    if settings.live_warning:
        log.warning(settings.live_warning)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        stack.enter_context(explaining_database(settings.database_url))
        bot = await stack.enter_async_context(Twinvision(settings))
        stack.push_async_callback(bot.leave_gateway)
        stack.push_async_callback(bot.finish_work)
        if settings.health_port:
            await stack.enter_async_context(health_server(bot, settings.health_host, settings.health_port))
        if settings.public_url:
            await stack.enter_async_context(live_server(bot.live, settings))
        running = asyncio.create_task(_run(bot, settings))
        stopped = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if running.done():
            running.result()
        log.info("Stopping")
        _exit_in_time()
        if not bot.shards:  # Still starting: it must not go on to open what is about to be closed.
            running.cancel()
            await asyncio.wait([running])
    running.cancel()


async def _run(bot: Twinvision, settings: Settings) -> None:
    await check_token(settings)
    await check_gateway(settings)
    with explaining_discord(settings):
        await bot.login(settings.require_token())
        await check_writable(bot.database)
        _freeze_start_up_objects()
        await bot.connect()


def _exit_in_time() -> None:
    """Closing can hang on a silent database or gateway. Leaving without it loses no committed action."""

    def leave() -> None:
        log.warning("Exiting with connections that did not close in time")
        os._exit(0)

    timer = threading.Timer(EXIT_SECONDS, leave)
    timer.daemon = True
    timer.start()


def _freeze_start_up_objects() -> None:
    """A full collection would go through all the libraries' objects, and hold every press up for 0.1 s."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def check_token(settings: Settings, clock: DiscordClock | None = None) -> discord.AppInfo:
    """The token's application. A bare client asks, so that only Discord's faults can show here.

    A `clock` is corrected by Discord's answers.
    """
    trace = clock.request_trace() if clock else aiohttp.TraceConfig()
    intents, connector = discord.Intents(guilds=True), connector_for(settings)
    with explaining_discord(settings):
        async with discord.Client(intents=intents, http_trace=trace, connector=connector) as client:
            try:
                await asyncio.wait_for(client.login(settings.require_token()), PATIENCE_SECONDS)
            except (TypeError, KeyError):
                raise _unreachable("the answer is not Discord's", settings) from None
            assert client.application
            return client.application


async def check_gateway(settings: Settings | None = None) -> None:
    """Uses up no log-in. The library itself would retry a wrong address for ever."""
    address = DiscordWebSocket.DEFAULT_GATEWAY
    try:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            aiohttp.ClientSession(connector=connector_for(settings)) as session,
            session.ws_connect(address.update_query(v=INTERNAL_API_VERSION, encoding="json")) as socket,
        ):
            await socket.receive()
    except FAILURES as error:
        raise SettingsError(
            f"Discord's gateway cannot be reached at {address.origin()} ({describe(error)}). "
            f"{advice(address, settings)}, and DISCORD_GATEWAY_URL if it is set."
        ) from None


@contextmanager
def explaining_discord(settings: Settings | None = None) -> Iterator[None]:
    """Turns Discord's failures into a `SettingsError`."""
    try:
        yield
    except discord.LoginFailure:
        # Exiting matters: Discord resets a token after 1,000 log-ins in a day.
        raise SettingsError(
            "Discord rejected DISCORD_TOKEN. Reset it under Bot in the developer portal, and copy it again."
        ) from None
    except discord.ConnectionClosed as error:
        fix = (
            "Raise SHARD_COUNT" if error.code == _SHARDING_REQUIRED else "Check DISCORD_TOKEN and SHARD_COUNT"
        )
        raise SettingsError(f"Discord closed the connection with code {error.code}. {fix}.") from None
    except FAILURES as error:
        raise _unreachable(describe(error), settings) from None


def _unreachable(cause: str, settings: Settings | None) -> SettingsError:
    address = yarl.URL(Route.BASE)
    # Only the origin: a proxy's path can be a secret.
    return SettingsError(
        f"Discord's API cannot be reached at {address.origin()} ({cause}). "
        f"{advice(address, settings)}, and DISCORD_API_BASE if it is set."
    )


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
    # Every move logs a line, and the format uses none of these. The logging HOWTO names all four.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Scrubbed(logging.Formatter):
    """Takes interaction tokens out of log lines."""

    def format(self, record: logging.LogRecord) -> str:
        return _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
