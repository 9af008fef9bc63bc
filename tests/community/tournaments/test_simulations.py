"""`benchmarks.tournaments` runs more seeds, with up to 200 players."""

import pytest

from support.community.simulation import Simulation


@pytest.mark.usefixtures("without_threads")
@pytest.mark.parametrize(
    ("database_url", "game", "players"),
    [("postgres", "twinwin", 3), ("sqlite", "triovision", 12), ("sqlite", "twinwin", 40)],
    indirect=["database_url"],
)
async def test_nobody_sits_twice_or_waits_long_and_each_result_counts_once(database, game, players):
    simulation = await Simulation(database, players, game, players, minutes=1, kills=6).run()
    assert await simulation.faults() == []
    assert simulation.longest_wait < 10
    assert simulation.kills >= 3
    assert sum(each.points for each in simulation.tournament.entrants) >= players
