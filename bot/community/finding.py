"""The open tables that concern a person."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.store.schema import NO_GUILD
from bot.tables.service import Tables
from bot.tables.table import AnyTable


class Listing(NamedTuple):
    waiting: list[AnyTable]
    """The tables that cannot go on until the person acts, the most urgent first."""
    own: list[AnyTable]
    to_join: list[AnyTable]
    to_watch: list[AnyTable]


async def own_tables(tables: Tables, user_id: int) -> Listing:
    """The public tables, in all servers, at which a person plays or is invited."""
    found = await tables.played_by(user_id, or_invited=True)
    return _sorted_out(tables, user_id, (table for table in found if not table.private))


async def list_tables(
    tables: Tables, user_id: int, guild_id: int, can_see: Callable[[AnyTable], bool]
) -> Listing:
    """A server's public tables. Outside a server, the person's own in all servers."""
    if guild_id == NO_GUILD:
        return await own_tables(tables, user_id)
    return _sorted_out(tables, user_id, filter(can_see, await tables.public_in_server(guild_id)))


def _sorted_out(tables: Tables, user_id: int, found: Iterable[AnyTable]) -> Listing:
    listing = Listing([], [], [], [])
    for table in found:
        if tables.waits_for(table, user_id):
            listing.waiting.append(table)
        elif user_id in tables.playing(table):
            listing.own.append(table)
        elif tables.free_seats(table):
            listing.to_join.append(table)
        elif not (table.in_lobby or tables.games[table.game].is_duel):
            listing.to_watch.append(table)
    for own in (listing.waiting, listing.own):
        own.sort(key=lambda table: tables.timekeeper.announced_deadline(table) or math.inf)
    return listing
