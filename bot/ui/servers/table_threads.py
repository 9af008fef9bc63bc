"""Opens a table in its channel, or in a new thread."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

import discord

from bot.engines.protocol import Refusal
from bot.tables.requests import Opening, Press, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.servers import permissions, threads
from bot.ui.transport.failures import FAILURES, describe, retry_after
from bot.ui.transport.outbox import Outbox
from bot.words.catalogue import catalogue

log = logging.getLogger(__name__)

_NAME_REFUSED = (50035, 200001)


class ThreadReason(StrEnum):
    REFUSED = "thread-refused"
    WAIT = "thread-wait"


@dataclass(frozen=True, slots=True)
class TableThreads:
    client: discord.Client
    tables: Tables
    screens: ScreenBuilder
    outbox: Outbox
    is_permitted: Callable[[discord.TextChannel], bool] = permissions.may_open_thread

    async def open(self, press: Press, opening: Opening) -> AnyTable:
        """Opens the table in its channel; if the channel has a table, in a new thread where permitted."""
        try:
            return await self.tables.open(press, opening)
        except Refusal as refusal:
            channel = permissions.find_channel(self.client, opening.venue.guild_id, opening.venue.channel_id)
            if not (
                refusal.reason is TableReason.CHANNEL_TAKEN
                and isinstance(channel, discord.TextChannel)
                and self.is_permitted(channel)
            ):
                raise
        return await self.open_in_thread(press, opening, channel)

    async def open_in_thread(self, press: Press, opening: Opening, channel: discord.TextChannel) -> AnyTable:
        async def make_thread(lobby: AnyTable) -> Opening:
            say = catalogue(opening.venue.language)
            title = self.screens.title(lobby, say)
            personal = say("thread-name", game=title, name=press.name)
            thread = await self._create(channel, personal) or await self._create(channel, title)
            if thread is None:
                raise Refusal(ThreadReason.REFUSED)
            return replace(
                opening,
                venue=replace(opening.venue, channel_id=thread.id, parent_id=channel.id),
                jobs_at_end={threads.ARCHIVE: str(thread.id)},
                announced=True,
            )

        return await self.tables.open_elsewhere(press, opening, make_thread)

    async def _create(self, channel: discord.TextChannel, name: str) -> discord.Thread | None:
        """`None` if Discord rejects the name, which may hold a player's. Other failures raise `Refusal`."""
        try:
            return await threads.open_thread(self.outbox, channel, name)
        except FAILURES as error:
            log.warning("channel=%d: no thread was opened: %s", channel.id, describe(error))
            if isinstance(error, discord.HTTPException) and error.code in _NAME_REFUSED:
                return None
            if seconds := retry_after(error):
                again = wording.countdown(self.tables.clock.now() + seconds)
                raise Refusal(ThreadReason.WAIT, countdown=again) from None
            raise Refusal(ThreadReason.REFUSED) from None
