"""The answer to one interaction: the result itself when it is ready in time, and a deferral otherwise."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
_EXPIRED, _ANSWERED_ALREADY = 10062, 40060


class Sent(NamedTuple):
    message_id: int
    follow_up: bool = False


class Answer:
    """Sends the replies to one interaction, and defers it if none has been sent after 2 s."""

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
        # Not `interaction.response`, whose reference cycle keeps each press in memory until a collection.
        # So `interaction.response.is_done()` does not know of our answers.
        self._response = discord.InteractionResponse(interaction)
        self._turn = asyncio.Lock()
        self._acknowledged = False
        self._expired: discord.HTTPException | None = None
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
            if not self._acknowledged:
                return await self._reply(drawn, private)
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
            if self._acknowledged:
                await self.interaction.edit_original_response(**drawn.for_editing())
            else:
                with self._acknowledging():
                    await self._response.edit_message(**drawn.for_editing())

    async def defer(self) -> None:
        """Acknowledge, if nothing else has. The outcome may be a secret, so the placeholder is private."""
        async with self._turn:
            if not self._acknowledged:
                with suppress(*FAILURES), self._acknowledging():
                    await self._response.defer(ephemeral=True)
                    self._thinking = self.interaction.type is discord.InteractionType.application_command

    def abandon(self) -> None:
        """Send nothing more: somebody else answers, or the process is ending."""
        self._watchdog.cancel()
        if self._deferral:
            self._deferral.cancel()

    async def close(self) -> None:
        """Acknowledge the interaction if nothing has, and remove any "thinking" placeholder."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral
        await self.defer()
        if self._thinking:
            with suppress(*FAILURES):
                await self.interaction.delete_original_response()

    async def _reply(self, drawn: Drawn, private: bool) -> Sent:
        interaction = self.interaction
        try:
            with self._acknowledging():
                response = await self._response.send_message(ephemeral=private, **drawn.for_sending())
        except discord.HTTPException as error:
            if error.code != _ANSWERED_ALREADY:
                raise
            # The library tried again after a 5xx, and the first try may have got through.
            original = await interaction.original_response()
            if original.flags.loading or original.flags.ephemeral != private:
                raise
            return Sent(original.id)
        return Sent(response.message_id or (await interaction.original_response()).id)

    @contextmanager
    def _acknowledging(self) -> Iterator[None]:
        """Wraps an attempt at the first answer. Once one was too late, later ones fail at once."""
        if self._expired:
            raise self._expired
        try:
            yield
        except discord.HTTPException as error:
            self._acknowledged = error.code == _ANSWERED_ALREADY
            self._expired = error if error.code == _EXPIRED else None
            raise
        self._acknowledged = True

    def _run_out_of_time(self) -> None:
        self._deferral = asyncio.create_task(self.defer())
