"""The metrics of use."""

from prometheus_client import REGISTRY

from bot.engines.protocol import Leave
from bot.games import GAMES
from bot.hosting.usage import ActivePeople
from bot.tables.requests import Close
from bot.tables.table import Closing
from support.community.room import CommunityRoom
from tests.marks import on_sqlite
from tests.tables.finished.playing import daily, solve

DAY = 24 * 3600


async def test_people_count_once_over_all_processes_until_a_week_has_passed_or_they_are_forgotten(database):
    async def counted():
        await one.wait(0)
        await two.wait(0)
        for each in counters:
            await each.save()
        await counters[0].count()
        return [
            REGISTRY.get_sample_value("twinvision_active_people", {"period": each})
            for each in ("day", "week")
        ]

    async with CommunityRoom(database) as one, CommunityRoom(database, clock=one.clock) as two:
        counters = [ActivePeople(each.tables, database) for each in (one, two)]
        await one.twin_win((1, 2, 3))
        await two.twin_win((3, 4))
        assert await counted() == [4, 4]
        one.clock.time += 2 * DAY
        await one.twin_win((1, 4, 5))
        await one.community.forget(4)
        assert await counted() == [2, 4]
        one.clock.time += 6 * DAY
        assert await counted() == [0, 2]


@on_sqlite
async def test_games_are_counted_once_by_mode_and_a_closed_one_is_not_finished(database):
    def counts():
        return [
            REGISTRY.get_sample_value(f"twinvision_games_{what}_total", {"game": game, "mode": mode}) or 0
            for game, mode in (("twinwin", "live"), ("triovision", "classic"), ("triovision", "daily"))
            for what in ("begun", "finished")
        ]

    before = counts()
    async with CommunityRoom(database, games=GAMES) as hall:
        await hall.act(1, await hall.twin_win(), Leave())
        await hall.tables.act(None, (await hall.triovision()).id, Close(Closing.MODERATOR))
        await solve(hall, await daily(hall, 1))
        await hall.community.forget(2)

    assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 1, 1, 0, 1, 1]
