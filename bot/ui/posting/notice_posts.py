"""Declares the messages that hold a person's notices."""

from bot.community.notices.inbox import BY_DM
from bot.community.notices.service import Delivery
from bot.ui.layouts.notices import notices_screen
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord
from bot.ui.transport.failures import ignoring_refusals, in_job
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority


async def post_notices(sender: MessageSender, screens: ScreenBuilder, delivery: Delivery) -> None:
    user_id = delivery.user_id
    record = PostRecord(user_id, delivery.inbox.posts)
    declared = {
        batch.slot: Message(
            notices_screen(told, batch.address == BY_DM, delivery.silent, screens),
            batch.address.channel_id,
            user_id if batch.address == BY_DM else None,
            Priority.REMINDER,
            edit_only=bool(record.get(batch.slot)),  # One that somebody has deleted does not come again.
        )
        for batch, told in delivery.messages().items()
    }

    async def save() -> None:
        await delivery.save(record.posts, sender.now())

    # A message that cannot be edited would show outdated lines, so a second round deletes it.
    for _ in range(2):
        wanted = {slot: each for slot, each in declared.items() if slot not in record.posts.refused}
        with in_job("notices"), ignoring_refusals():  # Closed DMs are usual, and not worth a warning.
            await Keeper(sender, record, save, wanted).keep_all()
    await save()
