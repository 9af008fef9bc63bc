"""A game's daily puzzle: the same deal for everybody, and one attempt each."""

import hmac
import secrets
from dataclasses import replace

from bot.engines.protocol import GameReason, Refusal
from bot.store.store import Store
from bot.tables.requests import Opening, Press, Resume
from bot.tables.service import Tables
from bot.tables.table import AnyTable

DAY_SECONDS = 24 * 3600


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


async def open_daily(tables: Tables, press: Press, opening: Opening, store: Store) -> AnyTable:
    """The caller's attempt at today's deal of the opening's game: a new, a running or a finished one."""
    day = day_of(tables.clock.now())

    async def earlier_attempt() -> int | None:
        return await store.dailies.bring_attempt(press.user_id, day, opening.venue.guild_id, opening.game)

    table_id = await earlier_attempt()
    if table_id is None:
        # The key never leaves the database, so the source code does not give tomorrow's deal away.
        key = await store.facts.settle("daily-key", secrets.token_hex(32))
        seed = int.from_bytes(hmac.digest(key.encode(), str(day).encode(), "sha256"))
        try:
            return await tables.open(press, replace(opening, private=True), daily=(day, seed))
        except Refusal:
            table_id = await earlier_attempt()
            if table_id is None:
                raise
    try:
        return await tables.act(press, table_id, Resume(opening.venue))
    except Refusal as refusal:
        if refusal.reason is not GameReason.GAME_OVER:
            raise
        return replace(await tables.load(table_id), venue=opening.venue)
