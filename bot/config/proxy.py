"""Sends requests through the proxies that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` describe.

discord.py's `proxy` option cannot follow `NO_PROXY`, since it covers the API and the gateway alike. aiohttp's
`trust_env` does not see `.env`, and fails every request with a token if `~/.netrc` has a matching entry.
"""

import ipaddress
import re
from contextlib import suppress
from typing import Any

import aiohttp
import yarl
from aiohttp.connector import Connection
from multidict import CIMultiDict

from bot.config import Settings, SettingsError


class ProxyConnector(aiohttp.TCPConnector):
    def __init__(self, settings: Settings) -> None:
        super().__init__(limit=0)
        self._settings = settings

    async def connect(self, req: aiohttp.ClientRequest, *others: Any, **named: Any) -> Connection:
        if proxy := proxy_for(req.url, self._settings):
            req.proxy = proxy.origin()  # Without the password, since aiohttp's errors quote this address.
            if proxy.user or proxy.password:
                login = {
                    "Proxy-Authorization": aiohttp.encode_basic_auth(proxy.user or "", proxy.password or "")
                }
                if req.is_ssl():  # The proxy reads only the request that opens the tunnel.
                    req.proxy_headers = CIMultiDict(login)
                else:
                    req.headers.update(login)
        return await super().connect(req, *others, **named)


def connector_for(settings: Settings) -> ProxyConnector | None:
    """`None` if no proxy is set, so that a client uses its default connector."""
    return ProxyConnector(settings) if settings.https_proxy or settings.http_proxy else None


def proxy_for(url: yarl.URL, settings: Settings) -> yarl.URL | None:
    """The proxy for this address, if any. Raises `SettingsError` if that proxy's setting is unusable."""
    name = _setting_for(url)
    value = getattr(settings, name.lower())
    exceptions = re.findall(r"[^\s,;]+", (settings.no_proxy or "").lower())
    if not value or any(_matches(entry, url) for entry in exceptions):
        return None
    proxy = _parse(name, value.get_secret_value())
    # A proxy on another machine would connect to its own loopback, not to this machine's.
    return None if _is_loopback(url) and not _is_loopback(proxy) else proxy


def connection_advice(url: yarl.URL, settings: Settings) -> str:
    """What the operator should check first when an address cannot be reached."""
    if proxy := proxy_for(url, settings):
        return f"Check the proxy at {proxy.origin()} ({_setting_for(url)}, unless NO_PROXY lists {url.host})"
    return "Check the network"


def _setting_for(url: yarl.URL) -> str:
    return "HTTPS_PROXY" if url.scheme in ("https", "wss") else "HTTP_PROXY"


def _parse(name: str, text: str) -> yarl.URL:
    with suppress(ValueError):
        proxy = yarl.URL(text if "://" in text else f"http://{text}")
        is_plain = proxy.raw_path_qs == "/" and not proxy.fragment and ":" not in (proxy.user or "")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port and is_plain:
            return proxy
    raise SettingsError(
        f"{name} must be an HTTP proxy, such as http://USER:PASSWORD@HOST:3128, with any punctuation in the "
        "password percent-encoded. SOCKS is not supported. To connect directly, set NO_PROXY=*."
    )


def _matches(entry: str, url: yarl.URL) -> bool:
    """An entry of `NO_PROXY` is `*`, a network (which urllib cannot match), or `DOMAIN[:PORT]`."""
    host = (url.host or "").rstrip(".")
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    name = entry.removesuffix(f":{url.port}").strip("*.[]")
    return entry == "*" or f".{host}".endswith(f".{name}")


def _is_loopback(url: yarl.URL) -> bool:
    return any(_matches(entry, url) for entry in ("localhost", "127.0.0.0/8", "::1"))
