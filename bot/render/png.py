"""Palette images as PNG files. Pillow's writer spends longer on a picture than drawing it takes.

Compressing on a thread would give 6% more presses a second, but a slower answer.
"""

import struct
import zlib
from importlib import import_module
from importlib.util import find_spec

from PIL import Image

from bot.render.palette import PALETTE

# ISA-L writes the same format several times faster, but is not built for every processor.
deflate = import_module("isal.isal_zlib") if find_spec("isal") else zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3
_LEVEL = 2
"""The compression level: as quick as 1 with either library, and smaller."""


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", deflate.compress(_rows(canvas), _LEVEL)),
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


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
