"""Palette images as PNG files. Pillow's writer spends longer on a picture than drawing it takes."""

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
"""As quick as 1 with either library, and smaller."""


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    # Each row must start with a zero, for "not filtered". Padding the row before it supplies that.
    padded = memoryview(canvas.tobytes("raw", "P", width + 1))
    compressor = deflate.compressobj(_LEVEL)
    rows = compressor.compress(b"\0") + compressor.compress(padded[:-1]) + compressor.flush()
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", rows),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
