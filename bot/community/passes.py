"""Who may come to the live table. There are no accounts: a personal link becomes a session."""

import hashlib
import secrets
from collections.abc import Callable

from bot.community.membership import Membership, Visitor
from bot.community.reasons import CommunityReason
from bot.engines.protocol import GameReason, Refusal
from bot.store.servers.passes import Pass
from bot.store.store import Store
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable

LINK_SECONDS = 600
SESSION_SECONDS = 30 * 24 * 3600
"""How long a session lasts after its last use."""


class Passes:
    """Gives out links, admits their holders, and ends their sessions. Without an `address` it gives none."""

    def __init__(self, tables: Tables, store: Store, membership: Membership, address: str | None) -> None:
        self._tables = tables
        self._store = store
        self._membership = membership
        self.address = address
        self.on_end: Callable[[], None] = lambda: None
        """Called when sessions have ended. The live table sets it, to close their sockets."""

    def require_enabled(self) -> None:
        if not self.address:
            raise Refusal(CommunityReason.LIVE_IS_OFF)

    async def link(self, press: Press, table: AnyTable) -> str:
        """A personal link to a table. Its secret is in the fragment, which browsers send to no server."""
        self.require_enabled()
        await self._require_access(table, press.user_id)
        self._membership.forget(Visitor(table.venue, press.user_id))
        secret = secrets.token_urlsafe(32)
        link = Pass(
            _hashed(secret), table.id, table.venue.guild_id, press.user_id, press.name, press.language
        )
        await self._store.passes.add_link(link, self._tables.clock.now() + LINK_SECONDS)
        return f"{self.address}/#{secret}"

    async def enter(self, session: str, link: str | None) -> tuple[Pass, AnyTable]:
        """Admits a session, or makes one from a link. The page chooses its secret, so that it can retry."""
        now = self._tables.clock.now()
        found = await self._store.passes.enter(
            _hashed(session), link and _hashed(link), now, now + SESSION_SECONDS
        )
        if found is None:
            raise Refusal(CommunityReason.LINK_SPENT if link else CommunityReason.SESSION_ENDED)
        table = await self._tables.load(found.table_id)
        await self._require_access(table, found.user_id)
        if not self._store.shards.serves(table.venue.guild_id):
            raise Refusal(CommunityReason.SESSION_ENDED)
        return found, table

    async def end(self, user_id: int, **where: int) -> None:
        await self._store.passes.end(user_id, **where)
        self.on_end()

    async def _require_access(self, table: AnyTable, user_id: int) -> None:
        if table.private and user_id not in table.people:
            raise Refusal(GameReason.NOT_SEATED)
        await self._tables.access_rules.admit_to_seat(table, user_id)


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
