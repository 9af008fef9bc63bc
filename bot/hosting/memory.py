"""Keeps the process small, and its garbage collections short."""

import asyncio
import ctypes
import gc
import sys


def freeze_start_up_objects() -> None:
    """Hides the libraries' objects from the collector, whose full runs would otherwise take 0.1 s each."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def keep_returning_free_memory(seconds: float = 2) -> None:
    """Asks glibc regularly to release the memory that pictures have freed, which it otherwise keeps."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        while True:
            await asyncio.sleep(seconds)
            trim(0)
