"""Keeps the process small, and its garbage collections short."""

import asyncio
import ctypes
import gc
import sys


def freeze_start_up_objects() -> None:
    """A full collection would go through all the libraries' objects, and hold every press up for 0.1 s."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def keep_returning_free_memory(seconds: float = 2) -> None:
    """Pictures leave gaps between longer-lived objects, which glibc keeps until it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        while True:
            await asyncio.sleep(seconds)
            trim(0)
