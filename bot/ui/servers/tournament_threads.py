"""Provides a tournament's threads: first those left by the channel's last tournament, then new ones."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.community.tournaments.repository import ADD_THREADS, CLAIM_SECONDS
from bot.community.tournaments.service import Tournaments
from bot.community.tournaments.tournament import Tournament, with_fields
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.jobs import Job
from bot.store.store import Store
from bot.tables.service import Tables
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.timing.jobs import TryLater
from bot.tables.utilities.locks import LocksById
from bot.ui.servers import permissions, threads
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of, in_job, retry_after
from bot.ui.transport.outbox import Outbox, Priority
from bot.words.catalogue import catalogue

_CLAIMED_SECONDS = 6
_RENEWAL_SECONDS = 2


class _NotYet(Exception):
    """Another process is asking for the thread, or Discord has said to wait."""


class TournamentThreads:
    """Handles the job `ADD_THREADS`.

    Discord cannot tell that a request for a thread is a repeat, and the request can outlast the job's claim.
    So a process also stores a claim in the tournament, and renews that claim until Discord has answered.
    """

    def __init__(
        self, client: discord.Client, tables: Tables, tournaments: Tournaments, store: Store, outbox: Outbox
    ) -> None:
        self._client = client
        self._tables = tables
        self._tournaments = tournaments
        self._spares = store.spare_threads
        self._outbox = outbox
        self._channel_locks = LocksById()
        tables.handle_jobs(ADD_THREADS, self._add_threads, CLAIM_SECONDS)

    async def release(self, ended: Tournament) -> None:
        """Archive an ended tournament's threads, and keep them for the channel's next tournament."""
        if ended.threads:
            await self._spares.keep(ended.venue.guild_id, ended.venue.channel_id, ended.threads)
            for thread_id in ended.threads:
                await threads.archive_soon(self._tables, ended.venue.guild_id, thread_id)
            await self._tournaments.change(ended.id, with_fields(threads=()))

    async def _add_threads(self, job: Job) -> None:
        while (tournament := await self._tournaments.load(int(job.data))).threads_lacking:
            try:
                # One at a time in a channel, so that two events do not take the same thread.
                async with self._channel_locks[tournament.venue.channel_id]:
                    await self._add_one(await self._tournaments.change(tournament.id, self._with_claim))
            except _NotYet:
                await self._tables.schedule(job, tournament.threads_claimed_until)
                return
        if tournament.ended_at:  # The tournament ended while its last thread was being opened.
            await self.release(tournament)

    def _with_claim(self, tournament: Tournament) -> Tournament:
        now = self._tables.clock.now()
        if tournament.threads_claimed_until > now + EARLY_ALARM_SECONDS or not tournament.threads_lacking:
            raise _NotYet
        return replace(tournament, threads_claimed_until=now + _CLAIMED_SECONDS)

    async def _add_one(self, tournament: Tournament) -> None:
        try:
            thread_id = await self._next_thread_renewing_claim(tournament)
        except FAILURES as error:
            resume_at = self._tables.clock.now() + retry_after(error) if retry_after(error) else 0
            is_refused = failure_of(error) is not Failure.TEMPORARY
            failed = with_fields(
                threads_claimed_until=resume_at, threads_resume_at=resume_at, threads_refused=is_refused
            )
            await self._tournaments.change(tournament.id, failed)
            if not resume_at:
                raise TryLater(describe(error)) from None
        else:
            await self._tournaments.add_thread(tournament.id, thread_id)
            await self._spares.drop(thread_id)

    async def _next_thread_renewing_claim(self, tournament: Tournament) -> int:
        asking = asyncio.create_task(self._next_thread(tournament))
        try:
            while not (await asyncio.wait([asking], timeout=_RENEWAL_SECONDS))[0]:
                renewed = with_fields(threads_claimed_until=self._tables.clock.now() + _CLAIMED_SECONDS)
                with suppress(StoreUnavailable, Refusal):
                    await self._tournaments.change(tournament.id, renewed)
            return asking.result()
        finally:
            asking.cancel()

    async def _next_thread(self, tournament: Tournament) -> int:
        venue = tournament.venue
        channel = permissions.find_channel(self._client, venue.guild_id, venue.channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise TryLater("the channel is not known")
        name = catalogue(venue.language)("tournament-thread", number=tournament.threads_opened + 1)
        taken = {
            each for event in await self._tournaments.unfinished(venue.guild_id) for each in event.threads
        }
        for thread in channel.threads:  # A crash may have left a thread that was opened but not recorded.
            is_new = thread.id > tournament.id and thread.id not in taken
            if is_new and thread.name == name and threads.is_own(self._client, thread):
                return thread.id
        while spare := await self._spares.oldest(venue.guild_id, venue.channel_id):
            if spare not in taken:
                with in_job(f"thread={spare}"):  # It may have been deleted or locked since.
                    # `Thread.edit` would first need a request to fetch the archived thread.
                    reopen = partial(self._client.http.edit_channel, spare, name=name, archived=False)
                    await self._outbox.request(reopen, priority=Priority.USUAL)
                    return spare
            await self._spares.drop(spare)
        return (await threads.open_thread(self._outbox, channel, name, to_the_end=True)).id
