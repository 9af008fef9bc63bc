"""Wires together the community's services."""

from bot.community.membership import Ask, Membership
from bot.community.moderation import Moderation
from bot.community.passes import Passes
from bot.community.tournaments.service import Tournaments
from bot.store.store import Store
from bot.tables.acting.forgetting import forget
from bot.tables.service import Tables


class Community:
    def __init__(
        self, tables: Tables, store: Store, live_address: str | None = None, ask: Ask | None = None
    ) -> None:
        self._tables = tables
        self._store = store
        self.tournaments = Tournaments(tables, store)
        self.membership = Membership(tables.clock, ask)
        self.passes = Passes(tables, store, self.membership, live_address)
        self.moderation = Moderation(tables, store, self.tournaments, self.passes)

    async def forget(self, user_id: int) -> None:
        """Does all of `/forgetme`. Tables come last, so that no tournament can seat the person again."""
        await self.passes.end(user_id)
        await self.tournaments.forget(user_id)
        await forget(self._tables, self._store, user_id)
