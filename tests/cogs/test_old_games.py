"""Finished games that housekeeping has compacted, as their players find them."""

from sqlalchemy import delete

from bot.app import HOUSEKEEPING_SECONDS
from bot.store import schema
from bot.store.compaction.compactor import COMPACT_AFTER_SECONDS
from tests.tables.finished.playing import compacted_ids
from tests.twinwin.playing import lose_by_carelessness


async def test_a_game_is_compacted_after_a_day_and_its_replay_and_review_stay_the_same(server):
    table = await lose_by_carelessness(server)

    async def looking_back():
        replay, review = [await server.one.press(table, label) for label in ("Replay", "Review")]
        return replay.files["replay.gif"], review.text, review.alts, review.labels

    before = await looking_back()
    assert await compacted_ids(server.bot.database) == set()

    await server.wait(COMPACT_AFTER_SECONDS + HOUSEKEEPING_SECONDS)

    assert len(await compacted_ids(server.bot.database)) == 1
    await server.bot.database.write(delete(schema.replays))
    await server.restart()  # So that both are made anew from the log.
    assert await looking_back() == before
