"""Keeps a table's side messages, such as goal cards and reminders, in step with the game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import replace

from bot.tables.table import TABLE_SLOT, AnyTable
from bot.ui.layouts.scene import SideMessage
from bot.ui.posting.record import PENDING_SLOT, PostRecord, replaced_slot
from bot.ui.transport.components import draw
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of, needs_new_message
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority
from bot.ui.transport.pacing import Withdrawn

log = logging.getLogger(__name__)


class SideMessages:
    """Sends the wanted messages that are new, edits those that changed, and removes all others.

    Each message has a task of its own, so that none waits for another or holds up the table's post. One
    that fails for now stays owed until the next `update`. `save` is awaited when a message's task ends.
    """

    def __init__(
        self,
        sender: MessageSender,
        record: PostRecord,
        spawn: Callable[[Coroutine[None, None, None]], object],
        save: Callable[[], Awaitable[None]],
    ) -> None:
        self._sender = sender
        self._record = record
        self._spawn = spawn
        self._save = save
        self._wanted: Mapping[str, SideMessage] = {}
        self._digests: dict[str, str] = {}
        self._outdated: dict[str, asyncio.Future[None]] = {}
        """For each slot that has a task: done when what the task is about to send is no longer wanted."""
        self.table: AnyTable

    @property
    def are_owed(self) -> bool:
        return bool(self._outdated or self._owed_slots())

    @property
    def hold_clocks(self) -> bool:
        """Whether one that the clocks wait for has neither arrived nor been refused."""
        unsent = (slot for slot in self._wanted if slot not in self._record.posts.messages)
        return any(self._wanted[slot].holds_clocks and self._is_owed(slot) for slot in unsent)

    def update(self, table: AnyTable, wanted: Mapping[str, SideMessage]) -> None:
        digests = {slot: side.screen.digest for slot, side in wanted.items()}
        for slot, outdated in self._outdated.items():
            if digests.get(slot) != self._digests.get(slot) and not outdated.done():
                outdated.set_result(None)
        self.table, self._wanted, self._digests = table, wanted, digests
        if refused := self._record.posts.refused:
            self._record.change(refused=tuple(slot for slot in refused if slot in wanted))
        self._start(self._owed_slots())

    def _start(self, slots: list[str]) -> None:
        for slot in slots:
            if slot not in self._outdated:
                self._outdated[slot] = asyncio.get_running_loop().create_future()
                self._spawn(self._bring_in_step(slot))

    def _owed_slots(self) -> list[str]:
        return [slot for slot in {**self._record.posts.messages, **self._wanted} if self._is_owed(slot)]

    def _is_owed(self, slot: str) -> bool:
        posts, side = self._record.posts, self._wanted.get(slot)
        if slot == TABLE_SLOT or slot.startswith(PENDING_SLOT):
            return False
        # Even where DMs have been closed since: cards must not show a former goal.
        if slot in posts.messages:
            return posts.messages[slot].digest != self._digests.get(slot)
        if side is None or side.seat in posts.closed_dms or slot in posts.refused or self.table.closing:
            return False
        return side.seat is not None or not (self.table.venue.answers_only or posts.behind)

    async def _bring_in_step(self, slot: str) -> None:
        try:
            go_on = True
            while go_on and self._is_owed(slot):
                outdated = self._outdated[slot] = asyncio.get_running_loop().create_future()
                with suppress(Withdrawn):
                    go_on = await self._take_step(slot, outdated)
        except Exception:
            log.exception("table=%d: a side message could not be drawn", self.table.id)
            self._give_up(slot)
        finally:
            del self._outdated[slot]
        await self._save()

    async def _take_step(self, slot: str, outdated: asyncio.Future[None]) -> bool:
        """One removal, edit or new message. False if Discord failed for now."""
        record, side, old = self._record, self._wanted.get(slot), self._record.posts.messages.get(slot)
        if side is None:
            assert old
            if removed := await self._sender.at(Priority.TIDYING, outdated).remove(old):
                record.retire(slot, to_be_removed=False)
            return removed
        sender, drawn = self._sender.at(self._priority(side), outdated), await draw(side.screen)
        try:
            if old:
                record.put(slot, await sender.edit(old, drawn))
            else:
                record.put(
                    slot, await sender.send(await self._channel_of(side, sender), drawn, record.nonce(slot))
                )
        except FAILURES as error:
            # The slot stays out of the log: that a seat was alerted would give its goal away.
            log.debug("table=%d: a side message failed: %s", self.table.id, describe(error))
            if failure_of(error) is Failure.TEMPORARY:
                if old:  # The edit may have got through all the same.
                    record.put(slot, replace(old, digest=""))
                return False
            if old and needs_new_message(error):
                record.retire(slot, to_be_removed=True)
                self._start([replaced_slot(old.message_id)])
            else:
                self._give_up(slot, closed_seat=side.seat)
        return True

    def _give_up(self, slot: str, closed_seat: int | None = None) -> None:
        """Try it no more: Discord bans a host for too many refused requests."""
        posts = self._record.posts
        closed_dms = (
            posts.closed_dms if closed_seat is None else tuple(sorted({*posts.closed_dms, closed_seat}))
        )
        self._record.change(refused=(*posts.refused, slot), closed_dms=closed_dms)
        self._record.retire(slot, to_be_removed=False)

    async def _channel_of(self, side: SideMessage, sender: MessageSender) -> int:
        if side.seat is None:
            return side.channel_id or self.table.venue.channel_id
        for slot, post in self._record.posts.messages.items():
            if slot in self._wanted and self._wanted[slot].seat == side.seat:
                return post.channel_id
        return await sender.open_direct(self.table.seats[side.seat].user_id or 0)

    def _priority(self, side: SideMessage) -> Priority:
        if side.channel_id:
            return Priority.USUAL
        if self.table.closing:
            return Priority.TIDYING
        return Priority.AWAITED if side.urgent else Priority.REMINDER if side.seat is None else Priority.USUAL
