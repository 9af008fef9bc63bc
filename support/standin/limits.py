"""Discord's rate limits. The global one is documented; the others are as its headers are known to say."""

import time
from collections import Counter, deque

from support.standin.errors import Refused

GLOBAL_PER_SECOND = 50
BUCKETS = {
    "POST /channels/{channel_id}/messages": ("channel", 5, 5),
    "PATCH /channels/{channel_id}/messages/{message_id}": ("channel", 5, 5),
    "DELETE /channels/{channel_id}/messages/{message_id}": ("removals", 5, 1),
}
TOKEN_BUCKET = ("token", 5, 2)


class Limits:
    def __init__(self):
        self.counted = Counter()  # The requests inside the global limit, by route.
        self._latest = deque(maxlen=GLOBAL_PER_SECOND)
        self._windows = {}

    def count(self, method, template, parameters):
        """Refuses a request over a limit, and gives the headers of one that has a bucket."""
        route, now = f"{method} {template}", time.time()
        if template.startswith("/interactions/"):
            return None
        if template.startswith("/webhooks/"):
            return self._count_in(TOKEN_BUCKET, parameters["webhook_token"], now)
        if len(self._latest) == GLOBAL_PER_SECOND and now - self._latest[0] < 1:
            raise Refused(status=429, retry_after=self._latest[0] + 1 - now, is_global=True)
        self._latest.append(now)
        self.counted[route] += 1
        return self._count_in(BUCKETS[route], parameters["channel_id"], now) if route in BUCKETS else None

    def _count_in(self, bucket, key, now):
        name, limit, seconds = bucket
        resets_at, used = self._windows.get((name, key), (0, 0))
        if resets_at <= now:
            resets_at, used = now + seconds, 0
        if used == limit:
            raise Refused(status=429, retry_after=resets_at - now)
        self._windows[name, key] = resets_at, used + 1
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(limit - used - 1),
            "X-RateLimit-Reset-After": f"{resets_at - now:.3f}",
            "X-RateLimit-Reset": f"{resets_at:.3f}",
        }
