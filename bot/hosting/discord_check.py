"""Finds out whether Discord can be reached with the operator's settings, and says what to fix if not."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import Settings, SettingsError
from bot.config.proxy import connection_advice, connector_for
from bot.ui.transport.discord_clock import DiscordClock
from bot.ui.transport.failures import FAILURES, describe

_TIMEOUT_SECONDS = 30
"""Longer than the 25 s for which discord.py retries after a server error."""

_SHARDING_REQUIRED = 4011


async def check_token(settings: Settings, clock: DiscordClock | None = None) -> discord.AppInfo:
    """The token's application, or a `SettingsError`. Discord's answers also correct the `clock`.

    This uses a bare client, so that a fault in the bot's own start-up is not blamed on Discord.
    """
    trace = clock.request_trace() if clock else aiohttp.TraceConfig()
    intents, connector = discord.Intents(guilds=True), connector_for(settings)
    with explaining_discord(settings):
        async with discord.Client(intents=intents, http_trace=trace, connector=connector) as client:
            try:
                await asyncio.wait_for(client.login(settings.require_token()), _TIMEOUT_SECONDS)
            except (TypeError, KeyError):
                raise _unreachable("the answer is not Discord's", settings) from None
            assert client.application
            return client.application


async def check_gateway(settings: Settings) -> None:
    """Connects without logging in. Left to itself, discord.py would retry a wrong address for ever."""
    address = DiscordWebSocket.DEFAULT_GATEWAY
    try:
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            aiohttp.ClientSession(connector=connector_for(settings)) as session,
            session.ws_connect(address.update_query(v=10, encoding="json")) as socket,
        ):
            await socket.receive()
    except FAILURES as error:
        raise SettingsError(
            f"Discord's gateway cannot be reached at {address.origin()} ({describe(error)}). "
            f"{connection_advice(address, settings)}, and DISCORD_GATEWAY_URL if it is set."
        ) from None


@contextmanager
def explaining_discord(settings: Settings) -> Iterator[None]:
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


def _unreachable(cause: str, settings: Settings) -> SettingsError:
    address = yarl.URL(Route.BASE)
    # Only the origin: a proxy's path can be a secret.
    return SettingsError(
        f"Discord's API cannot be reached at {address.origin()} ({cause}). "
        f"{connection_advice(address, settings)}, and DISCORD_API_BASE if it is set."
    )


def set_discord_addresses(settings: Settings) -> None:
    """Applies `DISCORD_API_BASE` and `DISCORD_GATEWAY_URL`, for which discord.py has no option."""
    if settings.discord_api_base:
        Route.BASE = settings.discord_api_base
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
