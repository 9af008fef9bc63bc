"""Checks the web addresses among the settings. A `ValueError`'s text follows the setting's name."""

import ipaddress
import re
from contextlib import suppress

import yarl

_LOCAL_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa", ".lan")
_LONGEST_URL = 400
"""Discord takes 512 characters in a link button, and the link's secret needs some of them."""


def api_base(address: str) -> str:
    return _discord_address(address, "http", "127.0.0.1:8080/api/v10").rstrip("/")


def gateway_url(address: str) -> str:
    return _discord_address(address, "ws", "127.0.0.1:8080/gateway")


def public_url(address: str) -> str:
    """The address as a browser would write it, since its origin is compared with the browser's."""
    url = _parse(address if "://" in address else f"https://{address}", "http")
    if (
        url is None
        or any((url.user, url.password, url.query_string, url.fragment))
        or url.host in ("0.0.0.0", "::")
        or len(str(url)) > _LONGEST_URL
    ):
        raise ValueError(
            "must be the address at which players' browsers reach this process, such as "
            "https://play.example.com, with no user, ? or #. Remove it to switch the live table off."
        )
    _require_encryption(url, at_stake="players' goals and seats")
    return str(url).rstrip("/")


def _discord_address(address: str, scheme: str, example: str) -> str:
    url = _parse(address, scheme)
    if url is None:
        raise ValueError(f"must be an address such as {scheme}://{example}. Remove it to use Discord's own.")
    if url.user or url.password:
        raise ValueError("cannot hold a user or a password, as the token takes their place. Remove them.")
    _require_encryption(url, at_stake="the bot's token")
    return address


def _parse(address: str, scheme: str) -> yarl.URL | None:
    """`None` unless the address has a host, a valid port, and this scheme or its encrypted form."""
    with suppress(ValueError):
        url = yarl.URL(address)
        if (
            url.scheme in (scheme, f"{scheme}s")
            and url.port
            and re.fullmatch(r"[\w.:-]+", url.raw_host or "")
        ):
            return url
    return None


def _require_encryption(url: yarl.URL, at_stake: str) -> None:
    if url.scheme in ("http", "ws") and not _is_local(url.raw_host or ""):
        raise ValueError(
            f"is not encrypted, and its host is public, so anybody on the way could take {at_stake}. "
            f"Use {url.scheme}s://, behind a proxy or a tunnel as docs/hosting.md shows."
        )


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_DOMAINS)
