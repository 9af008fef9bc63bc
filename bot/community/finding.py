"""The open tables that concern a person."""

from collections.abc import Callable
from typing import NamedTuple

from bot.store.schema import NO_GUILD
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable


class Listing(NamedTuple):
    waiting: list[AnyTable]
    """The tables that cannot go on until the person acts."""
    own: list[AnyTable]
    to_join: list[AnyTable]
    to_watch: list[AnyTable]


async def list_tables(
    tables: Tables, press: Press, guild_id: int, can_see: Callable[[AnyTable], bool]
) -> Listing:
    """A server's public tables, the oldest first. Outside a server, only the person's own."""
    if guild_id == NO_GUILD:
        played = await tables.played_by(press.user_id)
        found = [table for table in played if table.venue.guild_id == NO_GUILD and not table.private]
    else:
        found = list(filter(can_see, await tables.public_in_server(guild_id)))
    listing = Listing([], [], [], [])
    for table in found:
        if tables.waits_for(table, press.user_id):
            listing.waiting.append(table)
        elif press.user_id in tables.playing(table):
            listing.own.append(table)
        elif not table.in_lobby:
            listing.to_watch.append(table)
        elif tables.free_seats(table):
            listing.to_join.append(table)
    return listing
