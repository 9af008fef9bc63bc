"""Admits each interaction once, and answers it with the table, a refusal or an apology."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from cachetools import LRUCache

from bot import metrics
from bot.engines.protocol import GameReason, Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.games import Duplicate
from bot.tables.acting.limits import PerSecond
from bot.tables.feed import Update
from bot.tables.requests import Press, RefusedAt, TableReason
from bot.tables.service import Tables
from bot.tables.table import TABLE_SLOT, AnyTable
from bot.tables.utilities.tasks import finish
from bot.ui import wording
from bot.ui.answer import EXPIRES_AFTER_SECONDS, Answer
from bot.ui.layouts.finding import way_to_table
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.publisher import Publisher
from bot.ui.posting.tournament_posts import TournamentPosts
from bot.ui.private_notes import PrivateNotes, Subject
from bot.ui.screen import Screen
from bot.ui.servers.names import Names
from bot.ui.tags import Tag
from bot.ui.transport.address_ban import AddressBan
from bot.ui.transport.application_ids import ApplicationIds
from bot.ui.transport.components import Drawn
from bot.ui.transport.discord_clock import DiscordClock
from bot.ui.transport.failures import FAILURES, describe
from bot.ui.transport.outbox import Outbox, without_cancelling
from bot.words.catalogue import catalogue

log = logging.getLogger(__name__)

MOST_AT_WORK = 128
"""How many interactions may wait for their result at once. More could not be answered within 3 s."""
MOST_OF_A_PERSON = 32
"""How many of those may be one person's, so that nobody can shut the others out."""
MOST_A_SECOND = 30
"""How many interactions one person may make a second, unless their limit on actions is higher."""
_OVERLOAD_LASTS_SECONDS = 5
_LEAVE_TO_OTHERS_SECONDS = 1
"""While a deployment overlaps, the new process gets each interaction too, and should answer first."""
_REMEMBERED_INTERACTIONS = 4096
_LOST_RACES = (TableReason.LOST_RACE, TableReason.CALL_CAME_LATE, GameReason.TABLE_TAKEN)
_NOT_THEIR_TABLE = (TableReason.TOURNAMENT_TABLE, TableReason.NO_TABLE, GameReason.NOT_SEATED)


