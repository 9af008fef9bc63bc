"""Counts the people who play, for the metrics. Neither a move nor a scrape waits for the counting."""

import asyncio
import logging

from bot import metrics
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.people.activity import WEEK_SECONDS, Activity
from bot.store.records.periods import DAY_SECONDS
from bot.tables.feed import Update
from bot.tables.service import Tables

log = logging.getLogger(__name__)

COUNT_SECONDS = 60
_PERIODS = {"day": DAY_SECONDS, "week": WEEK_SECONDS}


class ActivePeople:
    """Whoever opens or joins a table or acts at one is active, in the chat or on the live page."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self._clock = tables.clock
        self._database = database
        self._unsaved: dict[int, float] = {}
        tables.subscribe(self._note)

    async def run(self) -> None:
        while True:
            await self.save()
            try:
                await self.count()
            except StoreUnavailable as error:
                log.warning("Active people were not counted: %s", error)
            await asyncio.sleep(COUNT_SECONDS)

    async def save(self) -> None:
        played_at, self._unsaved = self._unsaved, {}
        try:
            if played_at:
                await Activity(self._database).note(played_at)
        except StoreUnavailable:
            self._unsaved = played_at | self._unsaved

    async def count(self) -> None:
        # On a connection of its own, since SQLite's usual one serves one caller at a time.
        reader = Database(self._database.url)
        try:
            for period, seconds in _PERIODS.items():
                count = await Activity(reader).count_since(self._clock.now() - seconds)
                metrics.ACTIVE_PEOPLE.labels(period).set(count)
        finally:
            await reader.close()

    async def _note(self, update: Update) -> None:
        if update.press:
            self._unsaved[update.press.user_id] = update.press.at
