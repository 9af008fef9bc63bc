"""Wires together the community's services."""

from collections.abc import Awaitable, Callable

from bot.community.membership import Ask, Membership
from bot.community.moderation import Moderation
from bot.community.passes import Passes
from bot.community.preferences import PreferenceService
from bot.community.reasons import CommunityReason
from bot.community.sharing import sharing_daily
from bot.community.tournaments.service import Tournaments
from bot.community.welcome import Welcomes
from bot.engines.protocol import Refusal
from bot.store.jobs import job_about
from bot.store.people.notices import NOTICES_JOB
from bot.store.store import Store
from bot.tables.acting.forgetting import forget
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

    async def share_daily(self, press: Press, table: AnyTable) -> None:
        """Posts a finished daily's result in its table's channel, for a front end that cannot post."""
        if self._post_daily is None:
            raise Refusal(CommunityReason.SHARE_IN_CHAT)
        async with sharing_daily(self._tables, self._store, press, table, table.venue.guild_id):
            await self._post_daily(table)

    async def forget(self, user_id: int) -> None:
        """Does all of `/forgetme`. Tables come last, so that no tournament can seat the person again."""
        readers = await self._store.notices.readers_concerned(user_id)
        await self.passes.end(user_id)
        await self.tournaments.forget(user_id)
        await forget(self._tables, self._store, user_id)
        for reader in readers:  # Their jobs edit or delete the messages.
            await self._tables.schedule(job_about(NOTICES_JOB, reader), self._tables.clock.now())
