"""The folder of automatic SQLite backups: one a day, and one before each migration."""

import logging
import re
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database.backup import DRAFT_PREFIX, CopyRefused, back_up

log = logging.getLogger(__name__)

EXPIRY_SECONDS = 7 * 24 * 3600
"""For the backups that no newer ones replace: those before migrations, and daily ones once `kept` is 0."""
_DRAFT_EXPIRY_SECONDS = 3600
_LEAST_SPARE_BYTES = 50_000_000
_DAILY, _BEFORE_MIGRATION = r"\d{4}-\d\d-\d\d", r"before-migration-\d+"


@dataclass(frozen=True, slots=True)
class BackupFolder:
    """Its methods block, and raise `CopyRefused`. It deletes only files that have the names it gives."""

    source: Path
    path: Path
    kept: int

    def dailies(self) -> list[Path]:
        """The oldest first."""
        return self._named(_DAILY)

    def before_migration(self, revision: str) -> None:
        """With `kept` at 0 a failure is only logged, so that a small disk cannot rule out an upgrade."""
        try:
            self._write(f"before-migration-{revision}")
        except CopyRefused as error:
            if self.kept:
                raise
            log.warning("Migrating without a backup. %s", error)

    def keep_up(self, now: float, pause: Callable[[], bool] | None = None) -> None:
        """Makes today's backup if that is missing, and deletes those that are too old."""
        day = datetime.fromtimestamp(now, UTC).date().isoformat()
        try:
            self._delete_expired(now)
            if self.kept:
                if not self._file(day).exists():
                    self._write(day, pause)
                # Only after a success, so that failures never use up the good backups.
                for old in [each for each in self.dailies() if each != self._file(day)][::-1][
                    self.kept - 1 :
                ]:
                    old.unlink(missing_ok=True)
        except OSError as error:
            raise self._unusable(error) from None

    def require_room(self) -> None:
        """A backup must leave room for the database to double, or it could cost players their moves."""
        size = sum(each.stat().st_size for each in (self.source, Path(f"{self.source}-wal")) if each.exists())
        needed = size + max(size, _LEAST_SPARE_BYTES)
        free = shutil.disk_usage(self.nearest_existing()).free
        if free < needed:
            raise CopyRefused(
                f"{self.path} has {free // 10**6:,} MB free, and a backup needs {needed // 10**6:,} MB. "
                "Free some space, or set BACKUP_DIR to a folder on another disk."
            )

    def nearest_existing(self) -> Path:
        """The folder, or the one in which it will be made."""
        return next(each for each in (self.path, *self.path.parents) if each.exists())

    def _write(self, label: str, pause: Callable[[], bool] | None = None) -> None:
        started = time.monotonic()
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.require_room()
        except OSError as error:
            raise self._unusable(error) from None
        back_up(self.source, self._file(label), replace=True, pause=pause)
        log.info("Backed up the database to %s in %.1f s", self._file(label), time.monotonic() - started)

    def _delete_expired(self, now: float) -> None:
        for backup in (*self._named(_BEFORE_MIGRATION), *(() if self.kept else self.dailies())):
            if backup.stat().st_mtime < now - EXPIRY_SECONDS:
                backup.unlink(missing_ok=True)
        for draft in self.path.glob(f"{DRAFT_PREFIX}*/draft.db"):  # Left by a crash.
            if draft.stat().st_mtime < now - _DRAFT_EXPIRY_SECONDS:
                shutil.rmtree(draft.parent)

    def _file(self, label: str) -> Path:
        return self.path / f"{self.source.stem}-{label}.db"

    def _named(self, label: str) -> list[Path]:
        name = re.compile(rf"{re.escape(self.source.stem)}-{label}\.db")
        return sorted(each for each in self.path.glob("*.db") if name.fullmatch(each.name))

    def _unusable(self, error: OSError) -> CopyRefused:
        return CopyRefused(f"Cannot use {self.path}: {error.strerror}. Set BACKUP_DIR to a writable folder.")
