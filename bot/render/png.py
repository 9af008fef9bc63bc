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


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    # Cropping beyond the left edge starts each row with a zero, which is PNG for "not filtered".
    rows = canvas.crop((-1, 0, width, height)).tobytes()
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", deflate.compress(rows, 1)),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
