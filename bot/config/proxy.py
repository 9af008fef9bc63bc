"""Sends requests through the proxies that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` describe."""

import ipaddress
import re
from contextlib import suppress
from typing import Any

import aiohttp
import yarl
from aiohttp.connector import Connection
from aiohttp.helpers import strip_auth_from_url

from bot.config import Settings, SettingsError


class ProxyConnector(aiohttp.TCPConnector):
    """Chooses for each request, whereas discord.py's own option has one proxy for the API and the gateway."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(limit=0)
        self._settings = settings

    async def connect(self, req: aiohttp.ClientRequest, *others: Any, **named: Any) -> Connection:
        if proxy := proxy_for(req.url, self._settings):
            # Without its password, since errors quote the address.
            req.update_proxy(*strip_auth_from_url(proxy), None)
        return await super().connect(req, *others, **named)


def connector_for(settings: Settings | None) -> ProxyConnector | None:
    """`None` leaves a client its own connector."""
    return ProxyConnector(settings) if settings and (settings.https_proxy or settings.http_proxy) else None


def proxy_for(url: yarl.URL, settings: Settings) -> yarl.URL | None:
    """Raises `SettingsError` for a proxy that is needed and cannot be used."""
    name = _setting_for(url)
    value = getattr(settings, name.lower())
    excepted = re.findall(r"[^\s,;]+", (settings.no_proxy or "").lower())
    if not value or any(_covers(entry, url) for entry in excepted):
        return None
    proxy = _read(name, value.get_secret_value())
    # A proxy on another machine would take this for its own loopback.
    return None if _is_loopback(url) and not _is_loopback(proxy) else proxy


def advice(url: yarl.URL, settings: Settings | None) -> str:
    """What to look at first when an address cannot be reached."""
    if proxy := settings and proxy_for(url, settings):
        return f"Check the proxy at {proxy.origin()} ({_setting_for(url)}, unless NO_PROXY lists {url.host})"
    return "Check the network"


def _setting_for(url: yarl.URL) -> str:
    return "HTTPS_PROXY" if url.scheme in ("https", "wss") else "HTTP_PROXY"


def _read(name: str, text: str) -> yarl.URL:
    with suppress(ValueError):
        proxy = yarl.URL(text if "://" in text else f"http://{text}")
        is_plain = proxy.raw_path_qs == "/" and not proxy.fragment
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port and is_plain:
            strip_auth_from_url(proxy)  # It refuses a user that Basic authentication cannot carry.
            return proxy
    raise SettingsError(
        f"{name} must be an HTTP proxy, such as http://USER:PASSWORD@HOST:3128, with any punctuation in the "
        "password percent-encoded. SOCKS is not supported. To connect directly, set NO_PROXY=*."
    )


def _covers(entry: str, url: yarl.URL) -> bool:
    """An entry of `NO_PROXY` is `*`, a network, or a host with its subdomains and perhaps a port."""
    host = (url.host or "").rstrip(".")
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    name = entry.removesuffix(f":{url.port}").strip("*.[]")
    return entry == "*" or f".{host}".endswith(f".{name}")


def _is_loopback(url: yarl.URL) -> bool:
    return any(_covers(entry, url) for entry in ("localhost", "127.0.0.0/8", "::1"))
