"""Random use. MONKEY_SEEDS and MONKEY_ROUNDS make it longer."""

import os

import pytest
from sqlalchemy import select

from bot.store import schema
from tests.wire.helpers import in_shared_loop
from tests.wire.monkey import Monkey

pytestmark = in_shared_loop

SEEDS, ROUNDS = int(os.environ.get("MONKEY_SEEDS", 2)), int(os.environ.get("MONKEY_ROUNDS", 150))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_monkey_causes_no_error_no_silence_and_no_stuck_table(own_site, seed):
    site = await own_site(MAX_ACTIONS_PER_SECOND=1000, MAX_REQUESTS_PER_SECOND=1000)
    site.discord.check_schema = False  # The other tests see to that, and it would triple the time.
    monkey = Monkey(site.discord, seed)

    try:
        await monkey.play(ROUNDS)
    finally:
        print(*monkey.story, sep="\n")

    assert min(monkey.counts[each] for each in ("typed", "current", "old", "thread", "user app")) >= 10
    assert site.program.output.count(" action=") >= ROUNDS / 10
    open_tables = await site.database.rows(select(schema.tables).filter_by(open=True))
    assert open_tables
    for row in open_tables:
        table = await site.settled(row.id)
        assert table.closing or (table.clocks_run and table.countdowns), "it would never end"
    assert not await site.database.rows(select(schema.tables.c.id).filter_by(open=True, due_at=None))
    assert not [line for line in site.program.output.splitlines() if " ERROR " in line]
