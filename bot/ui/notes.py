"""Keeps a table's side messages, such as goal cards and reminders, in step with the game."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace

from bot.tables.table import AnyTable, Posts
from bot.ui.components import draw
from bot.ui.courier import SIDE_PATIENCE_SECONDS, Courier
from bot.ui.failures import FAILURES, Failure, describe, failure_of
from bot.ui.layouts.scene import Note

log = logging.getLogger(__name__)

TABLE_SLOT = "table"


async def deliver_notes(courier: Courier, table: AnyTable, notes: Mapping[str, Note], posts: Posts) -> Posts:
    """Send the notes that are new, edit those that changed, and remove those no longer wanted.

    A note that does not get through for now is tried again with the table's next post.
    """
    messages, closed_dms = dict(posts.messages), set(posts.closed_dms)

    async def deliver(slot: str, note: Note) -> None:
        if await is_missing_after_try(slot, note) and is_owed(slot, note):
            await is_missing_after_try(slot, note)

    async def is_missing_after_try(slot: str, note: Note) -> bool:
        """True if the message to be edited has gone, so that a new one may take its place."""
        try:
            async with asyncio.timeout(SIDE_PATIENCE_SECONDS):
                drawn = await draw(note.screen)
                if slot in messages:
                    messages[slot] = await courier.edit(messages[slot], drawn)
                elif note.seat is None:
                    messages[slot] = await courier.send(table.venue.channel_id, drawn)
                elif user_id := table.seats[note.seat].user_id:
                    messages[slot] = await courier.send_direct(user_id, drawn)
        except FAILURES as error:
            # Not which note: that a seat was alerted would give its goal away.
            log.debug("table=%d: a side message failed: %s", table.id, describe(error))
            failure = failure_of(error)
            if failure is Failure.PASSING:
                return False
            if messages.pop(slot, None) and failure is Failure.MESSAGE_UNUSABLE:
                return True
            if note.seat is not None:
                closed_dms.add(note.seat)  # Discord bans a host for too many refused requests.
        return False

    def is_owed(slot: str, note: Note) -> bool:
        if slot in messages:  # Even where DMs have been closed since: cards must not show a former goal.
            return messages[slot].digest != note.screen.digest
        if note.seat in closed_dms:
            return False
        in_reach = note.seat is not None or not (table.venue.answers_only or posts.behind)
        return in_reach and not table.closing

    work = [deliver(slot, note) for slot, note in notes.items() if is_owed(slot, note)]
    work += [
        courier.remove(messages.pop(slot)) for slot in posts.messages if slot not in (TABLE_SLOT, *notes)
    ]
    await asyncio.gather(*work)
    return replace(posts, messages=messages, closed_dms=tuple(sorted(closed_dms)))
