"""Shows each table's latest state, in order, and tells the table service what got through."""

import asyncio
import logging
from collections import Counter, OrderedDict
from contextlib import suppress
from dataclasses import replace

from bot import metrics
from bot.store.database import StoreUnavailable
from bot.tables.locks import TableLocks
from bot.tables.repository import POST_OWED_SECONDS
from bot.tables.requests import Close
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing, Post, Posts
from bot.ui.answer import Answer
from bot.ui.failures import FAILURES, Failure, describe, failure_of
from bot.ui.message_sender import MessageSender
from bot.ui.screen_builder import ScreenBuilder
from bot.ui.side_messages import TABLE_SLOT, sync_side_messages
from bot.ui.table_message import post_table, reply_to_come

log = logging.getLogger(__name__)

_REMEMBERED = 512
_LONGEST_RETRY_SECONDS = 60
_PATIENCE_SECONDS = 40
"""Long, because Discord may still carry out a request that timed out, and overwrite a newer post."""


class Publisher:
    """Posts a table's message and side messages, one version at a time and never an older one last."""

    def __init__(self, tables: Tables, screens: ScreenBuilder, sender: MessageSender) -> None:
        self._tables = tables
        self._screens = screens
        self._sender = sender
        self._locks = TableLocks()
        self._queued: Counter[int] = Counter()
        # A table that was loaded during its previous post lacks that post, so the latest ones are kept here.
        self._latest: OrderedDict[int, Posts] = OrderedDict()

    async def show(self, table: AnyTable, answer: Answer | None = None) -> Failure | None:
        """Returns why the table did not get through, if it did not."""
        self._queued[table.id] += 1
        try:
            async with self._locks[table.id]:
                failure = await self._show_latest(table, answer)
        finally:
            self._queued[table.id] -= 1
            if not self._queued[table.id]:
                del self._queued[table.id]
        if failure is Failure.PLACE_GONE:
            await self._tables.act_unasked(table.id, Close(Closing.PLACE_GONE))
        return failure

    async def _show_latest(self, table: AnyTable, answer: Answer | None) -> Failure | None:
        posts = max(table.posts, self._latest.get(table.id, table.posts), key=_recency)
        if posts.version > table.version:
            table = await self._tables.load(table.id)
        while True:
            posts, failure = await self._post(table.with_posts(posts), answer)
            self._remember(table.id, posts)
            if failure is Failure.PASSING:
                await self._tables.postpone(table, posts, min(2**posts.failures, _LONGEST_RETRY_SECONDS))
                return failure
            if await self._tables.shown(table, posts) or self._queued[table.id] > 1:
                return failure
            # Another process has acted meanwhile, and this post may have landed on top of its newer one.
            table, answer = await self._tables.load(table.id), None

    async def _post(self, table: AnyTable, answer: Answer | None) -> tuple[Posts, Failure | None]:
        posts = replace(table.posts, serial=table.posts.serial + 1)
        if answer is None and (posts.final or table.is_shown):
            return replace(posts, version=table.version), None
        if reply := answer and reply_to_come(table, answer):
            await self._store_in_case_of_crash(table, {**posts.messages, f"reply:{reply.token_at}": reply})
        post, failure = await self._post_message(table, answer)
        if failure is Failure.PASSING:
            return replace(posts, failures=posts.failures + 1), failure
        shown = self._as_shown(table, posts, behind=post is None)
        if post:
            shown = replace(shown, messages=await self._adopt(table, post))
        try:
            shown = await sync_side_messages(self._sender, table, self._screens.side_messages(table), shown)
        except Exception:
            log.exception("table=%d: its side messages could not be drawn", table.id)
            metrics.FAILED_POSTS.labels(Failure.REFUSED.value).inc()
        return (_finished(shown) if table.closing else shown), failure

    async def _post_message(
        self, table: AnyTable, answer: Answer | None
    ) -> tuple[Post | None, Failure | None]:
        old = table.posts.messages.get(TABLE_SLOT)
        try:
            screen = await self._screens.screen(table)
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await post_table(self._sender, table, screen, old, answer), None
        except FAILURES as error:
            failure = failure_of(error)
            log.warning("table=%d version=%d was not posted: %s", table.id, table.version, describe(error))
        except StoreUnavailable:
            raise
        except Exception:
            # A table that cannot be drawn must still run out of time, or it would hold its channel for ever.
            failure = Failure.REFUSED
            log.exception("table=%d version=%d could not be drawn", table.id, table.version)
        metrics.FAILED_POSTS.labels(failure.value).inc()
        return None, failure

    async def _adopt(self, table: AnyTable, post: Post) -> dict[str, Post]:
        """Make this the table's message. The one before it stays listed, to be removed as a side message."""
        old, messages = table.posts.messages.get(TABLE_SLOT), {**table.posts.messages, TABLE_SLOT: post}
        if old and old.message_id == post.message_id:
            return messages
        if old:
            messages[f"replaced:{old.message_id}"] = old
        await self._store_in_case_of_crash(table, messages)
        return messages

    async def _store_in_case_of_crash(self, table: AnyTable, messages: dict[str, Post]) -> None:
        """Store these messages before the post is complete, so that a crash leaves none unaccounted for."""
        with suppress(StoreUnavailable):
            await self._tables.postpone(table, replace(table.posts, messages=messages), POST_OWED_SECONDS)

    def _as_shown(self, table: AnyTable, posts: Posts, behind: bool) -> Posts:
        at = posts.at if table.is_shown else self._tables.clock.now()
        return replace(posts, version=table.version, at=at, behind=behind, failures=0)

    def _remember(self, table_id: int, posts: Posts) -> None:
        self._latest[table_id] = posts
        self._latest.move_to_end(table_id)
        if len(self._latest) > _REMEMBERED:
            self._latest.popitem(last=False)


def _recency(posts: Posts) -> tuple[int, int]:
    return posts.version, posts.serial


def _finished(posts: Posts) -> Posts:
    """The posts of a finished table, without its DMs and tokens, which are no longer needed."""
    post = posts.messages.get(TABLE_SLOT)
    return replace(posts, final=True, messages={TABLE_SLOT: post} if post and not post.token else {})
