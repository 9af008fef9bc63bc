"""Who may show what of a finished game to a channel. Each thing is shown once, unless its posting fails."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.records.periods import day_of
from bot.store.servers.marks import Mark, MarkKind
from bot.store.store import Store
from bot.tables.requests import Press, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue

_DAYS_A_DEAL_IS_SECRET = 2
"""Its own day, and the next, into which an attempt can run."""


@asynccontextmanager
async def sharing_daily(
    tables: Tables, store: Store, press: Press, table: AnyTable, guild_id: int
) -> AsyncIterator[None]:
    """Guards the posting of a daily's result, which can be shared once in each server."""
    if press.user_id not in table.people:
        raise Refusal(CommunityReason.SHARING_IS_FOR_PLAYERS)
    result = tables.result(table)
    if table.day is None or not (result and result.time_trial):
        raise Refusal(TableReason.NOT_ALLOWED if table.closing else TableReason.NOT_OVER)
    await tables.access_rules.require_unbanned(guild_id, press.user_id)
    if (await tables.summary(replace(table, venue=replace(table.venue, guild_id=guild_id)))).voided:
        raise Refusal(CommunityReason.VOIDED)
    if not await store.dailies.set_shared(table.id, guild_id, True):
        raise Refusal(CommunityReason.ALREADY_SHARED)
    try:
        yield
    except Exception:
        await store.dailies.set_shared(table.id, guild_id, False)
        raise


def why_not_to_share(table: AnyTable, user_id: int, place: Venue, now: float) -> CommunityReason | None:
    """Why this person may not show a game's moves in this place."""
    if user_id not in table.people:
        return CommunityReason.SHARING_IS_FOR_PLAYERS
    if table.people != [user_id] and not table.venue.has_same_audience(place):
        return CommunityReason.OTHER_SERVERS_GAME
    if table.voided:
        return CommunityReason.VOIDED
    if table.day is not None and day_of(now) < table.day + _DAYS_A_DEAL_IS_SECRET:
        return CommunityReason.DEAL_IS_SECRET
    if table.part_of:
        return CommunityReason.DUEL_IS_SECRET
    return None


@asynccontextmanager
async def sharing_moves(
    tables: Tables, store: Store, press: Press, table: AnyTable, place: Venue, part: str
) -> AsyncIterator[None]:
    """Guards the posting of a game's replay or of a step of its review, which `part` names."""
    now = tables.clock.now()
    if reason := why_not_to_share(table, press.user_id, place, now):
        raise Refusal(reason)
    await tables.access_rules.require_unbanned(place.guild_id, press.user_id)
    mark = Mark(MarkKind.SHARED, place.guild_id, (table.id, part, place.guild_id or place.channel_id))
    if await store.marks.add(mark, now) > 1:
        raise Refusal(CommunityReason.ALREADY_SHARED)
    try:
        yield
    except Exception:
        await store.marks.remove([mark])
        raise
