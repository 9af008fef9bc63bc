"""Who may look back on which game."""

from contextlib import suppress
from typing import NamedTuple

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.records.history import HeadToHead, PastGame
from bot.store.records.periods import day_of
from bot.store.store import Store
from bot.tables.requests import TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue

PAGE_SIZE = 5


class HistoryPage(NamedTuple):
    games: list[tuple[PastGame, AnyTable | None]]
    """A table is `None` if it can no longer be read."""
    has_next: bool
    head_to_head: list[HeadToHead] | None
    """The reader's scores against the history's owner; `None` in the reader's own history."""


async def history_page(
    tables: Tables, store: Store, guild_id: int, user_id: int, reader: int, page: int
) -> HistoryPage:
    past, games = await store.history.games(guild_id, user_id, page * PAGE_SIZE, PAGE_SIZE + 1), []
    for game in past[:PAGE_SIZE]:
        table = None
        with suppress(Refusal):
            table = await tables.load(game.table_id)
        games.append((game, table))
    head_to_head = None if reader == user_id else await store.history.head_to_head(guild_id, reader, user_id)
    return HistoryPage(games, len(past) > PAGE_SIZE, head_to_head)


async def reviewable(tables: Tables, store: Store, table_id: int, reader: int, place: Venue) -> AnyTable:
    """The table, if this person may review it in this place. Its own players may do so anywhere."""
    try:
        table = await tables.load(table_id)
    except Refusal as refusal:
        if refusal.reason is TableReason.NO_TABLE:
            raise Refusal(CommunityReason.GAME_GONE) from None
        if refusal.reason is TableReason.UNREADABLE:
            raise Refusal(TableReason.LOG_UNREADABLE) from None
        raise
    if reader not in table.people:
        if not table.venue.has_same_audience(place):
            raise Refusal(CommunityReason.OTHER_SERVERS_GAME)
        if table.private and table.day is None:
            raise Refusal(CommunityReason.PRIVATE_GAME)
    if table.day is not None and not await _may_see_daily(tables, store, table.game, table.day, reader):
        raise Refusal(CommunityReason.DAILY_NOT_FINISHED)
    return table


async def _may_see_daily(tables: Tables, store: Store, game: str, day: int, reader: int) -> bool:
    if day == day_of(tables.clock.now()):
        return await store.dailies.has_finished(reader, day, game)
    # An attempt can go on past midnight.
    return all((table.game, table.day) != (game, day) for table in await tables.played_by(reader))
