"""A steady rate, with room for a burst."""

from collections.abc import Callable


class Allowance:
    """Earns `per_second`, and saves up to `at_once`."""

    def __init__(self, per_second: float, at_once: float, now: Callable[[], float]) -> None:
        self._per_second = per_second
        self._at_once = at_once
        self._now = now
        self._left, self._counted_at = at_once, now()

    def take(self) -> bool:
        """Spend one, if that much is left."""
        self._earn()
        is_left = self._left >= 1
        self._left -= is_left
        return is_left

    def spend(self, amount: float) -> float:
        """Spend it even if it is not there. Returns the seconds until that debt has been earned."""
        self._earn()
        self._left -= amount
        return max(0.0, -self._left / self._per_second)

    def _earn(self) -> None:
        now = self._now()
        earned = max(0.0, now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._left + earned, self._at_once), now
