"""Takes a person out of every table and record."""

from bot.engines.protocol import Refusal
from bot.store.records.periods import RatingList, season_of
from bot.store.store import Store
from bot.tables.requests import Forget, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable


async def forget(tables: Tables, store: Store, user_id: int) -> None:
    """Leave a person's games, make their seats anonymous, and delete their records and private tables.

    Refuses while they have a table of a game that this process does not know.
    """
    now = tables.clock.now()
    table_ids, shared = await store.games.ids_mentioning(user_id), {}
    for table_id in table_ids:
        try:
            if not (table := await tables.load(table_id)).private:
                shared[table_id] = Forget(user_id, await _skills_at_stake(store, table, user_id, now))
        except Refusal as refusal:
            if refusal.reason is TableReason.UNKNOWN_GAME:
                raise
    await store.retention.keep_daily_attempts(user_id, now)
    for table_id in table_ids:
        if table_id in shared:
            await tables.act_unasked(table_id, shared[table_id])
        else:  # Nobody else has a stake in a private table, and an unreadable one cannot be edited.
            await store.games.erase(table_id)
    await store.retention.erase_records_of(user_id)


async def _skills_at_stake(
    store: Store, table: AnyTable, user_id: int, now: float
) -> tuple[tuple[str, float, float], ...]:
    if table.closing or not table.can_be_rated:
        return ()
    lists = {str(RatingList(table.game, season)) for season in (None, season_of(now))}
    skills = await store.records.skills(table.venue.guild_id, user_id)
    return tuple((name, *skill) for name, skill in skills.items() if name in lists)
