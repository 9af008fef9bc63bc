"""Sends, edits and removes messages outside any interaction's answer."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import discord
from discord.http import Route, handle_message_parameters

from bot.tables.table import Post
from bot.ui.screen import Screen
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of, needs_new_message
from bot.ui.transport.outbox import Bucket, Limit, Outbox, Priority

log = logging.getLogger(__name__)

T = TypeVar("T")

TOKEN_SECONDS = 15 * 60 - 10
_SEARCHED_MESSAGES = 300
_NONCE_BYTES = 12
"""A nonce has at most 25 characters."""


def nonce_of(*parts: object) -> str:
    """The same for every try to send one message, in any process. Discord then makes that message once."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=_NONCE_BYTES).hexdigest()


class MessageSender:
    """Reaches a message with its interaction's token while that lasts, or else through its channel.

    A token's requests are outside the global limit, and need no access to the channel.
    """

    def __init__(
        self, client: discord.Client, now: Callable[[], float], outbox: Outbox | None = None
    ) -> None:
        self._client = client
        self._now = now
        self._outbox = outbox or Outbox()
        self._priority = Priority.AWAITED
        self._unless: asyncio.Future[None] | None = None

    def at(self, priority: Priority, unless: asyncio.Future[None] | None = None) -> "MessageSender":
        """A sender whose requests have this priority, and raise `Withdrawn` if they outwait `unless`."""
        sender = MessageSender(self._client, self._now, self._outbox)
        sender._priority, sender._unless = priority, unless
        return sender

    async def send(self, channel_id: int, drawn: Drawn, nonce: str | None = None) -> Post:
        """If the nonce has made a message already, that one is returned, with no digest if it differs."""
        return await self._send(channel_id, drawn.marked(), nonce or secrets.token_hex(_NONCE_BYTES))

    async def _send(self, channel_id: int, marked: Drawn, nonce: str) -> Post:
        channel = self._client.get_partial_messageable(channel_id)
        message = await self._show(
            marked, lambda each: channel.send(nonce=nonce, **each.for_sending()), channel_id
        )
        return Post(channel_id, message.id, marked.screen.digest if marked.is_shown_by(message) else "")

    async def send_once(self, channel_id: int, screen: Screen, nonce: str, is_repeat: bool) -> Post:
        """For a message that must not come twice, however long after the first try. A nonce lasts minutes.

        A repeat first looks for it among the channel's latest messages. Its digest is then unknown.
        """
        drawn = (await draw(screen)).marked(nonce)
        if is_repeat and (found := await self._request(lambda: self._find(channel_id, drawn), None)):
            return Post(channel_id, found, "")
        try:
            post = await self._send(channel_id, drawn, nonce)
        except FAILURES as error:
            if failure_of(error) is not Failure.NOT_PERMITTED or not screen.pictures:
                raise
            post = await self._send(channel_id, Drawn(screen.without_pictures(), [], drawn.mark), nonce)
        return replace(post, digest="" if is_repeat else screen.digest)

    async def _find(self, channel_id: int, marked: Drawn) -> int | None:
        async for message in self._client.get_partial_messageable(channel_id).history(
            limit=_SEARCHED_MESSAGES
        ):
            if message.author == self._client.user and marked.is_shown_by(message):
                return message.id
        return None

    async def open_direct(self, user_id: int) -> int:
        """The id of the channel for DMs to a person."""
        return (await self._request(lambda: self._client.create_dm(discord.Object(user_id)), None)).id

    async def send_direct(self, user_id: int, drawn: Drawn) -> Post:
        return await self.send(await self.open_direct(user_id), drawn)

    def has_token(self, post: Post) -> bool:
        return post.token is not None and self._now() - post.token_at < TOKEN_SECONDS

    def can_reach(self, post: Post) -> bool:
        return _in_channel(post) or self.has_token(post)

    async def edit(self, post: Post, drawn: Drawn) -> Post:
        if self.has_token(post) or not _in_channel(post):
            try:
                await drawn.sent_by(
                    lambda each: self._by_token("PATCH", post, _message_path(post), each.for_editing)
                )
                return replace(post, digest=drawn.screen.digest)
            except FAILURES as error:
                if (
                    not _in_channel(post)
                    or failure_of(error) is not Failure.REFUSED
                    or needs_new_message(error)
                ):
                    raise
        message = self._message(post)
        await self._show(drawn, lambda each: message.edit(**each.for_editing()), post.channel_id)
        return Post(post.channel_id, post.message_id, drawn.screen.digest)

    async def follow_up(self, post: Post, drawn: Drawn, private: bool) -> Post:
        """A new message made with another's token, for a place where the channel is out of reach."""
        flags = discord.MessageFlags(ephemeral=private)
        sent = await drawn.sent_by(
            lambda each: self._by_token("POST", post, "", lambda: {"flags": flags, **each.for_sending()})
        )
        return replace(post, message_id=int(sent["id"]), digest=drawn.screen.digest, follow_up=True)

    async def find_reply(self, post: Post) -> tuple[int, bool] | None:
        """The id of the reply to the token's interaction and whether it is private, if it has one."""
        try:
            reply = await self._by_token("GET", post, _message_path(post))
        except FAILURES as error:
            if failure_of(error) is Failure.TEMPORARY:
                raise
            return None
        return int(reply["id"]), bool(reply.get("flags", 0) & discord.MessageFlags.ephemeral.flag)

    async def remove(self, post: Post) -> bool:
        """False if it is worth another try. It raises no error of Discord's: a message left does no harm."""
        ways: list[Callable[[], Awaitable[object]]] = []
        if self.has_token(post):
            ways.append(lambda: self._by_token("DELETE", post, _message_path(post)))
        if _in_channel(post):
            ways.append(
                lambda: self._request(self._message(post).delete, Bucket(Limit.REMOVALS, post.channel_id))
            )
        for way in ways:
            try:
                await way()
                break
            except FAILURES as error:
                log.debug("message=%d was not removed: %s", post.message_id, describe(error))
                if (failure := failure_of(error)) is not Failure.REFUSED:
                    return failure is not Failure.TEMPORARY
        return True

    async def _show(self, drawn: Drawn, call: Callable[[Drawn], Awaitable[T]], channel_id: int) -> T:
        bucket = Bucket(Limit.CHANNEL, channel_id)
        return await drawn.sent_by(lambda each: self._request(lambda: call(each), bucket))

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
