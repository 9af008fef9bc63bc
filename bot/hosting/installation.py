"""The bot's services without Discord, for the operator's commands. The bot may be running meanwhile."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.community.community import Community
from bot.config import SettingsError, load_settings
from bot.engines.protocol import Refusal
from bot.games import GAMES
from bot.hosting.database_check import explaining_database
from bot.players.pool import SearchPool
from bot.store.database.connection import Database
from bot.store.database.migrate import REVISIONS, pending_migrations
from bot.store.database.sqlite_file import data_loss, sqlite_file
from bot.store.shards import Shards
from bot.store.store import Store
from bot.tables.acting.limits import Limits
from bot.tables.service import Pacing, Tables
from bot.tables.timing.clock import SystemClock

_FIND_IT = "Run this in the bot's folder, or set DATABASE_URL."


class Installation(NamedTuple):
    store: Store
    community: Community


@asynccontextmanager
async def installation() -> AsyncIterator[Installation]:
    """It never creates or migrates a database. It runs no job and posts nothing; the bot's sweep does."""
    settings = load_settings()
    url = settings.database_url
    if (path := sqlite_file(url)) and not path.exists():
        raise SettingsError(data_loss(path) or f"There is no database at {path}. {_FIND_IT}")
    with explaining_database(url):
        database = Database(url)
        try:
            await _require_migrated(database)
            store = Store(database, Shards(settings.shard_count, settings.shard_ids))
            tables = Tables(store, GAMES, SystemClock(), SearchPool(), Limits(), Pacing())
            await tables.uptime.load()
            yield Installation(store, Community(tables, store))
        except Refusal as refusal:
            raise SettingsError(f"A table could not be changed ({refusal}). Run this again.") from None
        finally:
            await database.close()


async def _require_migrated(database: Database) -> None:
    pending = await pending_migrations(database)
    if pending == REVISIONS:
        raise SettingsError(f"The bot has never run on this database. {_FIND_IT}")
    if pending:
        raise SettingsError("The database is from an older version. Start the bot once, which migrates it.")
