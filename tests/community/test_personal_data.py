"""A person's export, and forgetting them in steps."""

import json

from pydantic_core import to_jsonable_python
from sqlalchemy import BigInteger, insert, select

from bot.community.forgetting import TAKE_OVER_SECONDS
from bot.community.notices.service import Notices
from bot.community.tournaments.tournament import Format
from bot.engines.protocol import Leave
from bot.store import schema
from bot.store.servers.passes import Pass
from bot.tables.acting.forgetting import TABLES_A_STEP
from bot.tables.table import Posts
from support.community.room import MODERATOR, CommunityRoom
from support.room import ELSEWHERE, GUILD
from tests.marks import on_sqlite
from tests.tables.finished.playing import daily, everything_stored, solve

ME, OTHER = 987_654_321_000, 123_456_789_000
NOT_PEOPLE = {
    *("id", "guild_id", "channel_id", "thread_id", "role_id", "table_id", "tournament_id", "subject_id"),
    *("interaction_id", "occupies", "daily_channel", "millis"),
}
"""Any other column that is large enough for a Discord id is taken to hold a person's."""
PEOPLES_COLUMNS = [
    column
    for table in schema.metadata.sorted_tables
    for column in table.c
    if isinstance(column.type, BigInteger) and column.name not in NOT_PEOPLE
]


async def exported(hall, user_id=ME):
    export = json.loads(await hall.community.export(user_id))
    del export["person"]["exported_at"]
    return export


def row_naming(column, number):
    """Other columns get any value of their type."""
    values = {int: number, float: 2e9, bool: False, str: "{}", bytes: b""}
    needed = (each for each in column.table.c if not (each.nullable or each.server_default))
    return {each.name: values[each.type.python_type] for each in needed} | {column.name: ME}


async def test_every_column_with_a_persons_id_is_exported_and_forgotten(hall, database):
    assert schema.moderation.c.moderator_id in set(PEOPLES_COLUMNS)
    Notices(hall.tables, hall.store, hall.tournaments, lambda each: each.save(Posts(), hall.clock.now()))
    nothing = await exported(hall)
    for number, column in enumerate(PEOPLES_COLUMNS, 1):
        if column is schema.tables.c.owner_id:
            await daily(hall, ME)
        else:
            row = row_naming(column, number) | ({"key": str(number)} if "key" in column.table.c else {})
            row |= {"snapshot": '{"dms_closed_until": 2e9}'} if column.table is schema.inboxes else {}
            await database.write(insert(column.table).values(row))
        assert await exported(hall) != nothing, f"{column} is left out of the export"

        await hall.community.forget(ME)
        await hall.wait(0)

        assert not await database.rows(select(column).where(column == ME)), f"{column} is not forgotten"
        assert await exported(hall) == nothing


async def test_an_export_has_ones_own_goals_and_actions_and_nobody_elses_secret_or_id(hall, database):
    await hall.rated_win(ME, OTHER)
    table, attempt = await hall.twin_win((ME, OTHER)), await daily(hall, ME)
    await hall.tournament((ME, OTHER), format=Format.SWISS)
    await hall.moderation.ban(hall.moderator(), ELSEWHERE, ME)
    await hall.store.passes.add_link(Pass("hash-of-a-link", table.id, GUILD, ME, "me", "en"), 2e9)

    export = await exported(hall)

    finished, running, today, _ = export["games"]
    assert [each["kind"] for each in finished["actions"]] == ["swap", "swap"]
    own = to_jsonable_python(table.state.players[table.seat_of(ME)].goals)
    assert [each["goals"] for each in running["view"]["players"] if each["goals"]] == [own]
    assert today["view"]["pile"] == len(attempt.state.pile)
    assert (export["person"]["banned_in"], len(export["moderation"])) == ([str(ELSEWHERE)], 1)
    assert export["tournaments"][0]["rounds"] == [{"round": 1, "decision": None, "points": 0}]
    assert export["results"][0]["ended_at"] == "2026-01-01T00:00:00Z"
    keys = [value for (value,) in await database.rows(select(schema.facts.c.value))]
    for secret in (OTHER, f'"{MODERATOR}"', table.computer_seed, "hash-of-a-link", *keys):
        assert str(secret) not in json.dumps(export)


async def test_a_long_history_goes_in_steps_that_a_crash_does_not_end(database, without_threads):
    async with CommunityRoom(database, sweep=2) as hall:
        for _ in range(2 * TABLES_A_STEP):
            await hall.act(OTHER, await hall.twin_win((ME, OTHER)), Leave())
        for table in (schema.results, schema.dailies):
            await database.write(insert(table).values([row_naming(table.c.user_id, n) for n in range(60)]))
        running = await hall.twin_win((ME, OTHER))
        await hall.community.forgetting.request(ME)
        assert not await hall.community.forgetting.begin(ME)
        assert (await hall.load(running)).closing

    async with CommunityRoom(database, clock=hall.clock, sweep=2) as hall:
        await hall.wait(TAKE_OVER_SECONDS)
        meanwhile = await hall.announce()
        await hall.tournaments.join(hall.press(ME), meanwhile.id)
        for _ in range(50):
            is_stored = str(ME) in await everything_stored(database)
            assert await hall.community.forgetting.is_done(ME) != is_stored
            await hall.wait(0.05)

        assert not is_stored
        assert (await hall.store.records.record(GUILD, "twinwin", OTHER)).tallies["games"] == 11


@on_sqlite
async def test_a_crash_before_the_first_step_still_ends_in_forgetting(database, without_threads):
    async with CommunityRoom(database) as hall:
        await solve(hall, await daily(hall, ME), ME)
        await hall.community.forgetting.request(ME)
    async with CommunityRoom(database, clock=hall.clock) as hall:
        await hall.wait(TAKE_OVER_SECONDS)
    assert str(ME) not in await everything_stored(database)
