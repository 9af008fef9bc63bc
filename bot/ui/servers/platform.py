"""Answers the table service's questions from the gateway."""

import discord

from bot.store.shards import Shards
from bot.tables.platform import Platform
from bot.ui.servers.permissions import find_channel
from bot.ui.transport.gateway_watch import GatewayWatch


class DiscordPlatform(Platform):
    """`watch` is `None` on a simulated Discord, whose gateway cannot go silent."""

    def __init__(self, client: discord.Client, shards: Shards, watch: GatewayWatch | None) -> None:
        self._client = client
        self._shards = shards
        self._watch = watch

    async def delivers_presses(self, guild_id: int) -> bool:
        return self._watch is None or await self._watch.is_alive(self._shards.of(guild_id))

    def has_channel(self, guild_id: int, channel_id: int) -> bool:
        return find_channel(self._client, guild_id, channel_id) is not None
