"""Makes an owner's messages match what it has declared. Every lasting message reaches Discord this way."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from bot.tables.table import PendingPost, Post
from bot.ui.posting.plan import Message, Step, is_safe_to_repeat, next_step, plan
from bot.ui.posting.record import PostRecord
from bot.ui.screen import Screen
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import FAILURES, Failure, failure_of, needs_new_message
from bot.ui.transport.message_sender import MessageSender, has_token
from bot.ui.transport.outbox import Priority

T = TypeVar("T")


class Keeper:
    """Takes the steps of the plan, and notes each in the record.

    Before a request, the record says that its outcome is unknown, and `save` stores that. So a crash or a
    lost answer neither repeats a message nor leaves one behind. The owner saves once more afterwards.
    """

    def __init__(
        self,
        sender: MessageSender,
        record: PostRecord,
        save: Callable[[], Awaitable[object]] | None,
        declared: Mapping[str, Message],
    ) -> None:
        self.sender = sender
        self.record = record
        self.declared = declared
        self._save = save
        self._saved = record.posts

    def plan(self) -> dict[str, Step]:
        return plan(self.declared, self.record.posts, self.sender.now())

    async def keep_all(self) -> None:
        """Keep each slot in the declared order, and save. Raises Discord's error if a slot failed."""
        errors: dict[str, Exception] = {}
        while slot := next((each for each in self.plan() if each not in errors), None):
            try:
                await self.keep(slot)
            except FAILURES as error:
                errors[slot] = error
        await self.save()
        if errors:  # A temporary one goes first, so that the owner tries again.
            raise max(errors.values(), key=lambda error: failure_of(error) is Failure.TEMPORARY)

    async def keep(self, slot: str, unless: asyncio.Future[None] | None = None) -> None:
        """Take steps until the slot is as declared.

        Raises `Withdrawn` if `unless` is done while a request waits for its turn, or Discord's error.
        After any error but a temporary one, the slot counts as refused.
        """
        while step := next_step(
            slot, message := self.declared.get(slot), self.record.posts, self.sender.now()
        ):
            sender = self.sender.with_priority(message.priority if message else Priority.TIDYING, unless)
            try:
                if step is Step.FIND:
                    await self._find(slot, message, sender)
                elif message is None:
                    await self._delete(slot, sender)
                elif step is Step.EDIT:
                    await self._edit(slot, message, sender)
                else:
                    await self.send(slot, message, sender)
            except FAILURES as error:
                if failure_of(error) is Failure.TEMPORARY:
                    raise
                if not self.record.pending(slot):  # Otherwise an earlier try is looked for first.
                    self.record.set_refused(slot, True)
                    raise

    def screen_for(self, slot: str, message: Message) -> Screen:
        """Only a slot's first message pings anybody."""
        return message.screen.without_pings() if self.record.get(slot) else message.screen

    async def save(self) -> None:
        """Store the record if it has changed."""
        if self._save and (posts := self.record.posts) is not self._saved:
            await self._save()
            self._saved = posts

    async def send(self, slot: str, message: Message, sender: MessageSender) -> None:
        """Send a new message through the channel, or repeat the slot's latest pending one."""
        record, earlier = self.record, next(reversed(self.record.pending(slot)), None)
        if earlier and earlier.may_repeat:
            # The nonce may return an earlier try's message, with that try's content.
            pending = earlier
            if earlier.digest != message.digest:
                record.update_pending(earlier, pending := replace(earlier, digest=""))
        else:
            earlier, channel_id = None, message.channel_id or await self._open_direct(message, sender)
            pending = PendingPost(slot, record.nonce(slot), channel_id, message.digest, sender.now())
            record.add_pending(pending)
        await self.save()
        try:
            post = await self._show(
                slot, message, lambda it: sender.send(pending.channel_id, it, pending.nonce)
            )
        except FAILURES as error:
            if failure_of(error) is not Failure.TEMPORARY:
                record.update_pending(pending, earlier and replace(pending, may_repeat=False))
            raise
        except Exception:  # It was withdrawn or could not be drawn, so nothing was sent.
            record.update_pending(pending, earlier)
            raise
        record.update_pending(pending, None)
        record.place(slot, replace(post, digest=pending.digest))

    async def _edit(self, slot: str, message: Message, sender: MessageSender) -> None:
        old = self.record.posts.messages[slot]
        self.record.forget_content(slot)
        await self.save()
        try:
            post = await self._show(slot, message, lambda drawn: sender.edit(old, drawn))
        except FAILURES as error:
            can_replace = not message.answers_only or has_token(old, sender.now())
            if message.edit_only or not (can_replace and needs_new_message(error)):
                raise
            await self._post_anew(slot, message, old, sender)
        else:
            self.record.place(slot, replace(post, digest=message.digest))

    async def _post_anew(self, slot: str, message: Message, old: Post, sender: MessageSender) -> None:
        """Replace a message that was deleted or can no longer be edited."""
        if not message.answers_only:
            try:
                await self.send(slot, message, sender)
                return
            except FAILURES as error:
                # Permissions do not prove access: the bot may be no member of this private thread.
                if failure_of(error) is not Failure.REFUSED or not has_token(old, sender.now()):
                    raise
        post = await self._show(slot, message, lambda drawn: sender.follow_up(old, drawn, message.private))
        self.record.place(slot, replace(post, digest=message.digest))

    async def _delete(self, slot: str, sender: MessageSender) -> None:
        post = self.record.posts.messages[slot]
        self.record.forget_content(slot)
        await self.save()
        await sender.remove(post)
        self.record.note_deleted(slot)

    async def _find(self, slot: str, message: Message | None, sender: MessageSender) -> None:
        now = sender.now()
        pending = min(self.record.pending(slot), key=lambda each: is_safe_to_repeat(each, now))
        if pending.token:
            await self._find_reply(pending, message, sender)
        elif found := await sender.find(pending):
            self.record.confirm(pending, found)
        elif message and pending.may_repeat and not is_safe_to_repeat(pending, now):
            # It was never made, so a repeat is safe again.
            self.record.update_pending(pending, replace(pending, at=now))
        else:
            self.record.update_pending(pending, None)

    async def _find_reply(self, pending: PendingPost, message: Message | None, sender: MessageSender) -> None:
        found = await sender.find_reply(pending)
        if found and message and found.hidden == message.private:
            self.record.confirm(pending, replace(found, in_channel=not message.answers_only, hidden=False))
            return
        if found:  # Only the placeholder of a deferral.
            self.record.discard(found)
        if message and message.answers_only:
            self.record.update_pending(pending, None)
        else:  # It may be in the channel all the same.
            self.record.update_pending(pending, replace(pending, token=None, at=0))

    async def _show(self, slot: str, message: Message, request: Callable[[Drawn], Awaitable[T]]) -> T:
        """Make a request with the message; again without its pictures, if they are not permitted."""
        screen = self.screen_for(slot, message)
        try:
            return await request(await draw(screen))
        except FAILURES as error:
            if failure_of(error) is not Failure.NOT_PERMITTED or not screen.pictures:
                raise
        return await request(await draw(message.without_files(screen)))

    async def _open_direct(self, message: Message, sender: MessageSender) -> int:
        """The channel for DMs to the message's reader. Another of their messages may save the request."""
        for slot, other in self.declared.items():
            if other.user_id == message.user_id and (post := self.record.get(slot)):
                return post.channel_id
        return await sender.open_direct(message.user_id or 0)