class Responder:
    def __init__(
        self,
        tables: Tables,
        screens: ScreenBuilder,
        publisher: Publisher,
        tournament_posts: TournamentPosts,
        notes: PrivateNotes,
        clock: DiscordClock,
        outbox: Outbox,
        ban: AddressBan,
        ids: ApplicationIds,
    ) -> None:
        self._tables = tables
        self._screens = screens
        self._publisher = publisher
        self._clock = clock
        self._ban = ban
        self._ids = ids
        self.outbox = outbox
        self.notes = notes
        self.names = Names(clock, outbox)
        self.announce = publisher.announce
        self.announce_tournament = tournament_posts.announce
        self._arrivals = PerSecond()
        self._most_a_second = max(MOST_A_SECOND, tables.limits.actions_per_second)
        self._seen: LRUCache[int, None] = LRUCache(_REMEMBERED_INTERACTIONS)
        self._handlers: set[asyncio.Task[Any]] = set()
        self._answering: dict[int, Answer] = {}
        self._overloaded_at = -math.inf
        self.is_stopping = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """False for a repeated interaction, one past a limit, and any while the bot cannot handle it."""
        self._clock.observe(earliest=interaction.created_at.timestamp())
        if interaction.id in self._seen or self._ban.is_on:
            return False
        self._seen[interaction.id] = None
        if task := asyncio.current_task():
            self._handlers.add(task)
            task.add_done_callback(self._handlers.discard)
        if self.is_stopping:
            await self._turn_away(interaction, "restarting", "restarting", _LEAVE_TO_OTHERS_SECONDS)
        elif blocked := self._tables.access_rules.why_blocked(interaction.guild_id or 0, interaction.user.id):
            await self._turn_away(interaction, "refused", f"refusal-{blocked}")
        elif self._arrivals.count(interaction.user.id, self._tables.clock.now()) > self._most_a_second:
            await self._turn_away(interaction, "refused", "refusal-too-fast", limit=self._most_a_second)
        elif self._is_at_work(MOST_OF_A_PERSON, interaction.user.id):
            await self._turn_away(interaction, "refused", "refusal-still-working")
        elif self._is_at_work(MOST_AT_WORK):
            self._note_overload()
            await self._turn_away(interaction, "overloaded", "overloaded")
        else:
            return True
        return False

    @property
    def is_overloaded(self) -> bool:
        """Whether interactions have been turned away for their number in the last few seconds."""
        return self._tables.clock.now() - self._overloaded_at < _OVERLOAD_LASTS_SECONDS

    def is_answering(self, press: Press) -> bool:
        """Whether the press is an interaction whose handler is running, and will show what it changes."""
        return press.interaction_id in self._answering

    def remove_outdated_notes(self, update: Update) -> None:
        answer = self._answering.get(update.press.interaction_id or 0) if update.press else None
        pressed = answer.interaction.message if answer else None
        self.notes.remove_outdated(update.table, pressed.id if pressed else None)

    async def stop(self) -> None:
        """Turn new interactions away, and wait for those being handled."""
        self.is_stopping = True
        await finish(set(self._handlers))
        self.notes.stop()

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, tag: Tag | None = None
    ) -> AsyncIterator[Answer]:
        """A refusal or an error inside the block becomes a private answer."""
        started, outcome = time.perf_counter(), "answered"
        answer = Answer(interaction, tag, self._tables.clock.now(), self.outbox, self._ids)
        self._answering[interaction.id] = answer
        self.names.note(answer.guild_id, answer.press.user_id, answer.press.name)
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
            self._answering.pop(interaction.id, None)
            answer.abandon()
            metrics.INTERACTIONS.labels(outcome).inc()
            metrics.ANSWER_SECONDS.observe(time.perf_counter() - started)

    async def show(self, table: AnyTable, answer: Answer | None = None, rebuild: bool = False) -> None:
        """Post a committed change. If the database fails now, the action still counts and is shown later."""
        try:
            failure = await self._publisher.show(table, answer, rebuild)
        except StoreUnavailable as error:
            log.warning("table=%d: a post could not be noted: %s", table.id, error)
            return
        except Refusal:  # It has been erased meanwhile.
            return
        if failure and answer:
            with suppress(*FAILURES):
                await answer.privately(answer.say("table-unreachable"))

    async def show_after(self, table: AnyTable, private_answer: Awaitable[None]) -> None:
        """For an action that is answered in private. The table shows it even if that answer fails."""
        with suppress(*FAILURES):
            await private_answer
        await self.show(table)

    def _is_at_work(self, count: int, user_id: int | None = None) -> bool:
        """Whether that many interactions, or that many of one person, wait for their result."""
        # Those that wait only for Discord do not count, so that a slow network is not taken for overload.
        answers = self._answering.values()
        at_work = (not each.has_result and user_id in (None, each.press.user_id) for each in answers)
        return len(answers) >= count and sum(at_work) >= count

    def _note_overload(self) -> None:
        if not self.is_overloaded:
            log.warning("Too many interactions at once; some are turned away, and clocks stand still")
        self._overloaded_at = self._tables.clock.now()
        self._tables.uptime.note_failure()

    async def _turn_away(
        self, interaction: discord.Interaction, outcome: str, text: str, not_before: float = 0, **details: int
    ) -> None:
        """Answer privately with the catalogue's `text`, once the interaction is `not_before` seconds old."""
        metrics.INTERACTIONS.labels(outcome).inc()
        age = self._tables.clock.now() - interaction.created_at.timestamp()
        if age > EXPIRES_AFTER_SECONDS or interaction.type is discord.InteractionType.autocomplete:
            return
        if not_before:
            await asyncio.sleep(min(not_before - age, not_before))
        drawn = Drawn(Screen([catalogue(interaction.locale.value)(text, **details)]), [])
        with suppress(*FAILURES):
            response = discord.InteractionResponse(interaction)
            await without_cancelling(response.send_message(ephemeral=True, **drawn.for_sending()))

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
            await answer.privately(answer.say("overloaded" if self.is_overloaded else "database-unavailable"))
        elif isinstance(error, discord.HTTPException | aiohttp.ClientError):
            log.warning("%s: a request to Discord failed: %s", about, describe(error))
            await answer.privately(answer.say("unexpected-error"))
        else:
            log.error("%s failed", about, exc_info=error)
            await answer.privately(answer.say("unexpected-error"))

    async def _refuse(self, answer: Answer, refusal: Refusal) -> None:
        table = refusal.table if isinstance(refusal, RefusedAt) else None
        if refusal.reason in _NOT_THEIR_TABLE and (own := await self._tournament_game_elsewhere(answer)):
            await self.notes.show(
                answer,
                way_to_table(own, "tournament-own-table", self._screens, answer.say),
                about=Subject(own),
            )
            return
        text = wording.refusal(refusal, table, answer.say)
        if table and table.private and not answer.tag:
            text = f"-# {self._screens.name(table, answer.say)}\n{text}"
        if table and _pressed_stale_message(answer, table):
            with suppress(StoreUnavailable):
                await self._publisher.show(table, answer)
        # The refusal of a typed command stays while it holds, since its example may help with the next try.
        brief = table is not None and (answer.tag is not None or refusal.reason in _LOST_RACES)
        choices = partial(self._tables.legal_actions, user_id=answer.press.user_id)
        await self.notes.show(
            answer, Screen([text]), brief=brief, about=Subject(table, choices) if table else None
        )

    async def _tournament_game_elsewhere(self, answer: Answer) -> AnyTable | None:
        with suppress(StoreUnavailable):
            for table in await self._tables.played_by(answer.press.user_id):
                venue = table.venue
                if (
                    table.tournament
                    and venue.guild_id == answer.guild_id
                    and venue.channel_id != answer.channel_id
                ):
                    return table
        return None


def _pressed_stale_message(answer: Answer, table: AnyTable) -> bool:
    """Whether the pressed message is an outdated copy of the table, which this press's answer can update."""
    message, post = answer.pressed_copy_of(table.id), table.posts.messages.get(TABLE_SLOT)
    if message is None:
        return False
    return table.posts.behind or (table.is_shown and post is not None and post.message_id != message.id)
