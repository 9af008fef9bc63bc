"""What a renderer hands to a message."""

from collections.abc import Callable
from dataclasses import dataclass, field

ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """The alt text is ready; the drawing waits until the picture is sent, and may run on a thread."""

    name: str
    alt: str
    draw: Callable[[], bytes] = field(repr=False, compare=False)
