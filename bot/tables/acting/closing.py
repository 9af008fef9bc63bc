"""Closes the tables of places that are gone, and takes the seats of people who are shut out."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.engines.protocol import Refusal
from bot.store.store import Store
from bot.tables.requests import Close, Kick
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing


async def close_all(tables: Tables, table_ids: Iterable[int], closing: Closing = Closing.PLACE_GONE) -> None:
    for table_id in table_ids:
        await tables.act_unasked(table_id, Close(closing))


async def unseat(tables: Tables, table: AnyTable, user_id: int) -> None:
    await tables.act_unasked(table.id, Close(Closing.MODERATOR) if table.private else Kick(user_id))


async def close_channel(tables: Tables, store: Store, channel_id: int) -> None:
    await close_all(tables, await store.games.ids_open_in_channel(channel_id))


async def close_lost_servers(tables: Tables, store: Store, has_bot: Callable[[int], bool]) -> None:
    """For servers that removed the bot while it was down. A table played through a user app stays open."""
    for guild_id in await store.games.servers_with_open_tables(store.shards):
        for table_id in () if has_bot(guild_id) else await store.games.ids_open_in_guild(guild_id):
            with suppress(Refusal):
                if not (has_bot(guild_id) or (await tables.load(table_id)).venue.answers_only):
                    await tables.act(None, table_id, Close(Closing.PLACE_GONE))
