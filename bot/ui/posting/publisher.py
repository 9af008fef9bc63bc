"""Shows each table's latest state, in order, and tells the table service what got through."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot import metrics
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.tables.repository import POST_OWED_SECONDS
from bot.tables.requests import Close
from bot.tables.service import Tables
from bot.tables.table import ANNOUNCEMENT_SLOT, TABLE_SLOT, AnyTable, Closing, Post, Posts
from bot.tables.utilities.recent import RecentItems
from bot.ui.answer import Answer
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.record import PostRecord
from bot.ui.posting.side_messages import SideMessages
from bot.ui.posting.table_message import TableMessage
from bot.ui.private_notes import PrivateNotes
from bot.ui.transport.components import draw
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority
from bot.ui.transport.pacing import Withdrawn

log = logging.getLogger(__name__)

_REMEMBERED = 512
_LONGEST_RETRY_SECONDS = 60
_GOALS_WAIT_SECONDS = 120
_UNSEEN_WAIT_SECONDS = 7 * 24 * 3600
"""These two bound the waits, so that every table closes in the end."""


class _Posting(PostRecord):
    """A table's record, with the posts that are in progress or waiting."""

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.id, table.posts)
        self.turn = asyncio.Lock()
        self.saving = asyncio.Lock()
        self.waiting: list[int] = []
        """The versions that wait for `turn`."""
        self.outdated: asyncio.Future[None] | None = None
        """While a post is in progress: done once another waits, so that it need not be sent."""
        self.sides: SideMessages | None = None
        self.anew = False
        """The next post is to be built even if its version has been shown."""


