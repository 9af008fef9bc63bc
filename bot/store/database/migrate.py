"""Brings a database up to this version's schema."""

import asyncio
import logging
from pathlib import Path

from sqlalchemy import Connection, inspect

from bot.store.database.backup_folder import BackupFolder
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.sqlite_file import make_private, sqlite_file

log = logging.getLogger(__name__)

_LOCK_KEY = 0x7477696E
_WAL_ATTEMPTS = 20
_SCRIPTS = Path(__file__).parents[1] / "migrations"
REVISIONS = sorted((each.name[1:].partition("_")[0] for each in _SCRIPTS.glob("versions/v*_*.py")), key=int)
"""Oldest first. A migration's file is named after its revision."""


async def migrate(database: Database, revision: str = "head", backups: BackupFolder | None = None) -> None:
    """Apply the missing migrations in one transaction. Processes that start together take turns.

    Raises `CopyRefused`, with nothing changed, if `backups` cannot take a copy first.
    """
    if path := sqlite_file(database.url):
        await _use_write_ahead_log(database)
        make_private(path)  # A file that was restored with `cp` may be readable by everybody.
    async with database.transaction() as connection:
        lock = "BEGIN IMMEDIATE" if database.is_sqlite else f"SELECT pg_advisory_xact_lock({_LOCK_KEY})"
        await connection.exec_driver_sql(lock)
        if pending := await connection.run_sync(_pending):
            if backups and pending != REVISIONS:  # A new database has nothing to lose.
                await asyncio.to_thread(backups.before_migration, pending[0])
            log.info("Migrating the database: %s", ", ".join(pending))
            await connection.run_sync(_upgrade, revision)


async def pending_migrations(database: Database) -> list[str]:
    """The revisions that the database lacks, oldest first. Refuses one that a later version wrote."""
    async with database.reading() as connection:
        return await connection.run_sync(_pending)


async def _use_write_ahead_log(database: Database) -> None:
    # When two processes switch a new file at once, SQLite fails one of them instead of making it wait.
    for attempts_left in reversed(range(_WAL_ATTEMPTS)):
        started = asyncio.get_running_loop().time()
        try:
            async with database.reading() as connection:
                await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except StoreUnavailable as error:
            waited = asyncio.get_running_loop().time() - started > 1
            if waited or not attempts_left or "locked" not in str(error):
                raise
            await asyncio.sleep(0.05)


def _pending(connection: Connection) -> list[str]:
    if not inspect(connection).has_table("alembic_version"):
        return REVISIONS[:]
    current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current not in (None, *REVISIONS):
        raise StoreUnavailable(
            f"its schema ({current}) is from a newer Twinvision or another program; upgrade Twinvision"
        )
    return REVISIONS[REVISIONS.index(current) + 1 if current else 0 :]


def _upgrade(connection: Connection, revision: str) -> None:
    # Imported late, since it takes 8 MB and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)
