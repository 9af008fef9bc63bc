"""`benchmarks.tournaments` runs more sizes and seeds."""

import pytest

from tests.community.simulation import Simulation


async def check(database, game, players):
    simulation = await Simulation(database, players, game, players, minutes=1, kills=6).run()
    assert await simulation.faults() == []
    assert simulation.longest_wait < 10
    assert simulation.kills >= 3
    assert sum(each.points for each in simulation.tournament.entrants) >= players


@pytest.mark.parametrize(("game", "players"), [("twinwin", 3), ("triovision", 14)])
async def test_a_small_tournament(database, game, players):
    await check(database, game, players)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_largest_tournament(database):
    await check(database, "twinwin", 200)
