"""What the table service needs to ask of Discord, without knowing how to reach it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Platform:
    """The defaults suit a process with no connection."""

    delivers_presses: Callable[[int], Awaitable[bool]] | None = None
    """Waits for proof that presses from a server reach this process, and says whether it came."""
    has_channel: Callable[[int, int], bool] = lambda guild_id, channel_id: True
