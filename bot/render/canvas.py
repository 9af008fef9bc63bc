"""Pictures are put together at one byte a pixel. Only where sprites overlap is there true blending."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from bot.render.palette import INDEX, PALETTE, RGB, TABLE, indexed

WIDTH = 720

# Once glibc has freed one large block it holds on to twice as much, so none may be large.
Image.core.set_block_size(1 << 20)  # type: ignore[attr-defined]
Position = tuple[int, int]


def blank(height: int) -> Image.Image:
    """An empty table top, as wide as every picture."""
    canvas = Image.new("P", (WIDTH, height), INDEX[TABLE])
    canvas.putpalette(PALETTE)
    return canvas


def lay(surface: Image.Image, sprite: Image.Image, corner: Position) -> None:
    """Blend a sprite onto an RGB surface."""
    surface.paste(sprite, corner, sprite)


def lay_centred(surface: Image.Image, sprite: Image.Image, centre: Position) -> None:
    lay(surface, sprite, around(centre, sprite))


def around(centre: Position, sprite: Image.Image) -> Position:
    """The corner at which a sprite has this centre."""
    return centre[0] - sprite.width // 2, centre[1] - sprite.height // 2


def on_background(sprite: Image.Image, background: RGB) -> Image.Image:
    """The sprite as an RGB surface."""
    surface = Image.new("RGB", sprite.size, background)
    lay(surface, sprite, (0, 0))
    return surface


@contextmanager
def patch(canvas: Image.Image, corner: Position, size: tuple[int, int]) -> Iterator[Image.Image]:
    """A part of the canvas as an RGB surface, which is put back afterwards."""
    left, top = corner
    surface = canvas.crop((left, top, left + size[0], top + size[1])).convert("RGB")
    yield surface
    canvas.paste(indexed(surface), corner)


def blend(canvas: Image.Image, sprite: Image.Image, corner: Position) -> None:
    """Blend a sprite onto the canvas, whatever is under it."""
    with patch(canvas, corner, sprite.size) as surface:
        lay(surface, sprite, (0, 0))
