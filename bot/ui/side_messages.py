"""Keeps a table's side messages, such as goal cards and reminders, in step with the game."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace

from bot.tables.table import AnyTable, Posts
from bot.ui.components import draw
from bot.ui.failures import FAILURES, Failure, describe, failure_of
from bot.ui.layouts.scene import SideMessage
from bot.ui.message_sender import SIDE_PATIENCE_SECONDS, MessageSender

log = logging.getLogger(__name__)

TABLE_SLOT = "table"
"""The key of the table's own message in `Posts.messages`."""


async def sync_side_messages(
    sender: MessageSender, table: AnyTable, wanted: Mapping[str, SideMessage], posts: Posts
) -> Posts:
    """Send the wanted messages that are new, edit those that changed, and remove all others.

    One that does not get through for now is tried again with the table's next post.
    """
    messages, closed_dms = dict(posts.messages), set(posts.closed_dms)

    async def deliver(slot: str, side: SideMessage) -> None:
        if await is_missing_after_try(slot, side) and is_owed(slot, side):
            await is_missing_after_try(slot, side)

    async def is_missing_after_try(slot: str, side: SideMessage) -> bool:
        """True if the message to be edited has gone, so that a new one may take its place."""
        try:
            async with asyncio.timeout(SIDE_PATIENCE_SECONDS):
                drawn = await draw(side.screen)
                if slot in messages:
                    messages[slot] = await sender.edit(messages[slot], drawn)
                elif side.seat is None:
                    messages[slot] = await sender.send(table.venue.channel_id, drawn)
                elif user_id := table.seats[side.seat].user_id:
                    messages[slot] = await sender.send_direct(user_id, drawn)
        except FAILURES as error:
            # The slot stays out of the log: that a seat was alerted would give its goal away.
            log.debug("table=%d: a side message failed: %s", table.id, describe(error))
            failure = failure_of(error)
            if failure is Failure.PASSING:
                return False
            if messages.pop(slot, None) and failure is Failure.MESSAGE_UNUSABLE:
                return True
            if side.seat is not None:
                closed_dms.add(side.seat)  # Discord bans a host for too many refused requests.
        return False

    def is_owed(slot: str, side: SideMessage) -> bool:
        if slot in messages:  # Even where DMs have been closed since: cards must not show a former goal.
            return messages[slot].digest != side.screen.digest
        if side.seat in closed_dms:
            return False
        in_reach = side.seat is not None or not (table.venue.answers_only or posts.behind)
        return in_reach and not table.closing

    work = [deliver(slot, side) for slot, side in wanted.items() if is_owed(slot, side)]
    work += [
        sender.remove(messages.pop(slot)) for slot in posts.messages if slot not in (TABLE_SLOT, *wanted)
    ]
    await asyncio.gather(*work)
    return replace(posts, messages=messages, closed_dms=tuple(sorted(closed_dms)))
