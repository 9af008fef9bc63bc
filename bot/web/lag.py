"""Measures a page's round trip by the server's clock alone."""

from collections import deque
from statistics import median

from bot.tables.timing.presence import MOST_LAG_SECONDS

_SAMPLES = 9
_FIRST_SAMPLES = 5


class LagMeter:
    """Tracks one ping at a time. Its lag is the median of the latest, so a single delay has no effect."""

    def __init__(self) -> None:
        self.lag = 0.0
        self.asked_at: float | None = None
        """When the unanswered ping was sent."""
        self._number = 0
        self._samples: deque[float] = deque(maxlen=_SAMPLES)

    @property
    def is_settled(self) -> bool:
        return len(self._samples) >= _FIRST_SAMPLES

    def ping(self, now: float) -> int:
        self._number, self.asked_at = self._number + 1, now
        return self._number

    def pong(self, number: int, now: float) -> bool:
        """Records a pong, and returns whether it answers the unanswered ping."""
        if number != self._number or self.asked_at is None:
            return False
        self._samples.append(max(0.0, now - self.asked_at))
        self.lag, self.asked_at = min(median(self._samples), MOST_LAG_SECONDS), None
        return True
