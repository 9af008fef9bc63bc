"""A consistent copy of a SQLite database that may be in use."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from bot.store.database.connection import TIMEOUT_SECONDS
from bot.store.database.sqlite_file import SIDE_FILES, data_loss

DRAFT_PREFIX = ".backup-"
_PART_SECONDS = 0.01
_INSTRUCTIONS_BETWEEN_LOOKS = 2000
"""How often SQLite asks whether a part is over."""


class CopyRefused(Exception):
    """The message is for the operator: it names the cause and the fix."""


def back_up(
    source: Path, target: Path, *, replace: bool = False, pause: Callable[[], bool] | None = None
) -> None:
    """Writes a checked copy that only its owner can read. On `CopyRefused`, `target` is unchanged.

    `pause` is called after each small part of the work, and abandons the copy by returning True.
    """
    try:
        _check_paths(source, target, replace)
        with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as folder:
            draft = Path(folder, "draft.db")
            draft.touch(mode=0o600)  # Running games' goals are in it.
            _copy(source, draft, pause)
            if _holds_games(target) and not _holds_games(draft):
                raise CopyRefused(
                    f"{source} holds no game, and {target} does. Check DATABASE_URL, or name another file."
                )
            draft.replace(target)
    except OSError as error:
        raise CopyRefused(
            f"Cannot copy {source} to {target}: {error.strerror}. Choose a writable folder that exists."
        ) from None
    except sqlite3.Error as error:
        raise CopyRefused(
            f"Cannot copy {source}: {error}. Check DATABASE_URL, the file's permissions and the free space."
        ) from None


def is_in_use(path: Path) -> bool:
    """Whether a program has the database open. With a write-ahead log, even an idle one holds a lock."""
    _refuse_if_data_lost(path)
    try:
        with closing(_open(path, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _refuse_if_data_lost(source: Path) -> None:
    if loss := data_loss(source):
        raise CopyRefused(loss)


def _holds_games(path: Path) -> bool:
    try:
        with closing(_open(path, TIMEOUT_SECONDS)) as connection:
            return connection.execute("SELECT 1 FROM tables LIMIT 1").fetchone() is not None
    except sqlite3.Error:
        return False


def _check_paths(source: Path, target: Path, replace: bool) -> None:
    _refuse_if_data_lost(source)
    if not source.is_file():
        raise CopyRefused(
            f"There is no database at {source}. Run this in the bot's folder, or set DATABASE_URL."
        )
    side_files = {f"{source.resolve()}{suffix}" for suffix in SIDE_FILES}
    if os.path.realpath(target) in side_files or (target.exists() and target.samefile(source)):
        raise CopyRefused(f"{target} is the database itself. Name another file.")
    if target.exists() and not target.is_file():
        raise CopyRefused(f"{target} is not an ordinary file. Name one, such as backup.db.")
    if target.exists() and not replace:
        raise CopyRefused(f"{target} exists. Name another file, or add --force to replace it.")
    if Path(f"{target}-wal").exists():  # SQLite would apply that log to the copy, and ruin it.
        raise CopyRefused(f"{target}-wal belongs to another database, which may be open. Name another file.")


def _copy(source: Path, draft: Path, pause: Callable[[], bool] | None) -> None:
    part_began = time.monotonic()

    def pause_if_due() -> bool:
        nonlocal part_began
        if pause is None or time.monotonic() - part_began < _PART_SECONDS:
            return False
        os.fsync(file.fileno())  # Or a move's commit would wait for the disk behind the whole copy.
        is_abandoned, part_began = pause(), time.monotonic()
        return is_abandoned

    with draft.open("rb+") as file:
        with closing(_open(source, TIMEOUT_SECONDS)) as live:
            if live.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,):
                raise CopyRefused(f"{source} is empty. Check DATABASE_URL.")
            live.set_progress_handler(pause_if_due, _INSTRUCTIONS_BETWEEN_LOOKS)
            # Not page by page, which would copy deleted rows too, and keep forgotten people for ever.
            live.execute("VACUUM INTO CAST(? AS TEXT)", [bytes(draft.absolute())])
        os.fsync(file.fileno())
        with closing(_open(draft, TIMEOUT_SECONDS)) as copy:
            copy.set_progress_handler(pause_if_due, _INSTRUCTIONS_BETWEEN_LOOKS)
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise CopyRefused(f"{source} is damaged. Restore an earlier backup.")


def _open(path: Path, timeout: float) -> sqlite3.Connection:
    """Never creates the file."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=timeout)
