"""Keeps discord.py's record of rate limits small.

The library keeps a bucket for five minutes for each route and channel, and goes through all of them
whenever it adds one. With thousands of busy channels that costs tens of MB, and milliseconds a request.
The library has no option for this, so its private clean-up is replaced.
"""

import asyncio

from discord.http import HTTPClient, Ratelimit

_FIRST_SWEEP_AT = 256
_JUST_MADE_SECONDS = 2
"""A bucket this new may belong to a request that has not begun."""


def forget_spent_buckets(http: HTTPClient) -> None:
    """Drop a bucket once Discord has reset it, and look for those only when their number has doubled."""
    sweep_at = _FIRST_SWEEP_AT

    def sweep() -> None:
        nonlocal sweep_at
        if len(http._buckets) >= sweep_at:
            http._buckets = {key: bucket for key, bucket in http._buckets.items() if not _is_spent(bucket)}
            sweep_at = max(_FIRST_SWEEP_AT, 2 * len(http._buckets))

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def _is_spent(bucket: Ratelimit) -> bool:
    if bucket.outgoing or bucket._pending_requests:
        return False
    if bucket.expires is None:  # No limit is in force.
        return asyncio.get_running_loop().time() - bucket._last_request > _JUST_MADE_SECONDS
    return bucket.is_expired()
