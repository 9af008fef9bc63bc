"""Routes every press by its tag. Nothing is kept for a message, so buttons outlive restarts."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.cogs.base import BaseCog, CommandReason, Services
from bot.engines.protocol import Refusal
from bot.ui.tags import read_tag


class Presses(BaseCog):
    def __init__(self, services: Services, cogs: Iterable[BaseCog]) -> None:
        super().__init__(services)
        self._handlers = {verb: handler for cog in cogs for verb, handler in cog.press_handlers().items()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not await self.responder.admit(
            interaction
        ):
            return
        tag = read_tag(interaction.custom_id or "")
        async with self.responder.answering(interaction, tag) as answer:
            if tag is None or tag.verb not in self._handlers:
                raise Refusal(CommandReason.UNKNOWN_BUTTON)
            await self._handlers[tag.verb](answer, tag)
