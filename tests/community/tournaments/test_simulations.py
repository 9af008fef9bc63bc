"""`benchmarks.tournaments` runs more seeds, with up to 200 players."""

from random import Random

import pytest

from bot.community.tournaments.match import WIN, Decision
from support.community.kills import IN_ROUNDS, ScriptedEvent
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


async def outcome(database, kind, **trouble):
    options, games = IN_ROUNDS[kind], 4 if kind == "knockout" else 6
    script = ScriptedEvent(database, **trouble)
    event, tables = await script.run(5, **options)
    played = [match for match in event.matches if match.decision is not Decision.BYE]
    assert len({frozenset(match.players) for match in played}) == len(played) == games == tables
    assert all(match.points_of(min(match.players)) == WIN and len(match.tables) == 1 for match in played)
    assert [each.user_id for each in event.winners] == [1]
    return script


@pytest.mark.usefixtures("without_threads")
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("kind", IN_ROUNDS)
@pytest.mark.parametrize("seed", range(3))
async def test_kills_lose_no_pairing_and_make_none_twice(database, kind, seed):
    lives = Random(seed).choices(range(3, 22), k=40)
    assert (await outcome(database, kind, lives=lives)).kills >= 5


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("kind", IN_ROUNDS)
async def test_two_processes_that_both_run_an_event_make_each_pairing_once(database, kind):
    await outcome(database, kind, processes=2)
