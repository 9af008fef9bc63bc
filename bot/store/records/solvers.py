"""Each person's puzzle rating, by Elo's rule against the puzzles' fixed difficulties."""

from math import log10
from typing import NamedTuple

from sqlalchemy import update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engines.protocol import Challenge
from bot.store.database.connection import Database
from bot.store.part import StorePart, select_columns
from bot.store.schema import solvers

_SCALE = 400
_WANTED_ODDS = 2
_NEWCOMERS_STEP, _STEP, _NEWCOMERS_PUZZLES = 100, 40, 10
_LOWEST, _HIGHEST = 500, 2200
"""Close to the puzzles' own range, so that a rating soon recovers from a long run of wins or losses."""


class Solver(NamedTuple):
    rating: int = 900
    change: int = 0
    tried: int = 0
    solved: int = 0
    streak: int = 0

    @property
    def wanted_difficulty(self) -> int:
        """The difficulty at which this person is expected to solve two puzzles in three."""
        return round(self.rating - _SCALE * log10(_WANTED_ODDS))

    def after(self, challenge: Challenge) -> "Solver":
        """A puzzle solved with a hint counts half, and neither lengthens nor ends the streak."""
        expected = 1 / (1 + 10 ** ((challenge.difficulty - self.rating) / _SCALE))
        score = challenge.solved / (2 if challenge.hinted else 1)
        step = _NEWCOMERS_STEP if self.tried < _NEWCOMERS_PUZZLES else _STEP
        rating = min(max(round(self.rating + step * (score - expected)), _LOWEST), _HIGHEST)
        streak = self.streak + (not challenge.hinted) if challenge.solved else 0
        return Solver(rating, rating - self.rating, self.tried + 1, self.solved + challenge.solved, streak)


_SOLVER = select_columns(solvers, Solver._fields)


async def record_challenge(
    database: Database, connection: AsyncConnection, user_id: int, challenge: Challenge
) -> None:
    newcomer = database.upsert(solvers).values(user_id=user_id, **Solver()._asdict())
    await connection.execute(newcomer.on_conflict_do_nothing())
    before = Solver(*(await connection.execute(_SOLVER.filter_by(user_id=user_id).with_for_update())).one())
    await connection.execute(
        update(solvers).filter_by(user_id=user_id).values(before.after(challenge)._asdict())
    )


class Solvers(StorePart):
    async def of(self, user_id: int) -> Solver:
        rows = await self._database.rows(_SOLVER.filter_by(user_id=user_id))
        return Solver(*rows[0]) if rows else Solver()
