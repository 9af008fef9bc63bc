"""Tables that only their owner sees."""

from contextlib import suppress
from dataclasses import replace

from bot.store.database.connection import StoreUnavailable
from bot.tables.acting.closing import close_all
from bot.tables.requests import Opening, Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing


async def open_private(tables: Tables, press: Press, opening: Opening) -> AnyTable:
    """Open a private table, and then close its owner's earlier ones of that game, except an only attempt.

    A private message is easily dismissed, and its table would otherwise count toward the owner's limit.
    """
    earlier = tuple(
        table.id
        for table in await tables.played_by(press.user_id)
        if table.private and table.game == opening.game and not table.is_only_attempt
    )
    table = await tables.open(press, replace(opening, private=True, start_at_once=True, replaces=earlier))
    with suppress(StoreUnavailable):  # The table is open, and its owner must be shown it.
        await close_all(tables, earlier, Closing.CANCELLED)
    return table
