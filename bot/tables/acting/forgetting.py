"""Takes a person out of every table and record."""

from bot.engines.protocol import Refusal
from bot.store.jobs import job_about
from bot.store.people.notices import NOTICES_JOB
from bot.store.records.periods import RatingList, season_of
from bot.store.store import Store
from bot.tables.requests import Forget, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable

TABLES_A_STEP = 5


async def forget(tables: Tables, store: Store, user_id: int) -> bool:
    """One short step of making a person's seats anonymous, and deleting their private tables and records.

    They leave all their running games in the first. Returns True once nothing is left. Refuses a table of a
    game that this process does not know.
    """
    now, retention = tables.clock.now(), store.retention
    await retention.keep_daily_attempts(user_id, now)
    for table_id in await store.games.ids_mentioning(user_id, playing_only=True):
        await _forget_at(tables, store, table_id, user_id)
    for table_id in await retention.some_tables_of(user_id, TABLES_A_STEP):
        await _forget_at(tables, store, table_id, user_id)
    # Records go last, since a running game needs the person's rating.
    if await retention.some_tables_of(user_id, 1) or await retention.shorten_history_of(user_id):
        return False
    jobs = [job_about(NOTICES_JOB, each) for each in sorted(await store.notices.readers_concerned(user_id))]
    if returning := await store.prizes.job_to_return(user_id):
        jobs.append(returning)
    await retention.erase_records_of(user_id, jobs, now)
    for job in jobs:
        tables.deadlines.jobs.expect(job, now)
    return True


async def _forget_at(tables: Tables, store: Store, table_id: int, user_id: int) -> None:
    try:
        table = await tables.load(table_id)
    except Refusal as refusal:
        if refusal.reason is TableReason.UNKNOWN_GAME:
            raise
        table = None
    # Nobody else has a stake in a private table, and an unreadable one cannot be edited.
    if table is None or table.private:
        await store.games.erase(table_id)
    elif user_id in (*table.people, *table.invited):
        skills = await _skills_at_stake(store, table, user_id, tables.clock.now())
        await tables.act(None, table_id, Forget(user_id, skills))
    else:
        await store.retention.erase_attendance(table_id, user_id)


async def _skills_at_stake(
    store: Store, table: AnyTable, user_id: int, now: float
) -> tuple[tuple[str, float, float], ...]:
    if table.closing or not table.can_be_rated:
        return ()
    lists = {str(RatingList(table.game, season)) for season in (None, season_of(now))}
    skills = await store.records.skills(table.venue.guild_id, user_id)
    return tuple((name, *skill) for name, skill in skills.items() if name in lists)
