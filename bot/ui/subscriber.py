"""The chat as a subscriber to the table service's feed."""

from bot.tables.feed import Update
from bot.tables.service import Tables
from bot.ui.publisher import Publisher
from bot.ui.responder import Responder


class ChatSubscriber:
    """Posts every commit, except those that the answer to an interaction is about to show."""

    def __init__(self, tables: Tables, responder: Responder, publisher: Publisher) -> None:
        self._tables = tables
        self._responder = responder
        self._publisher = publisher

    async def __call__(self, update: Update) -> None:
        answered = update.press and self._responder.is_answering(update.press)
        if not (answered or (update.repeated and self._publisher.is_posting(update.table.id))):
            # Not awaited, so that a later version can take the place of one that waits in the outbox.
            self._tables.spawn(self._responder.show(update.table))
