"""Seeded tournaments of 3 to 200 players, with drop-outs and kills: `python -m benchmarks.tournaments`.

They run on the table service and SQLite, with a simulated clock and threads that open at once.
"""

import argparse
import asyncio
import tempfile
from itertools import product

from benchmarks.crowd import verdict
from bot.config import parse_database_url
from bot.games import GAMES
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from support.community.simulation import Simulation

SIZES = (3, 4, 8, 25, 200)
MINUTES, KILLS, LONGEST_WAIT = 2, 8, 10


async def simulate(game: str, players: int, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        database = Database(parse_database_url(f"sqlite:///{folder}/twinvision.db"))
        await migrate(database)
        simulation = await Simulation(database, seed, game, players, MINUTES, KILLS).run()
        faults = await simulation.faults()
        await database.close()
    passed = not faults and simulation.longest_wait < LONGEST_WAIT
    print(
        f"{game}, {players} players, seed {seed}: {simulation.tournament.games_paired} games, "
        f"{simulation.kills} kills, longest wait {simulation.longest_wait} s ({verdict(passed)})",
        *faults,
    )
    return passed


async def main(seeds: int) -> bool:
    games = [game.engine.name for game in GAMES if game.tournament]
    return all([await simulate(*each) for each in product(games, SIZES, range(seeds))])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    raise SystemExit(not asyncio.run(main(parser.parse_args().seeds)))
