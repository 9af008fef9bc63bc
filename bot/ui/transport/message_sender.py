"""Sends, edits and removes messages outside any interaction's answer."""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import discord
from discord.http import Route, handle_message_parameters

from bot.tables.table import PendingPost, Post
from bot.ui.transport.application_ids import ApplicationIds
from bot.ui.transport.components import Drawn, mark_of
from bot.ui.transport.failures import FAILURES, Failure, failure_of, ignoring_refusals, needs_new_message
from bot.ui.transport.outbox import Bucket, Limit, Outbox, Priority

T = TypeVar("T")

TOKEN_SECONDS = 15 * 60 - 10
_SEARCHED_MESSAGES = 300
_NONCE_BYTES = 12
"""A nonce has at most 25 characters."""


def nonce_of(*parts: object) -> str:
    """The same for every try to send one message, in any process. Discord then makes that message once."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=_NONCE_BYTES).hexdigest()


def has_token(post: Post, now: float) -> bool:
    return post.token is not None and now - post.token_at < TOKEN_SECONDS


def can_reach(post: Post, now: float) -> bool:
    return _in_channel(post) or has_token(post, now)


class MessageSender:
    """Reaches a message with its interaction's token while that lasts, or else through its channel.

    A token's requests are outside the global limit, and need no access to the channel.
    """

    def __init__(
        self, client: discord.Client, now: Callable[[], float], outbox: Outbox, ids: ApplicationIds
    ) -> None:
        self._client = client
        self.now = now
        self._outbox = outbox
        self._ids = ids
        self._priority = Priority.AWAITED
        self._unless: asyncio.Future[None] | None = None

    def with_priority(
        self, priority: Priority, unless: asyncio.Future[None] | None = None
    ) -> "MessageSender":
        """A sender whose requests have this priority, and raise `Withdrawn` if they outwait `unless`."""
        sender = MessageSender(self._client, self.now, self._outbox, self._ids)
        sender._priority, sender._unless = priority, unless
        return sender

    async def send(self, channel_id: int, drawn: Drawn, nonce: str | None = None) -> Post:
        """If the nonce has made a message in the last few minutes, Discord returns that one."""
        nonce = nonce or secrets.token_hex(_NONCE_BYTES)
        channel = self._client.get_partial_messageable(channel_id)
        message = await self._show(
            drawn.marked(nonce), lambda each: channel.send(nonce=nonce, **each.for_sending()), channel_id
        )
        return Post(channel_id, message.id, "")

    async def find(self, pending: PendingPost) -> Post | None:
        """Look for a message by its mark, among its channel's latest. `None` also if they may not be read."""
        channel, mark = self._client.get_partial_messageable(pending.channel_id), mark_of(pending.nonce)

        async def search() -> Post | None:
            async for message in channel.history(limit=_SEARCHED_MESSAGES):
                marks = [getattr(each, "id", None) for each in message.components[:1]]
                if message.author == self._client.user and marks == [mark]:
                    return Post(channel.id, message.id, pending.digest)
            return None

        with ignoring_refusals():
            return await self._request(search, None)
        return None

    async def find_reply(self, pending: PendingPost) -> Post | None:
        """The reply to an interaction, if it has one and its token still works. A private one is `hidden`."""
        post = Post(pending.channel_id, 0, "", pending.token, pending.at)
        if has_token(post, self.now()):
            with ignoring_refusals():
                reply = await self._by_token("GET", post, _message_path(post))
                hidden = bool(reply.get("flags", 0) & discord.MessageFlags.ephemeral.flag)
                return replace(post, message_id=int(reply["id"]), hidden=hidden)
        return None

    async def open_direct(self, user_id: int) -> int:
        """The id of the channel for DMs to a person."""
        return (await self._request(lambda: self._client.create_dm(discord.Object(user_id)), None)).id

    async def edit(self, post: Post, drawn: Drawn) -> Post:
        """Returns the post without its token, if that no longer works."""
        if has_token(post, self.now()) or not _in_channel(post):
            try:
                await drawn.sent_by(
                    lambda each: self._by_token("PATCH", post, _message_path(post), each.for_editing),
                    self._ids,
                )
                return post
            except FAILURES as error:
                is_tokens_fault = failure_of(error) is Failure.REFUSED and not needs_new_message(error)
                if not (is_tokens_fault and _in_channel(post)):
                    raise
        message = self._message(post)
        await self._show(drawn, lambda each: message.edit(**each.for_editing()), post.channel_id)
        return Post(post.channel_id, post.message_id, "")

    async def follow_up(self, post: Post, drawn: Drawn, private: bool) -> Post:
        """A new message made with another's token, for a place where the channel is out of reach."""
        flags = discord.MessageFlags(ephemeral=private, suppress_notifications=drawn.screen.silent)
        drawn = replace(drawn, screen=replace(drawn.screen, silent=False))
        sent = await drawn.sent_by(
            lambda each: self._by_token("POST", post, "", lambda: {"flags": flags, **each.for_sending()}),
            self._ids,
        )
        return replace(post, message_id=int(sent["id"]), follow_up=True)

    async def remove(self, post: Post) -> None:
        """Raises only temporary errors: a message that cannot be removed does no harm."""
        with ignoring_refusals():
            if has_token(post, self.now()):
                try:
                    await self._by_token("DELETE", post, _message_path(post))
                    return
                except FAILURES as error:
                    if failure_of(error) is not Failure.REFUSED:
                        raise
            if _in_channel(post):
                await self._request(self._message(post).delete, Bucket(Limit.REMOVALS, post.channel_id))

    async def _show(self, drawn: Drawn, call: Callable[[Drawn], Awaitable[T]], channel_id: int) -> T:
        bucket = Bucket(Limit.CHANNEL, channel_id)
        return await drawn.sent_by(lambda each: self._request(lambda: call(each), bucket), self._ids)

    def _request(self, call: Callable[[], Awaitable[T]], bucket: Bucket | None) -> Awaitable[T]:
        return self._outbox.request(call, bucket, self._priority, self._unless)

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)

    async def _by_token(
        self, method: str, post: Post, path: str, body: Callable[[], dict[str, Any]] | None = None
    ) -> Any:
        # The library offers these routes only while it holds the interaction, which a restart loses.
        route = Route(
            method,
            "/webhooks/{webhook_id}/{webhook_token}" + path,
            webhook_id=self._client.application_id,
            webhook_token=post.token,
            message_id=post.message_id,
        )

        async def call() -> Any:
            if body is None:
                return await self._client.http.request(route)
            with handle_message_parameters(**body()) as request:
                if request.files:
                    return await self._client.http.request(route, files=request.files, form=request.multipart)
                return await self._client.http.request(route, json=request.payload)

        return await self._request(call, Bucket(Limit.TOKEN, post.token or ""))


def _in_channel(post: Post) -> bool:
    return post.token is None or post.in_channel


def _message_path(post: Post) -> str:
    return "/messages/{message_id}" if post.follow_up else "/messages/@original"
