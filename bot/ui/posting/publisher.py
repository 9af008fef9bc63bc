"""Shows each table's latest version, in order, and tells the table service what got through."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot import metrics
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.jobs import job_about
from bot.store.people.notices import NOTICES_JOB
from bot.store.people.preferences import PreferenceStore
from bot.tables.repository import NOTICE_DELAY_SECONDS, POST_OWED_SECONDS
from bot.tables.requests import Close
from bot.tables.service import Tables
from bot.tables.table import ANNOUNCEMENT_SLOT, TABLE_SLOT, AnyTable, Closing, Posts
from bot.ui.answer import Answer
from bot.ui.layouts.scene import SideMessage
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.answering import answer_with
from bot.ui.posting.background import BackgroundKeeper
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.pings import as_preferred
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord, without_tokens
from bot.ui.posting.table_posts import side_messages, table_message
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.transport.drawing import drawing_ahead
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.pacing import Withdrawn

log = logging.getLogger(__name__)

_REMEMBERED = 512
_LONGEST_RETRY_SECONDS = 60
# The clocks wait no longer than these, so that every table closes in the end.
_GOALS_WAIT_SECONDS = 120
_UNSEEN_WAIT_SECONDS = 7 * 24 * 3600


class _Posting(PostRecord):
    """A table's record, with the posts that are in progress or waiting."""

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.id, table.posts)
        self.turn = asyncio.Lock()
        self.saving = asyncio.Lock()
        self.waiting: list[int] = []
        """The versions that wait for `turn`."""
        self.outdated: asyncio.Future[None] | None = None
        """While a post is in progress: done once another waits, so that this one need not be sent."""
        self.rebuild = False
        """The table's message is to be built even if its version has been shown."""
        self.sides: _Sides | None = None
        self.prepared: tuple[AnyTable, Screen] | None = None
        """A version whose message was built during its commit."""


@dataclass(slots=True)
class _Sides:
    """The side messages of a table's version, while any is not as declared."""

    keeper: BackgroundKeeper
    table: AnyTable
    wanted: Mapping[str, SideMessage]


