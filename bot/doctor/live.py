"""`doctor`'s check of the live table: does `PUBLIC_URL` lead to this process, for the page and its socket?"""

import errno
from contextlib import AsyncExitStack

import aiohttp
import yarl

from bot.app import Twinvision
from bot.config import Settings, SettingsError
from bot.config.proxy import connector_for
from bot.hosting.listening import live_server
from bot.web.routes import SHARDS_HEADER, shards_text

_TIMEOUT_SECONDS = 5
_TIMEOUT = aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS)
_LOOPBACK_FOR_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def check_address(settings: Settings) -> str:
    """The finding, or a `SettingsError`. While the bot is stopped, this serves the page in its place."""
    bot, url = Twinvision(settings), yarl.URL(f"{settings.public_url}/")
    host = _LOOPBACK_FOR_WILDCARD.get(settings.web_host, settings.web_host)
    shards = shards_text(bot.store.shards)
    here = f"{settings.web_host}:{settings.live_port}"
    async with AsyncExitStack() as stack:
        http = aiohttp.ClientSession(timeout=_TIMEOUT, connector=connector_for(settings))
        await stack.enter_async_context(http)
        try:
            await stack.enter_async_context(live_server(bot.live, settings))
        except SettingsError as error:
            is_in_use = getattr(error.__context__, "errno", None) == errno.EADDRINUSE
            if not (is_in_use and await _shards_at(host, settings.live_port) == shards):
                raise
        try:
            await _check_page(http, url, shards, here)
            await _check_socket(http, url)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise SettingsError(
                f"{url} {_fault(error)}. It must lead to {here}, as docs/hosting.md shows."
            ) from None
    return f"{url} leads to {here}, for the page and its socket"


async def _shards_at(host: str, port: int) -> str | None:
    """The shards of the Twinvision process that listens there, if one does."""
    url = yarl.URL.build(scheme="http", host=host, port=port)
    try:
        async with aiohttp.request("HEAD", url, allow_redirects=False, timeout=_TIMEOUT) as found:
            return found.headers.get(SHARDS_HEADER)
    except (aiohttp.ClientError, TimeoutError):
        return None


async def _check_page(http: aiohttp.ClientSession, url: yarl.URL, shards: str, here: str) -> None:
    async with http.get(url, allow_redirects=False) as page:
        found = page.headers.get(SHARDS_HEADER)
    if page.status in range(300, 400):
        raise SettingsError(f"{url} redirects elsewhere. Set PUBLIC_URL to the address that it ends at.")
    if found is None or page.status != 200:
        raise SettingsError(
            f"{url} answers with status {page.status}, and not with the live table. Point the proxy or the "
            f"tunnel at {here}."
        )
    if found != shards:
        raise SettingsError(
            f"{url} leads to the process with shards {found}, and this one has {shards}. Give each process a "
            "PUBLIC_URL of its own."
        )


async def _check_socket(http: aiohttp.ClientSession, url: yarl.URL) -> None:
    try:
        async with http.ws_connect(url / "socket", origin=str(url.origin())):
            pass
    except aiohttp.WSServerHandshakeError as error:
        fix = {
            403: "Restart the bot if PUBLIC_URL has changed, and let the proxy pass Origin on as it is",
            503: "If the bot is at MAX_LIVE_CONNECTIONS, raise that",
        }.get(error.status, "Let the proxy pass WebSockets on, with their Upgrade and Connection headers")
        raise SettingsError(
            f"{url} serves the page, but refuses its socket with status {error.status}. {fix}."
        ) from None


def _fault(error: Exception) -> str:
    match error:
        case aiohttp.ClientProxyConnectionError() | aiohttp.ClientHttpProxyError():
            return "cannot be reached through this machine's proxy (see HTTPS_PROXY and NO_PROXY)"
        case aiohttp.ClientConnectorCertificateError():
            return "has a certificate that browsers would refuse"
        case aiohttp.ClientSSLError():
            return "does not speak HTTPS, which needs a proxy or a tunnel"
        case aiohttp.ClientConnectorDNSError():
            return "names a host that cannot be found"
        case TimeoutError():
            return f"does not answer within {_TIMEOUT_SECONDS} seconds"
    return "cannot be reached from this machine"
