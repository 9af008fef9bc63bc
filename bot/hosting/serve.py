"""Runs the bot against Discord until it is told to stop."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress

from bot.app import Twinvision
from bot.community.blocking import RELOAD_SECONDS
from bot.config import Settings, SettingsError
from bot.hosting.backups import DailyBackups
from bot.hosting.database_check import check_writable, explaining_database, require_lasting_database
from bot.hosting.discord_check import check_gateway, check_token, explaining_discord, set_discord_addresses
from bot.hosting.health import health_server
from bot.hosting.listening import live_server
from bot.hosting.logs import log_version, set_up_logging
from bot.hosting.memory import (
    drop_unused_locale_data,
    freeze_start_up_objects,
    keep_returning_free_memory,
    use_one_heap,
)
from bot.hosting.usage import ActivePeople
from bot.store.database.backup import CopyRefused
from bot.store.database.connection import StoreUnavailable
from bot.store.people.blocks import Blocks

log = logging.getLogger(__name__)

EXIT_SECONDS = 8
"""Hosts kill a worker 10 s after SIGTERM."""


async def serve(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl+C. Raises `SettingsError` for what only the operator can fix."""
    settings.require_token()
    require_lasting_database(settings.database_url)
    set_up_logging(settings)
    log_version()
    set_discord_addresses(settings)
    use_one_heap()
    drop_unused_locale_data()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        stack.enter_context(explaining_database(settings.database_url))
        bot = await stack.enter_async_context(Twinvision(settings))
        stack.push_async_callback(bot.leave_gateway)
        stack.push_async_callback(bot.finish_work)
        backups = DailyBackups(settings.backups)
        if port := settings.health_port:
            await stack.enter_async_context(health_server(bot, backups, settings.health_host, port))
        if settings.public_url:
            await stack.enter_async_context(live_server(bot.live, settings))
        stack.callback(asyncio.create_task(keep_returning_free_memory()).cancel)
        running = asyncio.create_task(_run(bot, settings, backups, stack))
        stopped = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if running.done():
            running.result()
        bot.responder.is_stopping = True  # Set at once, since closing the ports takes a while.
        log.info("Stopping")
        _exit_in_time()
        if not bot.shards:  # The start-up is still running, and must not open anything more.
            running.cancel()
            await asyncio.wait([running])
    running.cancel()


async def _run(
    bot: Twinvision, settings: Settings, backups: DailyBackups, until_stop: AsyncExitStack
) -> None:
    def keep_running(work: Coroutine[None, None, None]) -> None:
        until_stop.callback(asyncio.create_task(work).cancel)

    await check_token(settings)
    await check_gateway(settings)
    with explaining_discord(settings):
        try:
            await bot.login(settings.require_token())
        except CopyRefused as error:
            raise SettingsError(
                f"The database was not migrated, since it could not be backed up first. {error} "
                "To migrate without a backup, start once with BACKUPS_KEPT=0."
            ) from None
        await check_writable(bot.database)
        await bot.store.blocks.load()
        keep_running(_keep_reloading(bot.store.blocks))
        keep_running(backups.run())
        if settings.health_port:  # Without the metrics, nothing is stored for them.
            active_people = ActivePeople(bot.tables, bot.database)
            until_stop.push_async_callback(active_people.save)
            keep_running(active_people.run())
        freeze_start_up_objects()
        await bot.log_ins.wait_while_few_are_left()
        await bot.connect()


async def _keep_reloading(blocks: Blocks) -> None:
    while True:
        await asyncio.sleep(RELOAD_SECONDS)
        with suppress(StoreUnavailable):  # The last list holds, and the sweep reports the database.
            await blocks.load()


def _exit_in_time() -> None:
    """Forces an exit if closing hangs on a silent database or gateway. No committed action is lost."""

    def leave() -> None:
        log.warning("Exiting with connections that did not close in time")
        os._exit(0)

    timer = threading.Timer(EXIT_SECONDS, leave)
    timer.daemon = True
    timer.start()
