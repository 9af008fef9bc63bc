"""Palette images as PNG files. Pillow's writer takes several times as long for a file of the same size."""

import struct
import zlib

import deflate
from PIL import Image

from bot.render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3
_LEVEL = 6
"""At 5 a picture is a tenth larger, and at 7 it takes half as long again."""


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", deflate.zlib_compress(_rows(canvas), _LEVEL)),
            _chunk(b"IEND", b""),
        ]
    )


def _rows(canvas: Image.Image) -> memoryview:
    """The pixel rows, each after a zero for "not filtered". This copies once; `tobytes` would twice."""
    stride = canvas.width + 1
    rows = memoryview(bytearray(stride * canvas.height + 1))
    window = Image.frombuffer("P", canvas.size, rows[1:], "raw", "P", stride, 1)  # type: ignore[arg-type]
    window.readonly = 0  # Or Pillow would paste into a copy.
    window.paste(canvas)
    return rows[:-1]


def _chunk(kind: bytes, data: bytes | bytearray) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
