import asyncio

from bot.app import Twinvision
from bot.config import Settings


async def test_buckets_that_discord_has_reset_are_dropped_and_those_in_force_are_kept():
    http, now = Twinvision(Settings()).http, asyncio.get_running_loop().time()
    in_force, in_use = http.get_ratelimit("in force"), http.get_ratelimit("in use")
    in_force.expires = now + 3600
    await in_use.acquire()
    in_use.expires = now - 1

    for channel in range(5000):
        http.get_ratelimit(f"reset {channel}").expires = now - 1
        http.get_ratelimit(f"never limited {channel}")._last_request = now - 10

    assert len(http._buckets) <= 256
    assert http.get_ratelimit("in force") is in_force
    assert http.get_ratelimit("in use") is in_use
