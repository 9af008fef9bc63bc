"""Wires together the community's services."""

from collections.abc import Awaitable, Callable

from bot.community.blocking import Blocking
from bot.community.export import Exporter
from bot.community.forgetting import Forgetting
from bot.community.membership import Ask, Membership
from bot.community.moderation import Moderation
from bot.community.passes import Passes
from bot.community.preferences import PreferenceService
from bot.community.reasons import CommunityReason
from bot.community.sharing import sharing_daily
from bot.community.tournaments.service import Tournaments
from bot.community.welcome import Welcomes
from bot.engines.protocol import Refusal
from bot.store.store import Store
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable


class Community:
    def __init__(
        self,
        tables: Tables,
        store: Store,
        live_address: str | None = None,
        ask: Ask | None = None,
        post_daily: Callable[[AnyTable], Awaitable[None]] | None = None,
    ) -> None:
        self._tables = tables
        self._store = store
        self._post_daily = post_daily
        self.tournaments = Tournaments(tables, store)
        self.preferences = PreferenceService(tables, store)
        self.welcomes = Welcomes(tables, store)
        self.membership = Membership(tables.clock, ask)
        self.passes = Passes(tables, store, self.membership, live_address)
        self.moderation = Moderation(tables, store, self.tournaments, self.passes)
        self.forgetting = Forgetting(tables, store, self.tournaments, self.passes)
        self.forget = self.forgetting.complete
        self.export = Exporter(tables, store, self.tournaments).export
        self.block = Blocking(tables, store, self.tournaments).block

    async def share_daily(self, press: Press, table: AnyTable) -> None:
        """Posts a finished daily's result in its table's channel, for a front end that cannot post."""
        if self._post_daily is None:
            raise Refusal(CommunityReason.SHARE_IN_CHAT)
        async with sharing_daily(self._tables, self._store, press, table, table.venue.guild_id):
            await self._post_daily(table)
