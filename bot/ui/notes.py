"""Keeps a table's side messages, such as goal cards and reminders, in step with the game."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace

from bot.tables.table import AnyTable, Posts
from bot.ui.components import draw
from bot.ui.courier import Courier
from bot.ui.failures import FAILURES, Failure, describe, failure_of
from bot.ui.layouts.scene import Note

log = logging.getLogger(__name__)

TABLE_SLOT = "table"
_PATIENCE_SECONDS = 4
"""The table's next post waits for these. One that is given up on is tried again then."""


async def deliver_notes(courier: Courier, table: AnyTable, notes: Mapping[str, Note], posts: Posts) -> Posts:
    """Send the notes that are new, edit those that changed, and remove those no longer wanted."""
    messages, closed_dms = dict(posts.messages), set(posts.closed_dms)

    async def deliver(slot: str, note: Note) -> None:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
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
            if failure_of(error) is Failure.MESSAGE_UNUSABLE and slot in messages:
                del messages[slot]
                await deliver(slot, note)
            elif failure_of(error) is not Failure.PASSING and note.seat is not None:
                closed_dms.add(note.seat)  # Discord bans a host for too many refused requests.

    def is_owed(slot: str, note: Note) -> bool:
        if note.seat in closed_dms:
            return False
        if slot in messages:
            return messages[slot].digest != note.screen.digest
        in_reach = note.seat is not None or not (table.venue.answers_only or posts.behind)
        return in_reach and not table.closing

    work = [deliver(slot, note) for slot, note in notes.items() if is_owed(slot, note)]
    work += [
        courier.remove(messages.pop(slot)) for slot in posts.messages if slot not in (TABLE_SLOT, *notes)
    ]
    await asyncio.gather(*work)
    return replace(posts, messages=messages, closed_dms=tuple(sorted(closed_dms)))
