"""Makes the daily backups while the bot runs, and remembers how the latest try went."""

import asyncio
import logging
import threading
import time
from contextlib import suppress

from bot import metrics
from bot.store.database.backup import CopyRefused
from bot.store.database.backup_folder import BackupFolder

log = logging.getLogger(__name__)

CHECK_SECONDS = 900
_PAUSE_SECONDS = 0.08
"""After each small part of a backup, so that moves find the disk and the processor free."""


class DailyBackups:
    """Not a job, since jobs stand still while Discord or the database's lock is out of reach."""

    def __init__(self, folder: BackupFolder | None) -> None:
        self._folder = folder
        self._stopping = threading.Event()
        self.has_failed = False

    async def run(self) -> None:
        """Until it is cancelled, which also abandons a backup in progress."""
        try:
            while self._folder:
                await asyncio.to_thread(self._keep_up, self._folder)
                await asyncio.sleep(CHECK_SECONDS)
        finally:
            self._stopping.set()

    def _keep_up(self, folder: BackupFolder) -> None:
        try:
            folder.keep_up(time.time(), lambda: self._stopping.wait(_PAUSE_SECONDS))
            self.has_failed = False
        except Exception as error:  # No fault may end the backups unnoticed.
            if not self._stopping.is_set():
                is_bug = not isinstance(error, CopyRefused)
                log.error("The daily backup failed, and will be tried again. %s", error, exc_info=is_bug)
                self.has_failed = True
        metrics.BACKUP_FAILED.set(self.has_failed)
        with suppress(OSError, ValueError):
            metrics.LAST_BACKUP.set(max((each.stat().st_mtime for each in folder.dailies()), default=0))
