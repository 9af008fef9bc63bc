"""Draws a screen's pictures without holding up the event loop.

Encoding frees the interpreter's lock, so it runs on a thread. Painting takes and frees that lock so often
that a thread would double its cost, so a quick kind of picture is painted on the loop.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

from bot.render.picture import Picture
from bot.render.png import encode
from bot.ui.screen import Screen

# Apart, so that a move never waits behind a slow picture.
_ENCODING = ThreadPoolExecutor(1, thread_name_prefix="encoding")
_SLOW_DRAWING = ThreadPoolExecutor(1, thread_name_prefix="drawing")
_QUICK_SECONDS = 0.004
_were_quick: set[str] = set()
"""The kinds of picture whose latest was quick to paint."""


@dataclass(frozen=True, slots=True)
class _Started:
    """The `draw` of a picture that is on its way."""

    image: Future[bytes]

    def __call__(self) -> bytes:
        return self.image.result()


def drawing_ahead(screen: Screen) -> Screen:
    """The same screen, whose pictures are being finished while the caller goes on."""
    blocks = [
        replace(each, draw=_Started(_start(each))) if isinstance(each, Picture) else each
        for each in screen.blocks
    ]
    return replace(screen, blocks=blocks)


async def images_of(screen: Screen) -> list[bytes]:
    started = [_start(each) for each in screen.pictures]
    return [each.result() if each.done() else await asyncio.wrap_future(each) for each in started]


def _start(picture: Picture) -> Future[bytes]:
    if isinstance(picture.draw, _Started):
        return picture.draw.image
    finish: Callable[[Any], bytes] = encode if picture.canvas else bytes
    if picture.name in _were_quick:
        return _ENCODING.submit(finish, _painted(picture))
    return _SLOW_DRAWING.submit(lambda: finish(_painted(picture)))


def _painted(picture: Picture) -> object:
    started = time.thread_time()
    painted = (picture.canvas or picture.draw)()
    (_were_quick.add if time.thread_time() - started < _QUICK_SECONDS else _were_quick.discard)(picture.name)
    return painted
