"""The chat as a subscriber to the table service's feed."""

from bot.tables.feed import Update
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.ui.posting.publisher import Publisher
from bot.ui.responder import Responder

GENTLE_SECONDS = 5
"""While everybody plays live, a table's posts are at least this far apart."""


class ChatSubscriber:
    """Posts every commit, except those that the answer to an interaction is about to show."""

    def __init__(self, tables: Tables, responder: Responder, publisher: Publisher) -> None:
        self._tables = tables
        self._responder = responder
        self._publisher = publisher

    async def __call__(self, update: Update) -> None:
        table = update.table
        self._responder.remove_outdated_notes(update)
        answered = update.press and self._responder.is_answering(update.press)
        is_handled = answered or (update.repeated and self._publisher.is_posting(table.id))
        if update.presence_changed or not (is_handled or self._can_wait(table)):
            # Not awaited, so that a later version can take the place of one that waits in the outbox.
            self._tables.spawn(self._responder.show(table, rebuild=update.presence_changed))

    def prepare(self, update: Update) -> None:
        if update.press and self._responder.is_answering(update.press):
            self._publisher.prepare(update.table)

    def _can_wait(self, table: AnyTable) -> bool:
        """The version stays owed, so a sweep brings it again."""
        if not self._tables.presence.is_complete(table):
            return False
        not_before = max(table.posts.at + GENTLE_SECONDS, table.posts.retry_at or 0)
        return (
            self._publisher.is_posting(table.id)
            or self._tables.clock.now() + EARLY_ALARM_SECONDS < not_before
        )
