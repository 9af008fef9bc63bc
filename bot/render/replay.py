"""A whole game as an animated GIF."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.canvas import blank
from bot.render.palette import PALETTE, UNUSED_INDEX

ViewT = TypeVar("ViewT")

SIZE_LIMIT = 8_000_000
MOST_FRAMES = 400
FRAME_MS = 900
LAST_FRAME_MS = 5000
_KEEP_PREVIOUS_FRAME = 1
_WHERE_ZERO = [255] + [0] * 255


def animate(views: Sequence[ViewT], frame: Callable[[ViewT], Image.Image], limit: int = SIZE_LIMIT) -> bytes:
    """A frame for each view. A game too long for `limit` bytes is thinned out evenly, keeping both ends.

    Frames are drawn one at a time. The first and the last decide the height; lower ones are padded.
    """
    if not views:
        raise ValueError("A replay needs at least one view")
    count = min(len(views), MOST_FRAMES)
    while True:
        chosen = [views[at * (len(views) - 1) // max(1, count - 1)] for at in range(count)]
        gif, written = _write(chosen, frame, limit)
        if written == count:
            return gif
        if count <= 2:
            raise ValueError(f"Not even the first and last frame fit in {limit} bytes")
        # Frames that lie further apart differ more, so ask for fewer than fitted.
        count = max(2, written * 3 // 4)


def _write(views: Sequence[ViewT], frame: Callable[[ViewT], Image.Image], limit: int) -> tuple[bytes, int]:
    """The GIF and its number of frames, stopping short of the limit."""
    height = max(frame(views[0]).height, frame(views[-1]).height)
    screen = blank(height)
    screen.putpalette(PALETTE.ljust(3 * 256, b"\0"))
    header, _ = GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})
    gif = bytearray(b"".join(header))
    previous = None
    for written, view in enumerate(views):
        current = blank(height)
        current.paste(frame(view))
        block = _block(previous, current, LAST_FRAME_MS if written == len(views) - 1 else FRAME_MS)
        if len(gif) + len(block) >= limit:
            return b"", written
        gif += block
        previous = current
    return bytes(gif + b";"), len(views)


def _block(previous: Image.Image | None, current: Image.Image, duration: int) -> bytes:
    """One frame, holding only the pixels that changed."""
    box = (0, 0, *current.size)
    if previous:
        difference = ImageChops.difference(_indexes(previous), _indexes(current))
        box = difference.getbbox() or (0, 0, 1, 1)
        current = current.crop(box)
        current.paste(UNUSED_INDEX, mask=difference.crop(box).point(_WHERE_ZERO, "1"))
    data = GifImagePlugin.getdata(
        current, box[:2], duration=duration, transparency=UNUSED_INDEX, disposal=_KEEP_PREVIOUS_FRAME
    )
    return b"".join(data)


def _indexes(canvas: Image.Image) -> Image.Image:
    return Image.frombytes("L", canvas.size, canvas.tobytes())
