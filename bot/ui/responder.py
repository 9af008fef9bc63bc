"""Makes sure that every interaction gets one answer, whatever happens while it is handled."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot import metrics
from bot.engines.protocol import Refusal
from bot.store.database import StoreUnavailable
from bot.store.games import Duplicate
from bot.tables.requests import Press, RefusedAt
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.tasks import finish
from bot.ui import wording
from bot.ui.answer import Answer
from bot.ui.discord_clock import DiscordClock
from bot.ui.failures import FAILURES, describe
from bot.ui.publisher import Publisher
from bot.ui.side_messages import TABLE_SLOT
from bot.ui.tags import Tag

log = logging.getLogger(__name__)

_REMEMBERED_INTERACTIONS = 4096


class Responder:
    """Admits each interaction once, and answers it with the table, a refusal or an apology."""

    def __init__(self, tables: Tables, publisher: Publisher, clock: DiscordClock | None = None) -> None:
        self._clock = clock
        self._tables = tables
        self._publisher = publisher
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._handlers: set[asyncio.Task[Any]] = set()
        self._answering: set[int] = set()
        self._stopping = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """False for an event that has come before, and while the bot is stopping."""
        if self._clock:
            self._clock.observe(earliest=interaction.created_at.timestamp())
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        if task := asyncio.current_task():
            self._handlers.add(task)
            task.add_done_callback(self._handlers.discard)
        if self._stopping and interaction.type is not discord.InteractionType.autocomplete:
            async with self.answering(interaction) as answer:
                await answer.privately(answer.say("restarting"))
        return not self._stopping

    def is_answering(self, press: Press) -> bool:
        """Whether the press is an interaction whose handler is running, and will show what it changes."""
        return press.interaction_id in self._answering

    async def stop(self) -> None:
        """Turn new interactions away, and wait for those being handled."""
        self._stopping = True
        await finish(set(self._handlers))

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, tag: Tag | None = None
    ) -> AsyncIterator[Answer]:
        """A refusal or an error inside the block becomes a private answer."""
        started, outcome = time.perf_counter(), "answered"
        answer = Answer(interaction, tag, self._tables.clock.now())
        self._answering.add(interaction.id)
        try:
            try:
                yield answer
            except Exception as error:
                if await self._is_repeat(answer, error):
                    outcome = "repeated"
                    return
                outcome = "refused" if isinstance(error, Refusal) else "failed"
                with suppress(*FAILURES):
                    await self._explain(answer, error)
            await answer.close()
        finally:
            self._answering.discard(interaction.id)
            answer.abandon()
            metrics.INTERACTIONS.labels(outcome).inc()
            metrics.ANSWER_SECONDS.observe(time.perf_counter() - started)

    async def show(self, table: AnyTable, answer: Answer | None = None) -> None:
        """Post a committed change. If the database fails now, the action still counts and is shown later."""
        try:
            failure = await self._publisher.show(table, answer)
        except StoreUnavailable as error:
            log.warning("table=%d: a post could not be noted: %s", table.id, error)
            return
        if failure and answer:
            with suppress(*FAILURES):
                await answer.privately(answer.say("table-unreachable"))

    async def show_after(self, table: AnyTable, private_answer: Awaitable[None]) -> None:
        """For an action that is answered in private. The table shows it even if that answer fails."""
        with suppress(*FAILURES):
            await private_answer
        await self.show(table)

    async def _is_repeat(self, answer: Answer, error: Exception) -> bool:
        """Whether another process has applied this very event, as when two overlap during a deployment."""
        if isinstance(error, RefusedAt):
            with suppress(StoreUnavailable):
                return await self._tables.has_applied(answer.press)
        return isinstance(error, Duplicate)

    async def _explain(self, answer: Answer, error: Exception) -> None:
        about = f"interaction={answer.interaction.id} table={answer.tag.table_id if answer.tag else '-'}"
        if isinstance(error, Refusal):
            await self._refuse(answer, error)
        elif isinstance(error, StoreUnavailable):
            self._tables.uptime.note_failure()
            log.warning("%s: the database is unavailable: %s", about, error)
            await answer.privately(answer.say("database-unavailable"))
        elif isinstance(error, discord.HTTPException | aiohttp.ClientError):
            log.warning("%s: a request to Discord failed: %s", about, describe(error))
            await answer.privately(answer.say("unexpected-error"))
        else:
            log.error("%s failed", about, exc_info=error)
            await answer.privately(answer.say("unexpected-error"))

    async def _refuse(self, answer: Answer, refusal: Refusal) -> None:
        details = dict(refusal.details)
        table = refusal.table if isinstance(refusal, RefusedAt) else None
        if table and "seat" in details:
            seat = int(details["seat"])
            details["player"] = wording.player(table.seats[seat], seat, answer.say)
        text = answer.say(f"refusal-{refusal.reason.value}", **details)
        if "cause" in details:
            text += " " + answer.say(f"refusal-{details['cause']}", **details)
        if table and _pressed_stale_message(answer, table):
            with suppress(StoreUnavailable):
                await self._publisher.show(table, answer)
        await answer.privately(text)


def _pressed_stale_message(answer: Answer, table: AnyTable) -> bool:
    """Whether the pressed message is an outdated copy of the table, which this press's answer can update."""
    message, post = answer.interaction.message, table.posts.messages.get(TABLE_SLOT)
    if not (message and answer.tag and answer.tag.on_table and answer.tag.table_id == table.id):
        return False
    return table.posts.behind or (table.is_shown and post is not None and post.message_id != message.id)