class Publisher:
    """Posts a table one version at a time, skipping any that a later one has overtaken.

    Its side messages follow in the background.
    """

    def __init__(
        self, tables: Tables, screens: ScreenBuilder, sender: MessageSender, preferences: PreferenceStore
    ) -> None:
        self._tables = tables
        self._preferences = preferences
        self._screens = screens
        self._sender = sender
        self._postings: WeakValueDictionary[int, _Posting] = WeakValueDictionary()
        # A table that was loaded during its previous post lacks that post, so the latest ones are kept.
        self._recent: LRUCache[int, _Posting] = LRUCache(_REMEMBERED)

    def is_posting(self, table_id: int) -> bool:
        posting = self._postings.get(table_id)
        return posting is not None and posting.turn.locked()

    def prepare(self, table: AnyTable) -> None:
        """Starts drawing a running game's next version, while its commit waits for the disk."""
        if not (table.in_lobby or table.closing or self.is_posting(table.id)):
            with suppress(Exception):  # The commit must go on. Its post meets the error again, and logs it.
                self._posting_of(table).prepared = table, drawing_ahead(self._screens.playing(table))

    async def show(
        self, table: AnyTable, answer: Answer | None = None, rebuild: bool = False
    ) -> Failure | None:
        """Returns why the table did not get through, if so. `rebuild` is for a change with no commit."""
        posting = self._posting_of(table)
        posting.rebuild |= rebuild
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
        elif table.in_lobby and (post := posting.get(TABLE_SLOT)) and post.hidden:
            await self._tables.act_unasked(table.id, Close(Closing.HIDDEN))
        return failure

    async def announce(self, table: AnyTable, answer: Answer) -> None:
        """Answer with a new table's announcement. If that fails, it is sent like any side message."""
        posting = self._posting_of(table)
        async with posting.turn:
            if not (posting.sides or posting.get(ANNOUNCEMENT_SLOT)):
                declared = side_messages(table, self._screens.side_messages(table))
                await answer_with(self._keeper(posting, table, declared), ANNOUNCEMENT_SLOT, answer)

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
                self._declare_sides(posting, table)
            is_latest = await self._save(posting, table)
            # While everybody plays on the live page, the next version can wait for its turn.
            if is_latest or posting.waiting or self._tables.presence.is_complete(table):
                return failure
            # Another process has acted meanwhile, and this post may have landed on top of its newer one.
            table, answer = await self._tables.load(table.id), None

    async def _post(self, posting: _Posting, table: AnyTable, answer: Answer | None) -> Failure | None:
        """Bring the table's own message up to date, and note in the record which version it shows."""
        is_outdated = (
            posting.rebuild or not table.is_shown or self._tables.timekeeper.shows_old_deadline(table)
        )
        if not (answer or posting.pending(TABLE_SLOT) or (is_outdated and not table.is_final)):
            posting.change(version=table.version)
            return None
        posting.rebuild, failure, is_shown = False, None, False
        try:
            is_shown = await self._keep_message(posting, table, answer)
        except (StoreUnavailable, Withdrawn):
            raise
        except FAILURES as error:
            failure = failure_of(error)
            log.warning("table=%d version=%d was not posted: %s", table.id, table.version, describe(error))
        except Exception:
            # A table that cannot be drawn must still run out of time, or it would hold its channel for ever.
            failure = Failure.REFUSED
            log.exception("table=%d version=%d could not be drawn", table.id, table.version)
        if failure:
            metrics.FAILED_POSTS.labels(failure.value).inc()
        if failure is Failure.TEMPORARY:
            posting.change(failures=posting.posts.failures + 1)
            return failure
        at = posting.posts.at if table.is_shown else self._tables.clock.now()
        posting.change(version=table.version, at=at, behind=not is_shown, failures=0, final=False)
        posting.change(deadline=self._tables.timekeeper.first_deadline(table.with_posts(posting.posts)))
        return failure

    async def _keep_message(self, posting: _Posting, table: AnyTable, answer: Answer | None) -> bool:
        """False if only a new interaction can reach the table's message."""
        outdated = posting.outdated = asyncio.get_running_loop().create_future()
        if posting.waiting:
            outdated.set_result(None)
        if answer and answer.channel_id != table.venue.channel_id:
            answer = None
        lacking = permissions.missing(answer.interaction) if answer else []
        prepared, posting.prepared = posting.prepared, None
        is_ready = (
            answer and prepared and prepared[0].state is table.state and prepared[0].version == table.version
        )
        screen = prepared[1] if prepared and is_ready else await self._screens.screen(table)
        if table.awaited and not posting.get(TABLE_SLOT):
            screen = await as_preferred(screen, self._preferences, self._tables.clock.now())
        message = table_message(table, screen, lacking)
        posting.set_refused(TABLE_SLOT, False)  # Each version gets a try.
        # The commit has recorded that the message is outdated, which saves the keeper a write. If a version
        # was skipped, its post may have got through unrecorded.
        if posting.posts.version < table.version - 1 or not posting.shows(TABLE_SLOT, message.digest):
            posting.forget_content(TABLE_SLOT)
        keeper, old = self._keeper(posting, table, {TABLE_SLOT: message}), posting.get(TABLE_SLOT)
        if answer:
            is_shared = table.people != [answer.press.user_id]
            await answer_with(keeper, TABLE_SLOT, answer, answer.pressed_copy_of(table.id), is_shared)
        try:
            await keeper.keep(TABLE_SLOT, outdated)
        except (Withdrawn, *FAILURES):
            if not posting.shows(TABLE_SLOT, message.digest):  # Otherwise only an earlier try is in doubt.
                raise
        if old and (new := posting.get(TABLE_SLOT)) and new.message_id != old.message_id:
            await self._renew_links(table)
        return posting.shows(TABLE_SLOT, message.digest)

    async def _renew_links(self, table: AnyTable) -> None:
        """For a table that was posted anew, since notices link to its message."""
        if self._screens.links_to_message(table) and not table.private:
            due_at = self._tables.clock.now() + NOTICE_DELAY_SECONDS
            with suppress(StoreUnavailable):
                for user_id in (*table.people, *table.awaited):
                    await self._tables.schedule(job_about(NOTICES_JOB, user_id), due_at)

    def _keeper(self, posting: _Posting, table: AnyTable, declared: Mapping[str, Message]) -> Keeper:
        """For the messages that must be there before a version counts as shown."""

        async def save() -> None:
            with suppress(StoreUnavailable):  # Players still get their answer.
                await self._postpone(posting, table, POST_OWED_SECONDS)

        return Keeper(self._sender, posting, save, declared)

    def _declare_sides(self, posting: _Posting, table: AnyTable) -> None:
        try:
            wanted = self._screens.side_messages(table)
        except Exception:
            log.exception("table=%d: its side messages could not be built", table.id)
            metrics.FAILED_POSTS.labels(Failure.REFUSED.value).inc()
            return
        if posting.sides:
            keeper = posting.sides.keeper
        else:
            save, done = partial(self._save_sides, posting), partial(self._finish_side, posting)
            keeper = BackgroundKeeper(
                Keeper(self._sender, posting, save, {}), TABLE_SLOT, self._tables.spawn, done
            )
        posting.sides = _Sides(keeper, table, wanted)
        keeper.declare(side_messages(table, wanted))

    async def _save_sides(self, posting: _Posting) -> bool:
        with suppress(StoreUnavailable, Refusal):  # They stay owed in the store.
            return posting.sides is not None and await self._save(posting, posting.sides.table)
        return False

    async def _finish_side(self, posting: _Posting, slot: str, failure: Failure | None) -> None:
        if (sides := posting.sides) is None:
            return
        seat = sides.wanted[slot].seat if slot in sides.wanted else None
        if seat is not None and failure not in (None, Failure.TEMPORARY):
            posting.change(closed_dms=tuple(sorted({*posting.posts.closed_dms, seat})))
        is_latest = await self._save_sides(posting)
        if is_latest and self._tables.timekeeper.shows_old_deadline(sides.table.with_posts(posting.posts)):
            with suppress(StoreUnavailable, Refusal):
                await self.show(sides.table)

    async def _save(self, posting: _Posting, table: AnyTable) -> bool:
        """Store the posts of a version that has been shown. False if the table has moved on."""
        owed = posting.sides.keeper.owed if posting.sides else set()
        now, held_until = self._tables.clock.now(), self._clocks_wait_until(posting, table, owed)
        if max(held_until, posting.posts.clocks_from) > now:
            posting.change(clocks_from=max(held_until, now))
        if owed or posting.posts.pending:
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

    def _clocks_wait_until(self, posting: _Posting, table: AnyTable, owed: set[str]) -> float:
        """How long the clocks may wait for a player who lacks their goals, or cannot see their turn."""
        if table.began is None or table.closing:
            return 0
        wanted = posting.sides.wanted if posting.sides else {}
        if any(wanted[slot].holds_clocks and not posting.get(slot) for slot in owed & wanted.keys()):
            return table.began + _GOALS_WAIT_SECONDS
        is_unseen = posting.posts.behind and not table.private
        is_unhurried = is_unseen and self._tables.is_unhurried(table)
        return posting.posts.at + _UNSEEN_WAIT_SECONDS if is_unhurried else 0

    async def _postpone(self, posting: _Posting, table: AnyTable, seconds: float) -> None:
        posting.change(retry_at=self._tables.clock.now() + seconds)
        async with posting.saving:
            await self._tables.postpone(table, posting.posts, seconds)


def _finished(posts: Posts) -> Posts:
    """The posts of a finished table, without its DMs and tokens. A void may yet change the others."""
    kept = {slot: post for slot, post in posts.messages.items() if slot in (TABLE_SLOT, ANNOUNCEMENT_SLOT)}
    return without_tokens(replace(posts, final=True, messages=kept, former={}))
