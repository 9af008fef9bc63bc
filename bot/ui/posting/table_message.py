"""Gets a table's one message to Discord: as an interaction's answer, by token, or through the channel."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.tables.table import TABLE_SLOT, AnyTable, Post
from bot.ui.answer import Answer, Sent
from bot.ui.posting.record import PENDING_SLOT, PostRecord, replaced_slot
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of, needs_new_message
from bot.ui.transport.message_sender import MessageSender
from bot.words.catalogue import catalogue

log = logging.getLogger(__name__)


class TableMessage:
    """One attempt to show a table. It edits the table's message where it can, and else makes a new one.

    Before a new message is made, `save` stores that one is pending. After a crash, the next attempt finds
    it by its token or its nonce, so that there is no second copy.
    """

    def __init__(
        self, sender: MessageSender, table: AnyTable, record: PostRecord, save: Callable[[], Awaitable[None]]
    ) -> None:
        self._sender = sender
        self._table = table
        self._record = record
        self._save = save
        self._needs_token = table.private or table.venue.answers_only
        self._wants_new_message = False

    async def post(self, screen: Screen, answer: Answer | None) -> Post | None:
        """The message that now shows the table; `None` if only a new interaction can reach it.

        Raises Discord's errors, and `Withdrawn`.
        """
        await self._find_pending_message()
        if screen.pings and self._record.table_message:
            screen = replace(screen, pings=())
        if answer and answer.interaction.channel_id == self._table.venue.channel_id:
            try:
                if post := await self._as_answer(screen, answer):
                    return post
            except FAILURES as error:
                log.warning(
                    "table=%d: the answer failed (%s); trying another way", self._table.id, describe(error)
                )
        try:
            return await self._unasked(screen, answer)
        except FAILURES as error:
            if failure_of(error) is not Failure.NOT_PERMITTED or not screen.pictures:
                raise
        return await self._unasked(self._with_warning(screen, ["attach_files"]), answer)

    async def _find_pending_message(self) -> None:
        for pending in self._record.pending.values():
            reply = await self._sender.find_reply(pending) if self._sender.has_token(pending) else None
            if reply and reply[1] == self._table.private:
                self._record.set_table_message(
                    replace(pending, message_id=reply[0], in_channel=not self._needs_token)
                )
                return
            if reply:  # Only the placeholder of a deferral.
                self._record.put(replaced_slot(reply[0]), replace(pending, message_id=reply[0]))
            self._wants_new_message = not self._needs_token

    async def _as_answer(self, screen: Screen, answer: Answer) -> Post | None:
        table, old, interaction, tag = self._table, self._record.table_message, answer.interaction, answer.tag
        pressed = interaction.message if tag and tag.on_table and tag.table_id == table.id else None
        if pressed and old and pressed.id < old.message_id and not self._needs_token:
            await answer.defer()
            await self._sender.remove(Post(table.venue.channel_id, pressed.id, ""))
            return None
        if not table.private and (lacking := permissions.missing(interaction)):
            screen = self._with_warning(screen, lacking)
        drawn = await draw(screen)
        if pressed:
            try:
                await answer.update(drawn)
                return self._answered(Sent(pressed.id, private=pressed.flags.ephemeral), drawn, answer)
            except FAILURES as error:
                if not needs_new_message(error):
                    raise
        await self._store_pending(reply_to_come(table, answer) if await answer.expect_reply() else None)
        sent = await answer.reply(drawn, table.private)
        if sent is None and not self._needs_token:
            self._wants_new_message = True  # It was deferred. A follow-up could not carry a nonce.
            return None
        sent = sent or await answer.send(drawn, table.private)
        if sent.private and not table.private and old and table.people != [answer.press.user_id]:
            # Discord has made the answer private, so the others keep the message that they can see.
            await answer.replace_sent(sent, answer.say("answer-hidden"))
            return None
        return self._answered(sent, drawn, answer)

    def _answered(self, sent: Sent, drawn: Drawn, answer: Answer) -> Post:
        post = answer.post_of(sent, drawn, in_channel=not (self._needs_token or sent.private))
        return replace(post, hidden=sent.private and not self._table.private)

    async def _unasked(self, screen: Screen, answer: Answer | None) -> Post | None:
        old = self._record.table_message
        # A version in between may have reached Discord without being recorded, as in a crash.
        is_known = self._record.posts.version >= self._table.version - 1
        if old and is_known and old.digest == screen.digest and not self._wants_new_message:
            return old
        drawn = await draw(screen)
        if self._wants_new_message:
            try:
                return await self._new_message(drawn, answer)
            except FAILURES as error:
                if not old or failure_of(error) in (Failure.TEMPORARY, Failure.PLACE_GONE):
                    raise
        if old and self._sender.can_reach(old):
            try:
                return await self._sender.edit(old, drawn)
            except FAILURES as error:
                if self._wants_new_message or not needs_new_message(error):
                    raise
        return await self._new_message(drawn, answer)

    async def _new_message(self, drawn: Drawn, answer: Answer | None) -> Post | None:
        table, old = self._table, self._record.table_message
        follow_up_by = old if old and self._sender.has_token(old) else None
        if self._needs_token:
            return follow_up_by and await self._sender.follow_up(follow_up_by, drawn, table.private)
        if old:
            await self._store_pending(None)
        try:
            post = await self._sender.send(table.venue.channel_id, drawn, self._record.nonce(TABLE_SLOT))
        except FAILURES as error:
            # Permissions do not prove access: the bot may be no member of this private thread.
            if failure_of(error) is not Failure.REFUSED:
                raise
            if answer and answer.interaction.channel_id == table.venue.channel_id:
                return self._answered(await answer.send(drawn, private=False), drawn, answer)
            if follow_up_by is None or self._wants_new_message:
                raise
            return await self._sender.follow_up(follow_up_by, drawn, private=False)
        if post.digest:
            return post
        self._record.set_table_message(post)  # An earlier try made it, for an earlier version.
        return await self._sender.edit(post, drawn)

    async def _store_pending(self, reply: Post | None) -> None:
        if reply or not self._record.pending:
            pending = reply or Post(self._table.venue.channel_id, 0, "")
            self._record.put(f"{PENDING_SLOT}{pending.token_at}", pending)
            await self._save()

    def _with_warning(self, screen: Screen, lacking: list[str]) -> Screen:
        say = catalogue(self._table.venue.language)
        warning = say("table-hampered", permissions=permissions.named(lacking, say))
        warned = replace(screen, blocks=[warning, *screen.blocks])
        return warned.in_words() if "attach_files" in lacking else warned


def reply_to_come(table: AnyTable, answer: Answer) -> Post:
    """A record of the reply that an interaction is about to get, by which it can be found after a crash."""
    return Post(table.venue.channel_id, 0, "", answer.interaction.token, answer.press.at)
