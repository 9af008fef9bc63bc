"""Shows a declared message as the answer to an interaction, which saves a request."""

import logging
from dataclasses import replace

import discord

from bot.tables.table import PendingPost, Post
from bot.ui.answer import Answer, Sent
from bot.ui.posting.keeper import Keeper
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import (
    FAILURES,
    Failure,
    describe,
    failure_of,
    may_have_arrived,
    needs_new_message,
)
from bot.ui.transport.message_sender import nonce_of

log = logging.getLogger(__name__)


async def answer_with(
    keeper: Keeper, slot: str, answer: Answer, pressed: discord.Message | None = None, is_shared: bool = True
) -> None:
    """Put the slot's message in the place of the `pressed` copy of it, or else post it anew as the reply.

    If this fails, `Keeper.keep` does the rest. `is_shared` says that other people need to see it too.
    """
    message, old = keeper.declared[slot], keeper.record.get(slot)
    try:
        if pressed and old and pressed.id < old.message_id and not message.answers_only:
            keeper.record.discard(Post(message.channel_id, pressed.id, ""))
            await answer.defer()
            return
        drawn = await draw(keeper.screen_for(slot, message))
        sent = pressed and await _update(answer, pressed, drawn)
        if not (sent := sent or await _reply(keeper, slot, answer, drawn)):
            return
        is_hidden = sent.private and not message.private
        if is_hidden and old and is_shared and not (pressed and pressed.id == sent.message_id):
            # Discord has made the reply private, so the others keep the message that they can see.
            await answer.replace_sent(sent, answer.say("answer-hidden"))
            return
    except FAILURES as error:
        log.warning("interaction=%d: the answer failed (%s)", answer.interaction.id, describe(error))
        return
    in_channel = not (message.answers_only or sent.private)
    post = replace(answer.post_of(sent), digest=message.digest, in_channel=in_channel, hidden=is_hidden)
    keeper.record.place(slot, post)


async def _update(answer: Answer, pressed: discord.Message, drawn: Drawn) -> Sent | None:
    """`None` if the pressed message cannot be edited."""
    try:
        await answer.update(drawn)
    except FAILURES as error:
        if needs_new_message(error):
            return None
        raise
    return Sent(pressed.id, private=pressed.flags.ephemeral)


async def _reply(keeper: Keeper, slot: str, answer: Answer, drawn: Drawn) -> Sent | None:
    """`None` if the keeper has sent it through the channel instead."""
    message, record = keeper.declared[slot], keeper.record
    token = answer.interaction.token if await answer.expect_reply() else None
    nonce = nonce_of(answer.interaction.id, slot)
    pending = PendingPost(slot, nonce, message.channel_id, message.digest, answer.press.at, token)
    record.add_pending(pending)
    await keeper.save()
    drawn = drawn.marked(nonce)
    try:
        sent = await answer.reply(drawn, message.private)
        if not (sent or message.answers_only):  # It was deferred, and a follow-up could not carry a nonce.
            try:
                await keeper.send(slot, message, keeper.sender.with_priority(message.priority))
                return None
            except FAILURES as error:
                if failure_of(error) not in (Failure.REFUSED, Failure.NOT_PERMITTED):
                    raise
        sent = sent or await answer.send(drawn, message.private)
    except FAILURES as error:
        if not may_have_arrived(error):
            record.update_pending(pending, None)
        raise
    record.update_pending(pending, None)
    return sent
