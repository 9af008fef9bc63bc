"""A game's daily puzzle: the same deal for everybody, and one attempt each."""

import hmac
import secrets
from dataclasses import replace

from bot.community.reasons import CommunityReason
from bot.engines.protocol import GameReason, Refusal
from bot.store.records.daily import attempt_mark
from bot.store.records.periods import day_of
from bot.store.store import Store
from bot.tables.game import Game
from bot.tables.requests import Opening, Press, Resume
from bot.tables.service import Tables
from bot.tables.table import AnyTable

_RESUME_SECONDS = 6 * 3600
"""Yesterday's unfinished puzzle is resumed in place of today's if it was played this recently."""


def daily_game(tables: Tables) -> Game:
    """The first of the games that have a daily puzzle."""
    return next(game for game in tables.games.values() if game.daily is not None)


async def open_daily(tables: Tables, press: Press, opening: Opening, store: Store) -> AnyTable:
    """The caller's attempt at today's deal: a new, a running or a finished one."""
    now, guild_id = tables.clock.now(), opening.venue.guild_id
    day = day_of(now)
    await tables.access_rules.require_unbanned(guild_id, press.user_id)

    async def attempt_of(day: int) -> int | None:
        return await store.dailies.enter_attempt_in(press.user_id, day, guild_id, opening.game)

    table_id = await attempt_of(day)
    if table_id is None and await _played_recently(tables, press.user_id, opening.game, day - 1):
        table_id = await attempt_of(day - 1)
    if table_id is None:
        if any(await store.marks.count([attempt_mark(press.user_id, day, opening.game)], now)):
            raise Refusal(CommunityReason.DAILY_USED)
        # The key never leaves the database, so the source code does not give tomorrow's deal away.
        key = await store.key_values.get_or_put("daily-key", secrets.token_hex(32))
        seed = int.from_bytes(hmac.digest(key.encode(), str(day).encode(), "sha256"))
        try:
            return await tables.open(press, replace(opening, private=True), daily=(day, seed))
        except Refusal:
            table_id = await attempt_of(day)
            if table_id is None:
                raise
    try:
        return await tables.act(press, table_id, Resume(opening.venue))
    except Refusal as refusal:
        if refusal.reason is not GameReason.GAME_OVER:
            raise
        return replace(await tables.load(table_id), venue=opening.venue)


async def _played_recently(tables: Tables, user_id: int, game: str, day: int) -> bool:
    since = tables.clock.now() - _RESUME_SECONDS
    return any(
        (table.game, table.day) == (game, day) and table.seats[0].acted_at > since
        for table in await tables.played_by(user_id)
    )
