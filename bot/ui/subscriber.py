"""The chat as a subscriber to the table service's feed."""

import asyncio
from contextlib import nullcontext

from bot.tables.feed import Update
from bot.ui.responder import Responder

_REPEATS_AT_ONCE = 32
"""Limits the catching up after an outage, so that Discord's rate limit stays free for players."""


class ChatSubscriber:
    """Posts every commit, except those that the answer to an interaction is about to show."""

    def __init__(self, responder: Responder) -> None:
        self._responder = responder
        self._repeats = asyncio.Semaphore(_REPEATS_AT_ONCE)

    async def __call__(self, update: Update) -> None:
        if update.press and self._responder.is_answering(update.press):
            return
        async with self._repeats if update.repeated else nullcontext():
            await self._responder.show(update.table)
