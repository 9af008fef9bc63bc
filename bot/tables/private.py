"""Tables that only their owner sees."""

from dataclasses import replace

from bot.store.games import Duplicate
from bot.tables.requests import Opening, Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing


async def open_private(tables: Tables, press: Press, opening: Opening) -> AnyTable:
    """Open a private table, and close its owner's earlier ones of that game, except a daily.

    A private message is easily dismissed, and its table would otherwise count toward the owner's limit.
    """
    earlier = [
        table.id
        for table in await tables.played_by(press.user_id)
        if table.private and table.game == opening.game and table.day is None
    ]
    if earlier and await tables.has_applied(press):
        raise Duplicate  # One of them is this press's own.
    await tables.close_all(earlier, Closing.CANCELLED)
    return await tables.open(press, replace(opening, private=True, start_at_once=True))
