"""Keeps the process small, and its garbage collections short."""

import asyncio
import ctypes
import gc
import sys

from babel import localedata

from bot.words.catalogue import LANGUAGES

_M_ARENA_MAX = -8
_UNUSED_LOCALE_DATA = (
    *("languages", "scripts", "territories", "time_zones", "meta_zones", "date_fields", "interval_formats"),
    *("currency_names", "currency_names_plural", "unit_display_names", "unit_patterns"),
)


def drop_unused_locale_data() -> None:
    """Fluent needs only Babel's plurals and numbers, but Babel keeps all of a language, at 1 MB each."""
    for language in LANGUAGES:
        for name in _UNUSED_LOCALE_DATA:
            localedata.load(language).pop(name, None)


def freeze_start_up_objects() -> None:
    """Hides the libraries' objects from the collector, whose full runs would otherwise take 0.1 s each."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


def use_one_heap() -> None:
    """Or glibc gives each thread its own, and keeps each as large as it has ever been."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)


async def keep_returning_free_memory(seconds: float = 2) -> None:
    """Asks glibc regularly to release the memory that pictures have freed, which it otherwise keeps."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        while True:
            await asyncio.sleep(seconds)
            trim(0)
