"""Time zones, as people type them. The first call reads hundreds of files, so make each on a thread."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal

NO_TIME_ZONE = "none"
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?00)?")
_NOT_PLACES = ("Factory", "localtime")


def read_zone(typed: str) -> str | None:
    """The IANA name for a name in any case, a city alone, or `UTC+2`; `None` for `none`. Refuses the rest."""
    plain = anyascii(typed).strip().lower()
    if plain == NO_TIME_ZONE:
        return None
    if offset := _OFFSET.fullmatch(plain):  # IANA's signs are the other way round.
        plain = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    zones, wanted = _zones(), _simplified(plain)
    in_city = (name for key, name in zones.items() if key.endswith(f"/{wanted}"))
    if zone := zones.get(wanted) or next(in_city, None):
        return zone
    raise Refusal(CommunityReason.UNKNOWN_TIME_ZONE)


def zones_like(typed: str) -> list[str]:
    """The zones whose names hold the text, with those first whose city begins with it."""
    wanted = _simplified(anyascii(typed).lower())
    found = [key for key in _zones() if wanted in key and not key.startswith("etc/")]
    return [_zones()[key] for key in sorted(found, key=lambda key: not key.split("/")[-1].startswith(wanted))]


@cache
def _zones() -> dict[str, str]:
    return {
        _simplified(name.lower()): name
        for name in sorted(available_timezones())
        if not name.endswith(_NOT_PLACES)
    }


def _simplified(name: str) -> str:
    return re.sub(r"[\s_]", "", name)
