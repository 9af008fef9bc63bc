"""The answer to one interaction: the result itself when it is ready in time, and a deferral otherwise."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot.store.schema import NO_GUILD
from bot.tables.requests import Press
from bot.tables.table import Post
from bot.ui.screen import Screen
from bot.ui.tags import Tag
from bot.ui.transport.application_ids import ApplicationIds
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import ANSWERED_ALREADY, FAILURES
from bot.ui.transport.outbox import PATIENCE_SECONDS, Bucket, Limit, Outbox, without_cancelling
from bot.ui.wording import storable_name
from bot.words.catalogue import catalogue

T = TypeVar("T")

EXPIRES_AFTER_SECONDS = 3.0
"""Discord then tells the person that the interaction failed."""
DEFER_AFTER_SECONDS = 2.0
_EXPIRED = 10062


class Sent(NamedTuple):
    message_id: int
    follow_up: bool = False
    private: bool = False
    """As Discord made it, which may be private although that was not asked for."""


class Answer:
    def __init__(
        self,
        interaction: discord.Interaction,
        tag: Tag | None,
        now: float,
        outbox: Outbox,
        ids: ApplicationIds,
    ) -> None:
        self._outbox = outbox
        self._ids = ids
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
            seemed_to_fail=now - interaction.created_at.timestamp() > EXPIRES_AFTER_SECONDS,
            guild_id=self.guild_id,
        )
        # Not `interaction.response`, whose reference cycle keeps each press in memory until a collection.
        # So `interaction.response.is_done()` does not know of our answers.
        self._response = discord.InteractionResponse(interaction)
        self._turn = asyncio.Lock()
        self._acknowledged = False
        self._expired: discord.HTTPException | None = None
        self._thinking = False
        self._will_reply = interaction.type is discord.InteractionType.application_command
        self.has_result = False
        """Whether its handler has begun to send a result, and now only waits for Discord."""
        self._deferral: asyncio.Task[None] | None = None
        left = DEFER_AFTER_SECONDS - max(now - self.press.at, 0)
        self._watchdog = asyncio.get_running_loop().call_later(left, self._run_out_of_time)
        if left <= 0:  # At once, since a move could overtake the timer and then upload its picture too late.
            self._run_out_of_time()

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

    def pressed_copy_of(self, table_id: int) -> discord.Message | None:
        """The pressed message, if it shows that table."""
        is_copy = self.tag and self.tag.on_table and self.tag.table_id == table_id
        return self.interaction.message if is_copy else None

    def post_of(self, sent: Sent) -> Post:
        """A record by which a message of this answer can be edited or deleted later."""
        return Post(
            self.channel_id, sent.message_id, "", self.interaction.token, self.press.at, sent.follow_up
        )

    async def expect_reply(self) -> bool:
        """Say that a new message will follow. False if the token already belongs to the pressed message."""
        async with self._turn:
            self._will_reply = self._will_reply or not self._acknowledged
            return self._will_reply

    async def reply(self, drawn: Drawn, private: bool) -> Sent | None:
        """Send a new message as the first answer. `None`, with nothing sent, if there has been one."""
        self.has_result = True
        async with self._turn:
            return (
                None
                if self._acknowledged
                else await drawn.sent_by(partial(self._reply, private=private), self._ids)
            )

    async def send(self, drawn: Drawn, private: bool) -> Sent:
        """Send a new message: as the first answer, in its placeholder, or as a follow-up."""
        if sent := await self.reply(drawn, private):
            return sent
        interaction = self.interaction
        async with self._turn:
            if self._thinking and private:
                message = await drawn.sent_by(self._edit_original, self._ids)
                self._thinking = False
                return Sent(message.id, private=True)
            if self._thinking:
                # A follow-up would take the placeholder's place, and be private like it.
                await self._later(lambda: interaction.edit_original_response(content=self.say("one-moment")))
            follow_up = await drawn.sent_by(partial(self._follow_up, private=private), self._ids)
            await self._remove_placeholder()
            return Sent(follow_up.id, follow_up=True, private=follow_up.flags.ephemeral)

    async def update(self, drawn: Drawn) -> None:
        """Edit the pressed message."""
        self.has_result = True
        async with self._turn:
            await drawn.sent_by(self._edit_original if self._acknowledged else self._edit_pressed, self._ids)

    async def replace_sent(self, sent: Sent, text: str) -> None:
        """Turn a message that this answer has sent into a line of text."""
        interaction, drawn = self.interaction, Drawn(Screen([text]), [], ids=self._ids)
        if sent.follow_up:
            await self._later(
                lambda: interaction.followup.edit_message(sent.message_id, **drawn.for_editing())
            )
        else:
            await self.update(drawn)

    async def defer(self) -> None:
        """Acknowledge, if nothing else has. The outcome may be a secret, so the placeholder is private."""
        async with self._turn:
            if not self._acknowledged:
                with suppress(*FAILURES), self._acknowledging():
                    await without_cancelling(self._response.defer(ephemeral=True, thinking=self._will_reply))
                    self._thinking = self._will_reply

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
        await self._remove_placeholder()

    async def _remove_placeholder(self) -> None:
        if self._thinking:
            self._thinking = False
            with suppress(*FAILURES):
                await self._later(self.interaction.delete_original_response)

    def _later(self, call: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """Any request after the first answer."""
        return self._outbox.request(call, Bucket(Limit.TOKEN, self.interaction.token))

    async def _edit_original(self, drawn: Drawn) -> discord.Message:
        return await self._later(lambda: self.interaction.edit_original_response(**drawn.for_editing()))

    async def _edit_pressed(self, drawn: Drawn) -> object:
        with self._acknowledging():
            # Every tapped move comes here. A first answer takes none of the library's shared locks, so it
            # is safe to cancel, and needs no task of its own.
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._response.edit_message(**drawn.for_editing())

    async def _follow_up(self, drawn: Drawn, private: bool) -> discord.Message:
        send = partial(self.interaction.followup.send, ephemeral=private, wait=True)
        return await self._later(lambda: send(**drawn.for_sending()))

    async def _reply(self, drawn: Drawn, private: bool) -> Sent:
        interaction = self.interaction
        try:
            with self._acknowledging():
                response = await without_cancelling(
                    self._response.send_message(ephemeral=private, **drawn.for_sending())
                )
        except discord.HTTPException as error:
            if error.code != ANSWERED_ALREADY:
                raise
            # The library tried again after a 5xx, and the first try may have got through.
            original = await self._later(interaction.original_response)
            if original.flags.loading or original.flags.ephemeral != private:
                raise
            return Sent(original.id, private=private)
        message_id = response.message_id or (await self._later(interaction.original_response)).id
        return Sent(message_id, private=private or response.is_ephemeral())

    @contextmanager
    def _acknowledging(self) -> Iterator[None]:
        """Wraps an attempt at the first answer. Once one was too late, later ones fail at once."""
        if self._expired:
            raise self._expired
        try:
            yield
        except discord.HTTPException as error:
            self._acknowledged = error.code == ANSWERED_ALREADY
            self._expired = error if error.code == _EXPIRED else None
            raise
        self._acknowledged = True

    def _run_out_of_time(self) -> None:
        self._watchdog.cancel()
        self._deferral = asyncio.create_task(self.defer())
