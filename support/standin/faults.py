"""Trouble that a test orders in advance.

A route pattern is a shell-style pattern over method and path, such as "PATCH /channels/*/messages/*" or
"POST /interactions/*", or a function that is given that text. `times=None` means until `clear()`. With
`applied=True` Discord carries the request out first, and only its answer is late or lost.
"""

import asyncio
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from support.standin.errors import ERRORS, Refused


@dataclass(eq=False)
class Fault:
    pattern: object
    times: int | None
    applied: bool
    refusal: dict | None = None
    seconds: float | None = 0
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def matches(self, route):
        return self.pattern(route) if callable(self.pattern) else fnmatchcase(route, self.pattern)

    def clear(self):
        """End the fault, and let through the requests that it holds."""
        self.times = self.hits
        self._released.set()

    async def strike(self):
        if self.refusal:
            raise Refused(**self.refusal)
        try:
            await asyncio.wait_for(self._released.wait(), self.seconds)
        except TimeoutError:
            return


class Faults:
    def __init__(self):
        self._faults = []
        self._lateness = 0.0
        self._copies = 1

    def fail(
        self,
        pattern,
        status=None,
        *,
        code=0,
        times=1,
        retry_after=0.05,
        is_global=False,
        is_ban=False,
        applied=False,
    ):
        """Answer with an error. A known `code` brings its own status; with neither, the status is 500."""
        status = status or (ERRORS[code][0] if code else 500)
        refusal = {
            "code": code,
            "detail": "injected",
            "status": status,
            "retry_after": retry_after,
            "is_global": is_global,
            "is_ban": is_ban,
        }
        return self._add(Fault(pattern, times, applied, refusal=refusal))

    def delay(self, pattern, seconds, *, times=1, applied=False):
        return self._add(Fault(pattern, times, applied, seconds=seconds))

    def hold(self, pattern, *, times=1, applied=False):
        """Keep requests waiting until the fault is cleared, which orders a race without any sleep."""
        return self.delay(pattern, None, times=times, applied=applied)

    def late_interaction(self, seconds):
        """The next interaction was made `seconds` before it is sent: its id and its deadline say so."""
        self._lateness = seconds

    def duplicate_event(self):
        """The next gateway event is sent twice."""
        self._copies = 2

    def clear(self):
        for fault in self._faults:
            fault.clear()
        self._faults, self._lateness, self._copies = [], 0.0, 1

    def take(self, route):
        due = [fault for fault in self._faults if fault.hits != fault.times and fault.matches(route)]
        for fault in due:
            fault.hits += 1
        return due

    def take_lateness(self):
        lateness, self._lateness = self._lateness, 0.0
        return lateness

    def take_copies(self):
        copies, self._copies = self._copies, 1
        return copies

    def _add(self, fault):
        self._faults.append(fault)
        return fault
