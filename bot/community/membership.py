"""Checks that the people at the live table are still members of its server, and not timed out.

Discord keeps a member who is timed out or removed from using the chat, but does not tell the bot.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

from cachetools import LRUCache

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.schema import NO_GUILD
from bot.tables.table import Venue
from bot.tables.timing.clock import Clock

ASK_AGAIN_SECONDS = 40
_AFTER_FAILURE_SECONDS = 10
_OVERDUE_SECONDS = 15
"""An action waits for Discord's answer once a check is this overdue, so no answer is a minute old."""
_ASKED_AT_ONCE = 20
_REMEMBERED = 8192


class Member(NamedTuple):
    has_access: bool = True
    """They are in the server, and can see the table's channel."""
    timed_out_until: float = 0


class Visitor(NamedTuple):
    venue: Venue
    user_id: int


Ask = Callable[[Visitor, bool], Awaitable[Member | None]]
"""Asks Discord about a visitor; `None` if that fails. The flag says that a player is waiting."""


class Membership:
    """Caches Discord's answers. While Discord gives none the last one holds, so that games go on."""

    def __init__(self, clock: Clock, ask: Ask | None) -> None:
        self._clock = clock
        self._known: LRUCache[Visitor, tuple[Member, float]] = LRUCache(_REMEMBERED)
        """Each visitor's last answer, and when to ask again."""
        self.ask = ask
        """`None` where Discord cannot be asked."""

    async def require_may_act(self, visitor: Visitor) -> None:
        if self._due_at(visitor) + _OVERDUE_SECONDS <= self._clock.now():
            await self._ask_and_cache(visitor, is_awaited=True)
        member = self.of(visitor)
        if not member.has_access:
            raise Refusal(CommunityReason.NOT_A_MEMBER)
        if member.timed_out_until > self._clock.now():
            raise Refusal(CommunityReason.TIMED_OUT)

    async def refresh(self, visitors: Collection[Visitor]) -> None:
        """Asks about the most overdue visitors. Only a few, so that games keep most of the requests."""
        now = self._clock.now()
        due = sorted((each for each in visitors if self._due_at(each) <= now), key=self._due_at)
        await asyncio.gather(*(self._ask_and_cache(each, is_awaited=False) for each in due[:_ASKED_AT_ONCE]))

    def of(self, visitor: Visitor) -> Member:
        return self._known[visitor][0] if visitor in self._known else Member()

    def forget(self, visitor: Visitor) -> None:
        """Drops the cached answer about somebody who has just used the chat, and so has access."""
        self._known.pop(visitor, None)

    def _due_at(self, visitor: Visitor) -> float:
        if self.ask is None or visitor.venue.guild_id == NO_GUILD:
            return math.inf
        return self._known[visitor][1] if visitor in self._known else -math.inf

    async def _ask_and_cache(self, visitor: Visitor, is_awaited: bool) -> None:
        assert self.ask
        asked_at, member = self._clock.now(), await self.ask(visitor, is_awaited)
        again = ASK_AGAIN_SECONDS if member else _AFTER_FAILURE_SECONDS
        self._known[visitor] = member or self.of(visitor), asked_at + again
