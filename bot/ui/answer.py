"""The answer to one interaction: the result itself when it is ready in time, and a deferral otherwise."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.catalogue import catalogue
from bot.store.schema import NO_GUILD
from bot.tables.requests import Press
from bot.ui.components import Drawn, draw
from bot.ui.failures import FAILURES
from bot.ui.screen import Screen
from bot.ui.tags import Tag
from bot.ui.wording import storable_name

DEFER_AFTER_SECONDS = 2.0
"""Discord gives up on an interaction after 3 s."""


class Sent(NamedTuple):
    message_id: int
    follow_up: bool = False


class Answer:
    def __init__(self, interaction: discord.Interaction, tag: Tag | None, now: float) -> None:
        self.interaction = interaction
        self.tag = tag
        self.guild_id = interaction.guild_id or NO_GUILD
        self.channel_id = interaction.channel_id or 0
        self.say = catalogue(interaction.locale.value)
        self.press = Press(
            interaction.user.id,
            storable_name(interaction.user.display_name),
            interaction.id,
            interaction.created_at.timestamp(),
            tag.seen if tag else None,
            language=self.say.language,
            moderator=interaction.guild_id is not None and interaction.permissions.manage_messages,
        )
        self._turn = asyncio.Lock()
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        age = min(max(now - self.press.at, 0), DEFER_AFTER_SECONDS)
        self._watchdog = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS - age, self._run_out_of_time
        )

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        data: Any = self.interaction.data or {}
        return list(data.get("values", ()))

    async def privately(self, screen: Screen | str) -> None:
        await self.send(await draw(Screen([screen]) if isinstance(screen, str) else screen), private=True)

    async def publicly(self, screen: Screen) -> None:
        await self.send(await draw(screen), private=False)

    async def in_place(self, screen: Screen) -> None:
        """Replace the message whose button was pressed."""
        await self.update(await draw(screen))

    async def send(self, drawn: Drawn, private: bool) -> Sent:
        interaction = self.interaction
        async with self._turn:
            if not interaction.response.is_done():
                response = await interaction.response.send_message(ephemeral=private, **drawn.for_sending())
                return Sent(response.message_id or (await interaction.original_response()).id)
            if self._thinking and private:
                message = await interaction.edit_original_response(**drawn.for_editing())
                self._thinking = False
                return Sent(message.id)
            if self._thinking:
                # A follow-up would take the placeholder's place, and be private like it.
                await interaction.edit_original_response(content=self.say("one-moment"))
            follow_up = await interaction.followup.send(ephemeral=private, wait=True, **drawn.for_sending())
            if self._thinking:
                self._thinking = False
                with suppress(*FAILURES):
                    await interaction.delete_original_response()
            return Sent(follow_up.id, follow_up=True)

    async def update(self, drawn: Drawn) -> None:
        async with self._turn:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**drawn.for_editing())
            else:
                await self.interaction.response.edit_message(**drawn.for_editing())

    async def defer(self) -> None:
        """Acknowledge, if nothing else has. The outcome may be a secret, so the placeholder is private."""
        async with self._turn:
            if not self.interaction.response.is_done():
                with suppress(*FAILURES):
                    await self.interaction.response.defer(ephemeral=True)
                    self._thinking = self.interaction.type is discord.InteractionType.application_command

    async def close(self) -> None:
        """Leave nothing hanging, even when the result had to reach the table by another way."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral
        await self.defer()
        if self._thinking:
            with suppress(*FAILURES):
                await self.interaction.delete_original_response()

    def _run_out_of_time(self) -> None:
        self._deferral = asyncio.create_task(self.defer())
