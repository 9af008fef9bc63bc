"""The SQLite database as a file: where it is, who may read it, and whether it has lost its contents."""

import os
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL

SIDE_FILES = ("-wal", "-shm", "-journal")


def sqlite_file(url: URL) -> Path | None:
    """The database's file, or `None` for PostgreSQL."""
    if url.get_backend_name() != "sqlite":
        return None
    name = url.database or ""
    return Path(unquote(name.removeprefix("file:")) if "uri" in url.query else name).absolute()


def data_loss(path: Path) -> str | None:
    """A message for the operator if the file has lost its data. Call this before SQLite opens the file.

    SQLite takes a missing file, or one of under two bytes, for a new database, and deletes its log.
    """
    log = f"{path}-wal"
    if os.path.isfile(path) and os.path.getsize(path) < 2:
        fault = "is empty, so it has lost its data"
    elif not os.path.exists(path) and os.path.isfile(log) and os.path.getsize(log):
        fault = "is missing, though its -wal file is there"
    else:
        return None
    return (
        f"{path} {fault}. To restore it, delete its -wal and -shm files and copy a backup in its place. "
        "To begin afresh, delete it and those two."
    )


def create_if_missing(path: Path) -> None:
    """Only its owner may read it, since it will hold goals and tokens. The side files get the same mode."""
    with suppress(OSError):  # It exists, or SQLite will say why it cannot.
        path.resolve().touch(0o600, exist_ok=False)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version=0")  # Writes the header, so it never stays empty.


def make_private(path: Path) -> None:
    """Restricts world-accessible files to their owner. Sharing with a group alone is taken as deliberate."""
    for suffix in ("", *SIDE_FILES):
        with suppress(OSError):  # It is absent, or another user's.
            file = Path(f"{path.resolve()}{suffix}")
            if (mode := file.stat().st_mode) & stat.S_IRWXO:
                file.chmod(mode & stat.S_IRWXU)
