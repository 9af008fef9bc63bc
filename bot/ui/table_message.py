"""Gets a table's one message to Discord: as the answer to an interaction, or else through the channel."""

import logging
from dataclasses import replace

from bot.catalogue import catalogue
from bot.tables.table import AnyTable, Post
from bot.ui import permissions
from bot.ui.answer import Answer, Sent
from bot.ui.components import Drawn, draw
from bot.ui.failures import FAILURES, Failure, describe, failure_of
from bot.ui.message_sender import MessageSender
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


async def post_table(
    sender: MessageSender, table: AnyTable, screen: Screen, old: Post | None, answer: Answer | None
) -> Post | None:
    """Post the table, and return its message; `None` if only a new interaction can reach it.

    Raises Discord's errors.
    """
    if old:
        screen = replace(screen, pings=())
    if answer:
        try:
            if post := await _as_answer(sender, table, screen, old, answer):
                return post
        except FAILURES as error:
            log.warning("table=%d: the answer failed (%s); using the channel", table.id, describe(error))
    if old and old.digest == screen.digest:
        return old
    if _needs_token(table):
        return await sender.edit(old, await draw(screen)) if old and sender.can_reach(old) else None
    try:
        return await _through_channel(sender, table, await draw(screen), old)
    except FAILURES as error:
        if failure_of(error) is not Failure.NOT_PERMITTED or not screen.pictures:
            raise
    return await _through_channel(
        sender, table, await draw(_with_warning(screen, table, ["attach_files"])), old
    )


def reply_to_come(table: AnyTable, answer: Answer) -> Post | None:
    """A record of the reply that a command is about to get, so that it can be deleted after a crash.

    `None` for a press, which gets no new message, and where the channel could not show the table instead.
    """
    if answer.tag or _needs_token(table):
        return None
    return Post(answer.channel_id, 0, "", answer.interaction.token, answer.press.at)


async def _as_answer(
    sender: MessageSender, table: AnyTable, screen: Screen, old: Post | None, answer: Answer
) -> Post | None:
    interaction, tag = answer.interaction, answer.tag
    if interaction.channel_id != table.venue.channel_id:
        return None
    pressed = interaction.message if tag and tag.on_table and tag.table_id == table.id else None
    if pressed and old and pressed.id < old.message_id and not _needs_token(table):
        await answer.defer()
        await sender.remove(Post(table.venue.channel_id, pressed.id, ""))
        return None
    if not table.private and (lacking := permissions.missing(interaction)):
        screen = _with_warning(screen, table, lacking)
    drawn = await draw(screen)
    if pressed:
        await answer.update(drawn)
        sent = Sent(pressed.id)
    else:
        sent = await answer.send(drawn, private=table.private)
    post = Post(table.venue.channel_id, sent.message_id, screen.digest)
    if _needs_token(table):
        return replace(post, token=interaction.token, token_at=answer.press.at, follow_up=sent.follow_up)
    return post


async def _through_channel(sender: MessageSender, table: AnyTable, drawn: Drawn, old: Post | None) -> Post:
    if old:
        try:
            return await sender.edit(old, drawn)
        except FAILURES as error:
            if failure_of(error) is not Failure.MESSAGE_UNUSABLE:
                raise
    return await sender.send(table.venue.channel_id, drawn)


def _needs_token(table: AnyTable) -> bool:
    return table.private or table.venue.answers_only


def _with_warning(screen: Screen, table: AnyTable, lacking: list[str]) -> Screen:
    say = catalogue(table.venue.language)
    warned = replace(
        screen, blocks=[say("table-hampered", permissions=permissions.named(lacking, say)), *screen.blocks]
    )
    return warned.in_words() if "attach_files" in lacking else warned
