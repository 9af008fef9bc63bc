"""People's current names. Discord reports a change only to bots with a privileged intent."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.tables.timing.clock import Clock
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.outbox import Outbox, Priority
from bot.ui.wording import storable_name

_FRESH_SECONDS = 300
_TIMEOUT_SECONDS = 1
_REMEMBERED = 4096


class Names:
    """Remembers the names seen in recent interactions, and asks Discord for the others."""

    def __init__(self, clock: Clock, outbox: Outbox) -> None:
        self._clock = clock
        self._outbox = outbox
        self._known: LRUCache[tuple[int, int], tuple[float, str | None]] = LRUCache(_REMEMBERED)

    def note(self, guild_id: int, user_id: int, name: str | None) -> None:
        self._known[guild_id, user_id] = self._clock.now(), name

    async def current(
        self, client: discord.Client, guild_id: int, user_ids: Collection[int]
    ) -> dict[int, str]:
        """Names by id, except of people who have left or for whom Discord does not answer in time."""
        since = self._clock.now() - _FRESH_SECONDS

        def known(user_id: int) -> tuple[float, str | None]:
            return self._known.get((guild_id, user_id), (0, None))

        if guild := client.get_guild(guild_id):
            with suppress(TimeoutError):
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    await asyncio.gather(
                        *(self._ask(guild, each) for each in user_ids if known(each)[0] < since)
                    )
        return {user_id: name for user_id in user_ids if (name := known(user_id)[1])}

    async def _ask(self, guild: discord.Guild, user_id: int) -> None:
        try:
            member = await self._outbox.request(lambda: guild.fetch_member(user_id), priority=Priority.USUAL)
        except FAILURES:
            self.note(guild.id, user_id, None)
        else:
            self.note(guild.id, user_id, storable_name(member.display_name))
