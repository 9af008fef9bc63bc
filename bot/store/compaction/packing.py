"""The stored form of a compacted table: its snapshot and its log as JSON, compressed with zlib."""

import json
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.store.compaction.dictionary import DICTIONARY


class Unpacked(NamedTuple):
    snapshot: str
    log: Sequence[Sequence[Any]]
    """Each entry's values, in the order of `Entry`'s fields."""


def pack(snapshot: str, log: Sequence[Sequence[Any]]) -> bytes:
    columns = list(zip(*log, strict=True))  # Similar values compress better side by side.
    text = json.dumps([snapshot, columns], ensure_ascii=False, separators=(",", ":"))
    compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=DICTIONARY)
    return compressor.compress(text.encode()) + compressor.flush()


def unpack(packed: bytes) -> Unpacked:
    """Raises `ValueError` if the bytes are damaged."""
    decompressor = zlib.decompressobj(zdict=DICTIONARY)
    try:
        snapshot, columns = json.loads(decompressor.decompress(packed))
    except zlib.error as error:
        raise ValueError(f"a compacted table is damaged: {error}") from None
    return Unpacked(snapshot, list(zip(*columns, strict=True)))
