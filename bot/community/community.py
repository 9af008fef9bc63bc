"""The parts of a server's life that keep state of their own, on one table service."""

from bot.community.moderation import Moderation
from bot.community.tournaments import Tournaments
from bot.store.store import Store
from bot.tables.service import Tables


class Community:
    """Gives front ends the tournaments and the moderators' tools. A process has one."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self.tournaments = Tournaments(tables, store)
        self.moderation = Moderation(tables, store.moderation, self.tournaments)

    async def forget(self, user_id: int) -> None:
        """All that `/forgetme` does. Tournaments come first, so that none seats the person again."""
        await self.tournaments.forget(user_id)
        await self._tables.forget(user_id)
