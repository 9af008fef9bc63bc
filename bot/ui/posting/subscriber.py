"""The chat as a subscriber to the table service's feed."""

from contextlib import suppress
from functools import partial

from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.tables.feed import Update
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.timing.clock import EARLY_ALARM_SECONDS, Alarm
from bot.ui.posting.publisher import Publisher
from bot.ui.responder import Responder

GENTLE_SECONDS = 5
"""While everybody plays live, a table's posts are at least this far apart."""
PRESENCE_SECONDS = 2
"""A page that reconnects within this long causes no post."""


class ChatSubscriber:
    """Posts every commit, except those that the answer to an interaction is about to show."""

    def __init__(self, tables: Tables, responder: Responder, publisher: Publisher) -> None:
        self._tables = tables
        self._responder = responder
        self._publisher = publisher
        self._visits: dict[int, tuple[Alarm, set[int]]] = {}
        """For each table to be looked at again: who has come or gone."""

    async def __call__(self, update: Update) -> None:
        table = update.table
        answered = update.press and self._responder.is_answering(update.press)
        if not (
            answered or (update.repeated and self._publisher.is_posting(table.id)) or self._can_wait(table)
        ):
            # Not awaited, so that a later version can take the place of one that waits in the outbox.
            self._tables.spawn(self._responder.show(table))

    def note_visit(self, table_id: int, user_id: int) -> None:
        """The table's message says who is playing live."""
        if table_id not in self._visits:
            alarm = self._tables.clock.call_later(PRESENCE_SECONDS, partial(self._look_again, table_id))
            self._visits[table_id] = alarm, set()
        self._visits[table_id][1].add(user_id)

    def stop(self) -> None:
        for alarm, _ in self._visits.values():
            alarm.cancel()
        self._visits.clear()

    def _can_wait(self, table: AnyTable) -> bool:
        """The version stays owed, so a sweep brings it again."""
        if not self._tables.presence.is_complete(table):
            return False
        not_before = max(table.posts.at + GENTLE_SECONDS, table.posts.retry_at or 0)
        return (
            self._publisher.is_posting(table.id)
            or self._tables.clock.now() + EARLY_ALARM_SECONDS < not_before
        )

    def _look_again(self, table_id: int) -> None:
        self._tables.spawn(self._show_visitors(table_id, self._visits.pop(table_id)[1]))

    async def _show_visitors(self, table_id: int, changed: set[int]) -> None:
        with suppress(Refusal, StoreUnavailable):
            table = await self._tables.load(table_id)
            if not (table.closing or changed.isdisjoint(table.people)):
                await self._publisher.show(table, rebuild=True)
