"""Tells for how long requests have failed to get through."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.ui.transport.failures import FAILURES, Failure, failure_of

_FORGET_FAILURE_SECONDS = 90
"""Longer than the longest wait between two tries of a post."""


class StallMeter:
    def __init__(self) -> None:
        self._unfinished = 0
        self._since = 0.0
        self._last_failure = -math.inf

    @property
    def seconds(self) -> float:
        now = time.monotonic()
        is_trying = self._unfinished or now - self._last_failure < _FORGET_FAILURE_SECONDS
        return now - self._since if is_trying else 0

    @contextmanager
    def request(self) -> Iterator[None]:
        """Wraps one request, including its wait in the queue and its retries."""
        if not self.seconds:
            self._since = time.monotonic()
        self._unfinished += 1
        try:
            yield
        except FAILURES as error:
            self._note_end(got_through=failure_of(error) is not Failure.TEMPORARY)
            raise
        else:
            self._note_end(got_through=True)
        finally:
            self._unfinished -= 1

    def _note_end(self, got_through: bool) -> None:
        if got_through:
            self._since, self._last_failure = time.monotonic(), -math.inf
        else:
            self._last_failure = time.monotonic()
