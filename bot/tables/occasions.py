"""Ways to open or close tables that take more than one action: rematches, dailies, and goodbyes."""

import hmac
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.engines.protocol import GameReason, Refusal
from bot.tables.requests import Close, Forget, Join, Opening, Press, Resume, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing, Venue

DAY_SECONDS = 24 * 3600


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


async def rematch(tables: Tables, press: Press, old: AnyTable, venue: Venue) -> AnyTable:
    """Invite the same people to the same game. A second press joins the table that the first one opened."""
    everybody = [*old.people, *old.awaited]
    if press.user_id not in everybody:
        raise Refusal(TableReason.REMATCH_FOR_PLAYERS)
    seats = tables.ledger.games[old.game].engine.seats(old.options)
    computers = tuple(sitter.level for sitter in old.seats if sitter.level)
    invited = tuple(other for other in everybody if other != press.user_id)[: max(seats) - 1 - len(computers)]
    opening = Opening(
        old.game,
        old.options,
        venue,
        invited,
        computers,
        private=old.private,
        start_at_once=not invited and 1 + len(computers) in seats,
        rematch_of=old.id,
    )
    if old.private:
        return await open_private(tables, press, opening)
    try:
        return await tables.open(press, opening)
    except Refusal as refusal:
        if refusal.reason is not TableReason.CHANNEL_TAKEN:
            raise
        current = await tables.ledger.find(venue.channel_id, None)
        if current.rematch_of != old.id:
            raise
    if not current.in_lobby or press.user_id in current.people:
        raise Refusal(TableReason.REMATCH_IS_ON)
    return await tables.act(press, current.id, Join())


async def open_private(tables: Tables, press: Press, opening: Opening) -> AnyTable:
    """A private table replaces its owner's earlier ones of that game, which are easily dismissed and lost."""
    for table_id in await tables.store.games.ids_naming(press.user_id, playing_only=True):
        with suppress(Refusal):
            earlier = await tables.ledger.load(table_id)
            replaced = earlier.private and earlier.game == opening.game and earlier.day is None
            if replaced and earlier.id != press.interaction_id:
                await tables.act_unasked(table_id, Close(Closing.CANCELLED))
    return await tables.open(press, replace(opening, private=True, start_at_once=True))


async def daily(tables: Tables, press: Press, opening: Opening) -> AnyTable:
    """The caller's one attempt at today's deal: a new one, the one in hand, or the finished one."""
    day, store = day_of(tables.clock.now()), tables.store
    table_id = await store.dailies.bring_attempt(press.user_id, day, opening.venue.guild_id)
    if table_id is None:
        # The key never leaves the database, so the source code does not give tomorrow's deal away.
        key = await store.facts.settle("daily-key", secrets.token_hex(32))
        seed = int.from_bytes(hmac.digest(key.encode(), str(day).encode(), "sha256"))
        try:
            return await tables.open(press, replace(opening, private=True), daily=(day, seed))
        except Refusal:
            table_id = await store.dailies.bring_attempt(press.user_id, day, opening.venue.guild_id)
            if table_id is None:
                raise
    try:
        return await tables.act(press, table_id, Resume(opening.venue))
    except Refusal as refusal:
        if refusal.reason is not GameReason.GAME_OVER:
            raise
        return replace(await tables.ledger.load(table_id), venue=opening.venue)


async def close_all(tables: Tables, table_ids: Iterable[int], closing: Closing) -> None:
    for table_id in table_ids:
        await tables.act_unasked(table_id, Close(closing))


async def forget(tables: Tables, user_id: int) -> None:
    """Leave every running game, make every seat anonymous, and delete the person's records."""
    for table_id in await tables.store.games.ids_naming(user_id):
        try:
            table = await tables.ledger.load(table_id)
        except Refusal:
            table = None
        if table is None or table.private:
            # Nobody else has a stake in a private table, and an unreadable one cannot be made anonymous.
            await tables.store.games.erase(table_id)
        else:
            await tables.act_unasked(table_id, Forget(user_id))
    await tables.store.retention.erase_records_of(user_id)
