"""Has a game reviewed once, however many ask, and keeps the latest reviews. A review names nobody."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from cachetools import LRUCache

from bot.engines.protocol import Refusal
from bot.players.review import Played, Review, Transcript
from bot.store.games import Entry, GameStore
from bot.tables.deciding.changes import CLOSE, DEAL, PLAY
from bot.tables.game import Game
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable
from bot.tables.utilities.locks import LocksById

log = logging.getLogger(__name__)

Analyse = Callable[[Callable[[], Any]], Awaitable[Any]]

_REMEMBERED = 64
_READ_AT_ONCE = 200


class Reviews:
    def __init__(self, store: GameStore, analyse: Analyse) -> None:
        self._store = store
        self._analyse = analyse
        self._locks = LocksById()
        self._recent: LRUCache[int, Review[Any]] = LRUCache(_REMEMBERED)

    async def of(self, game: Game, table: AnyTable) -> Review[Any]:
        if not table.closing:
            raise Refusal(TableReason.NOT_OVER)
        if table.state is None or game.reviewer is None:
            raise Refusal(TableReason.NOTHING_TO_REVIEW)
        async with self._locks[table.id]:
            if table.id not in self._recent:
                try:
                    transcript = await _transcript(game, await self._store.log(table.id))
                    self._recent[table.id] = await self._analyse(partial(game.reviewer, transcript))
                except ValueError:  # The error itself could quote the goals.
                    log.warning("table=%d has a log that cannot be replayed", table.id)
                    raise Refusal(TableReason.LOG_UNREADABLE) from None
            return self._recent[table.id]


async def _transcript(game: Game, entries: Sequence[Entry]) -> Transcript:
    start = max(index for index, entry in enumerate(entries) if entry.kind == DEAL)
    played = []
    for count, entry in enumerate(entries[start:], 1):
        if entry.kind in (PLAY, CLOSE):
            played.append(
                Played(entry.at, entry.seat, game.load_action(entry.payload) if entry.payload else None)
            )
        if count % _READ_AT_ONCE == 0:
            await asyncio.sleep(0)
    return Transcript(game.load_state(entries[start].payload or ""), entries[start].at, tuple(played))
