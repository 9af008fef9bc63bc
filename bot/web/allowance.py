"""A token bucket, for rate limits. It gains `per_second` tokens a second, and holds at most `at_once`."""

from collections.abc import Callable


class Allowance:
    def __init__(self, per_second: float, at_once: float, now: Callable[[], float]) -> None:
        self._per_second = per_second
        self._at_once = at_once
        self._now = now
        self._left, self._counted_at = at_once, now()

    def take(self) -> bool:
        """Spends one token if there is one, and returns whether there was."""
        self._earn()
        is_left = self._left >= 1
        self._left -= is_left
        return is_left

    def spend(self, amount: float) -> float:
        """Spends tokens even if that makes a debt. Returns the seconds until the debt is paid."""
        self._earn()
        self._left -= amount
        return max(0.0, -self._left / self._per_second)

    def _earn(self) -> None:
        now = self._now()
        earned = max(0.0, now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._left + earned, self._at_once), now
