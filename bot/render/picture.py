"""What a renderer hands to a message."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PIL.Image import Image

from bot.render.png import encode

ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """The alt text is ready; the drawing waits until the picture is sent, and may run on a thread."""

    name: str
    alt: str
    draw: Callable[[], bytes] = field(repr=False, compare=False)
    canvas: Callable[[], Image] | None = field(default=None, repr=False, compare=False)
    """The same before it is encoded. With it, the encoding can run beside other work."""


def png_picture(name: str, alt: str, canvas: Callable[[], Image]) -> Picture:
    return Picture(name, alt, lambda: encode(canvas()), canvas)