class Publisher:
    """Posts a table one version at a time, never an older one last, and only the latest of those waiting.

    Its side messages follow in the background.
    """

    def __init__(self, tables: Tables, screens: ScreenBuilder, sender: MessageSender) -> None:
        self._tables = tables
        self.screens = screens
        self._sender = sender
        self.notes = PrivateNotes(tables, sender)
        self._postings: WeakValueDictionary[int, _Posting] = WeakValueDictionary()
        # A table that was loaded during its previous post lacks that post, so the latest ones are kept.
        self._recent: RecentItems[int, _Posting] = RecentItems(_REMEMBERED)

    def is_posting(self, table_id: int) -> bool:
        posting = self._postings.get(table_id)
        return posting is not None and posting.turn.locked()

    async def show(self, table: AnyTable, answer: Answer | None = None, anew: bool = False) -> Failure | None:
        """Returns why the table did not get through, if it did not. `anew` is for a change with no commit."""
        posting = self._posting_of(table)
        posting.anew |= anew
        if posting.outdated and not posting.outdated.done():
            posting.outdated.set_result(None)
        posting.waiting.append(table.version)
        try:
            await posting.turn.acquire()
        finally:
            posting.waiting.remove(table.version)
        try:
            if answer is None and any(version >= table.version for version in posting.waiting):
                return None
            failure = await self._show_latest(posting, table, answer)
        except Withdrawn:
            return None
        finally:
            posting.outdated = None
            posting.turn.release()
        if failure is Failure.PLACE_GONE:
            await self._tables.act_unasked(table.id, Close(Closing.PLACE_GONE))
        elif table.in_lobby and posting.table_message and posting.table_message.hidden:
            await self._tables.act_unasked(table.id, Close(Closing.HIDDEN))
        return failure

    async def announce(self, table: AnyTable, answer: Answer) -> None:
        """Answer with a new table's announcement. If that fails, it is sent like any side message."""
        posting, drawn = self._posting_of(table), await draw(self.screens.announcement(table))
        async with posting.turn:
            if posting.sides or ANNOUNCEMENT_SLOT in posting.posts.messages:
                return
            with suppress(*FAILURES):
                sent = await answer.send(drawn, private=False)
                posting.put(ANNOUNCEMENT_SLOT, answer.post_of(sent, drawn, in_channel=not sent.private))

    def _posting_of(self, table: AnyTable) -> _Posting:
        posting = self._postings.get(table.id) or self._postings.setdefault(table.id, _Posting(table))
        self._recent[table.id] = posting
        return posting

    async def _show_latest(self, posting: _Posting, table: AnyTable, answer: Answer | None) -> Failure | None:
        posting.catch_up(table.posts)
        if posting.posts.version > table.version:
            table = await self._tables.load(table.id)
        while True:
            table = table.with_posts(posting.posts)
            failure = await self._post(posting, table, answer)
            if failure is Failure.TEMPORARY:
                await self._postpone(posting, table, min(2**posting.posts.failures, _LONGEST_RETRY_SECONDS))
                return failure
            table = table.with_posts(posting.posts)
            if not table.is_final:
                self._update_sides(posting, table)
            if await self._save(posting, table) or posting.waiting:
                return failure
            if self._tables.presence.is_complete(table):  # The chat is in no hurry.
                return failure
            # Another process has acted meanwhile, and this post may have landed on top of its newer one.
            table, answer = await self._tables.load(table.id), None

    async def _post(self, posting: _Posting, table: AnyTable, answer: Answer | None) -> Failure | None:
        failure = None
        is_outdated = posting.anew or not table.is_shown or self._tables.shows_old_deadline(table)
        if answer or posting.pending or (is_outdated and not table.is_final):
            posting.anew = False
            post, failure = await self._post_message(posting, table, answer)
            if failure is Failure.TEMPORARY:
                posting.change(failures=posting.posts.failures + 1)
                return failure
            if post:
                posting.set_table_message(post)
            for slot in posting.pending:
                posting.drop(slot)
            at = posting.posts.at if table.is_shown else self._tables.clock.now()
            posting.change(version=table.version, at=at, behind=post is None, failures=0, final=False)
            posting.change(deadline=self._tables.first_deadline(table.with_posts(posting.posts)))
        else:
            posting.change(version=table.version)
        return failure

    async def _post_message(
        self, posting: _Posting, table: AnyTable, answer: Answer | None
    ) -> tuple[Post | None, Failure | None]:
        outdated = posting.outdated = asyncio.get_running_loop().create_future()
        if posting.waiting:
            outdated.set_result(None)

        async def store_pending() -> None:
            with suppress(StoreUnavailable):
                await self._postpone(posting, table, POST_OWED_SECONDS)

        message = TableMessage(self._sender.at(Priority.AWAITED, outdated), table, posting, store_pending)
        try:
            return await message.post(await self.screens.screen(table), answer), None
        except FAILURES as error:
            failure = failure_of(error)
            log.warning("table=%d version=%d was not posted: %s", table.id, table.version, describe(error))
        except (StoreUnavailable, Withdrawn):
            raise
        except Exception:
            # A table that cannot be drawn must still run out of time, or it would hold its channel for ever.
            failure = Failure.REFUSED
            log.exception("table=%d version=%d could not be drawn", table.id, table.version)
        metrics.FAILED_POSTS.labels(failure.value).inc()
        return None, failure

    def _update_sides(self, posting: _Posting, table: AnyTable) -> None:
        try:
            wanted = self.screens.side_messages(table)
        except Exception:
            log.exception("table=%d: its side messages could not be built", table.id)
            metrics.FAILED_POSTS.labels(Failure.REFUSED.value).inc()
            return
        if posting.sides is None:
            save = partial(self._save_sides, posting)
            posting.sides = SideMessages(self._sender, posting, self._tables.spawn, save)
        posting.sides.update(table, wanted)

    async def _save_sides(self, posting: _Posting) -> None:
        if sides := posting.sides:
            # They stay owed in the store, and their nonces find them again.
            with suppress(StoreUnavailable, Refusal):
                is_latest = await self._save(posting, sides.table)
                if is_latest and self._tables.shows_old_deadline(sides.table.with_posts(posting.posts)):
                    await self.show(sides.table)

    async def _save(self, posting: _Posting, table: AnyTable) -> bool:
        """Store the posts of a version that has been shown. False if the table has moved on."""
        now, held_until = self._tables.clock.now(), self._clocks_wait_until(posting, table)
        if max(held_until, posting.posts.clocks_from) > now:
            posting.change(clocks_from=max(held_until, now))
        if posting.pending or (posting.sides and posting.sides.are_owed):
            # The longer they have been owed, the longer the wait.
            wait = min(max(now - posting.posts.at, POST_OWED_SECONDS), _LONGEST_RETRY_SECONDS)
            posting.change(retry_at=now + wait)
        else:
            posting.sides = None
            posting.posts = _finished(posting.posts) if table.closing else posting.posts
            if posting.posts.retry_at or table.closing:
                posting.change(retry_at=None)
        async with posting.saving:
            return await self._tables.shown(table, posting.posts)

    def _clocks_wait_until(self, posting: _Posting, table: AnyTable) -> float:
        """At the latest, while a player cannot know what to play or that it is their turn."""
        if table.began is None or table.closing:
            return 0
        if posting.sides and posting.sides.hold_clocks:
            return table.began + _GOALS_WAIT_SECONDS
        is_unseen = posting.posts.behind and not table.private
        is_unhurried = is_unseen and self._tables.games[table.game].is_unhurried(table.options)
        return posting.posts.at + _UNSEEN_WAIT_SECONDS if is_unhurried else 0

    async def _postpone(self, posting: _Posting, table: AnyTable, seconds: float) -> None:
        posting.change(retry_at=self._tables.clock.now() + seconds)
        async with posting.saving:
            await self._tables.postpone(table, posting.posts, seconds)


def _finished(posts: Posts) -> Posts:
    """The posts of a finished table, without its DMs and tokens. A void may yet change the others."""
    messages = {
        slot: Post(post.channel_id, post.message_id, post.digest)
        for slot, post in posts.messages.items()
        if slot in (TABLE_SLOT, ANNOUNCEMENT_SLOT) and (post.token is None or post.in_channel)
    }
    return replace(posts, final=True, messages=messages, former={})
