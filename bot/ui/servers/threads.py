"""Opens threads for tables, and archives them when they are no longer used."""

from functools import partial
from typing import Final

import discord

from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.tables.service import Tables
from bot.ui.transport.failures import in_job
from bot.ui.transport.outbox import Bucket, Limit, Outbox, Priority

ARCHIVE = "archive-thread"
"""A kind of job. Its data is the thread's id."""
ARCHIVE_AFTER_SECONDS = 120
"""Time to look at the result, and to press Rematch."""
_ARCHIVES_ITSELF_AFTER_MINUTES: Final = 10080
"""The longest that Discord offers, since a relaxed turn can last for days."""


async def open_thread(
    outbox: Outbox, channel: discord.TextChannel, name: str, to_the_end: bool = False
) -> discord.Thread:
    create = partial(
        channel.create_thread,
        name=name[:100],
        type=discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread,
        auto_archive_duration=_ARCHIVES_ITSELF_AFTER_MINUTES,
    )
    return await outbox.request(create, Bucket(Limit.THREADS, channel.id), to_the_end=to_the_end)


def is_own(client: discord.Client, thread: discord.Thread) -> bool:
    return client.user is not None and thread.owner_id == client.user.id


async def archive_soon(tables: Tables, guild_id: int, thread_id: int) -> None:
    """Schedules the archiving. A thread has only one such job, so a later game's end postpones it."""
    job = Job(ARCHIVE, f"thread:{thread_id}", str(thread_id), guild_id)
    await tables.schedule(job, tables.clock.now() + ARCHIVE_AFTER_SECONDS)


class Archiver:
    """Archives a thread a while after its last game. As the thread's owner, the bot needs no permission."""

    def __init__(self, client: discord.Client, tables: Tables, outbox: Outbox) -> None:
        self._client = client
        self._tables = tables
        self._outbox = outbox
        tables.handle_jobs(ARCHIVE, self._run)

    async def _run(self, job: Job) -> None:
        thread_id = int(job.data)
        if job.table_id:
            await archive_soon(self._tables, job.guild_id, thread_id)
        elif not await self._is_in_use(thread_id):
            with in_job(f"thread={thread_id}"):
                # `Thread.edit` would first need a request to fetch a thread that is not cached.
                archive = partial(self._client.http.edit_channel, thread_id, archived=True)
                await self._outbox.request(archive, priority=Priority.TIDYING)

    async def _is_in_use(self, thread_id: int) -> bool:
        try:
            await self._tables.find(thread_id, None)
        except Refusal:
            return False
        return True
