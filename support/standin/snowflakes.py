"""Discord's ids, whose upper bits hold the time at which they were made."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
_serials = itertools.count()


def snowflake(*, seconds_ago=0.0, shard=0, shards=1):
    milliseconds = int((time.time() - seconds_ago) * 1000) - EPOCH_MS
    milliseconds -= (milliseconds - shard) % shards
    return milliseconds << 22 | next(_serials) % (1 << 22)


def made_at(identifier):
    return ((identifier >> 22) + EPOCH_MS) / 1000


def shard_of(guild_id, shards):
    """Events outside any server go to shard 0."""
    return (guild_id >> 22) % shards if guild_id else 0


def timestamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()
