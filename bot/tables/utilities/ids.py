"""Ids for tables."""

import secrets

_EPOCH_MS = 1_420_070_400_000
_RANDOM_BITS = 22
_latest = 0


def new_id(now: float) -> int:
    """The time in milliseconds, above random bits that keep processes apart. A process's ids only grow.

    The layout is that of Discord's ids, which older tables have, so that ids sort by age.
    """
    global _latest
    candidate = (int(now * 1000) - _EPOCH_MS) << _RANDOM_BITS | secrets.randbits(_RANDOM_BITS)
    _latest = max(_latest + 1, candidate)
    return _latest
