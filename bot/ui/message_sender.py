"""Sends, edits and removes messages outside any interaction's first answer."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

import discord
from discord.http import Route, handle_message_parameters

from bot.tables.table import Post
from bot.ui.components import Drawn
from bot.ui.failures import FAILURES, describe

log = logging.getLogger(__name__)

TOKEN_SECONDS = 15 * 60 - 10
SIDE_PATIENCE_SECONDS = 4
"""The time limit for side messages and removals. Short, because the table's next post waits for them."""


class MessageSender:
    """Reaches a message through its channel, or with an interaction's token where it has one."""

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now

    async def send(self, channel_id: int, drawn: Drawn) -> Post:
        message = await self._client.get_partial_messageable(channel_id).send(**drawn.for_sending())
        return Post(channel_id, message.id, drawn.screen.digest)

    async def send_direct(self, user_id: int, drawn: Drawn) -> Post:
        return await self.send((await self._client.create_dm(discord.Object(user_id))).id, drawn)

    def can_reach(self, post: Post) -> bool:
        return post.token is None or self._now() - post.token_at < TOKEN_SECONDS

    async def edit(self, post: Post, drawn: Drawn) -> Post:
        if post.token is None:
            await self._message(post).edit(**drawn.for_editing())
        else:
            with handle_message_parameters(**drawn.for_editing()) as request:
                route = self._by_token("PATCH", post)
                if request.files:
                    await self._client.http.request(route, files=request.files, form=request.multipart)
                else:
                    await self._client.http.request(route, json=request.payload)
        return replace(post, digest=drawn.screen.digest)

    async def remove(self, post: Post) -> None:
        """A message that stays behind does no harm, so this never fails."""
        try:
            async with asyncio.timeout(SIDE_PATIENCE_SECONDS):
                if post.token is None:
                    await self._message(post).delete()
                elif self.can_reach(post):
                    await self._client.http.request(self._by_token("DELETE", post))
        except FAILURES as error:
            log.debug("message=%d was not removed: %s", post.message_id, describe(error))

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)

    def _by_token(self, method: str, post: Post) -> Route:
        # The library offers these routes only while it holds the interaction, which a restart loses.
        return Route(
            method,
            "/webhooks/{webhook_id}/{webhook_token}/messages/"
            + ("{message_id}" if post.follow_up else "@original"),
            webhook_id=self._client.application_id,
            webhook_token=post.token,
            message_id=post.message_id,
        )
