"""Routes every press by its tag. Nothing is kept for a message, so buttons outlive restarts."""

from collections.abc import Iterable

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.cogs.base import BaseCog, CommandReason, Services
from bot.engines.protocol import Refusal
from bot.ui.answer import Answer
from bot.ui.tags import Tag, read_tag

DOUBLE_TAP_SECONDS = 1.5
_REMEMBERED = 1024


class Presses(BaseCog):
    def __init__(self, services: Services, cogs: Iterable[BaseCog]) -> None:
        super().__init__(services)
        self._handlers = {verb: handler for cog in cogs for verb, handler in cog.press_handlers().items()}
        self._pressed_at: LRUCache[tuple[int, int, Tag], float] = LRUCache(_REMEMBERED)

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
            handler = self._handlers[tag.verb]
            if not (getattr(handler, "once", False) and self._is_second_tap(answer, tag)):
                await handler(answer, tag)

    def _is_second_tap(self, answer: Answer, tag: Tag) -> bool:
        message, at = answer.interaction.message, answer.press.at
        key = (answer.press.user_id, message.id if message else 0, tag)
        if abs(at - self._pressed_at.get(key, 0)) < DOUBLE_TAP_SECONDS:
            return True
        self._pressed_at[key] = at
        return False
