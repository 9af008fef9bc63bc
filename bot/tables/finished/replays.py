"""Makes each game's animation once, one at a time, and keeps it in the store."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from bot.engines.protocol import Refusal
from bot.store.games import GameStore
from bot.tables.deciding.changes import replayed
from bot.tables.game import Game
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable
from bot.tables.timing.clock import Clock
from bot.tables.utilities.locks import LocksById

Animate = Callable[[Sequence[Any]], bytes]
"""Makes a GIF of the public view after every action. It runs on another thread."""


class Replays:
    def __init__(self, store: GameStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._locks = LocksById()
        self._animating = asyncio.Lock()

    async def gif(self, game: Game, table: AnyTable, animate: Animate) -> bytes:
        if table.state is None:
            raise Refusal(TableReason.NOT_STARTED)
        if not table.closing:
            raise Refusal(TableReason.NOT_OVER)
        async with self._locks[table.id]:
            gif = await self._store.replay(table.id)
            if gif is None:
                log = await self._store.log(table.id)
                views = (game.engine.view(state, None) for state in replayed(game, log))
                async with self._animating:
                    gif = await asyncio.to_thread(lambda: animate(list(views)))
                await self._store.keep_replay(table.id, gif, self._clock.now())
        return gif
