"""Dailies played to their end, and all that the store holds afterwards."""

from sqlalchemy import select

from bot.community.daily import open_daily
from bot.engines.triovision.state import Mode, Options
from bot.store import schema
from bot.store.compaction.compactor import COMPACT_AFTER_SECONDS
from bot.store.compaction.packing import unpack
from bot.tables.requests import Opening
from bot.tables.table import Venue
from support.room import GUILD
from support.triovision.answers import right_answer


async def solve(room, table, user_id=1, seconds_a_card=1):
    while not table.closing:
        room.clock.time += seconds_a_card
        table = await room.act(user_id, table, right_answer(table.state))
    return table


async def daily(room, user_id, guild=GUILD, channel=1, game="triovision"):
    opening = Opening(game, Options(Mode.SOLO, cards=10), Venue(guild, channel))
    return await room.show(await open_daily(room.tables, room.press(user_id), opening, room.store))


async def compact(room):
    """Every closed table of a room or a bot, as housekeeping would a day later."""
    later = room.tables.clock.now() + COMPACT_AFTER_SECONDS + 1
    await room.store.compactor.compact_finished(room.store.shards, later, pause=0)


async def compacted_ids(database):
    return {table_id for (table_id,) in await database.rows(select(schema.compacted.c.table_id))}


async def everything_stored(database):
    """As text that can be searched, with what is compressed spelled out."""
    rows = [await database.rows(select(table)) for table in schema.metadata.sorted_tables]
    return repr([rows, [unpack(row.packed) for row in await database.rows(select(schema.compacted))]])
