"""Tournaments in and out of the store. Each version is stored together with the jobs that it calls for."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from bot.community.reasons import CommunityReason
from bot.community.tournaments.tournament import Tournament
from bot.engines.protocol import Refusal
from bot.store.games import Conflict
from bot.store.jobs import Job
from bot.store.servers.tournaments import TournamentRow, TournamentStore
from bot.tables.requests import TableReason
from bot.tables.service import Tables
from bot.tables.utilities.locks import LocksById

# Kinds of jobs. The key and the data of each are the tournament's id.
STEP = "tournament-step"
SHOW = "tournament-show"
"""For a front end: the standings have changed."""
ADD_THREADS = "tournament-threads"
"""For a front end: there are fewer threads than wanted."""
CLAIM_SECONDS = 2
"""How soon these jobs run again after a crash. It is short, since players wait for them."""

_SNAPSHOTS = TypeAdapter(Tournament)
_SAVE_ATTEMPTS = 8
_FIRST_SHOWING_SECONDS = 5
"""Whoever announces a tournament shows it. The job only makes up for a crash."""


def job_for(kind: str, tournament: Tournament) -> Job:
    return Job(kind, str(tournament.id), str(tournament.id), tournament.venue.guild_id)


class TournamentRepository:
    """Loads and saves tournaments. A lock orders one process's changes, and the version those of several."""

    def __init__(self, store: TournamentStore, tables: Tables) -> None:
        self._store = store
        self._tables = tables
        self.locks = LocksById()

    async def load(self, tournament_id: int) -> Tournament:
        return _read(await self._store.load(tournament_id))

    async def latest(self, guild_id: int) -> Tournament:
        return _read(await self._store.latest(guild_id))

    async def change(self, tournament_id: int, change: Callable[[Tournament], Tournament]) -> Tournament:
        async with self.locks[tournament_id]:
            for _ in range(_SAVE_ATTEMPTS):
                before = await self.load(tournament_id)
                try:
                    return await self.save(before, change(before))
                except Conflict:
                    continue
        raise Refusal(TableReason.BUSY)

    async def save(self, before: Tournament | None, after: Tournament) -> Tournament:
        """Raises `Conflict` if `before` is no longer the latest, or a new one's server has another."""
        if after == before:
            return after
        jobs = list(_jobs(before, after, self._tables.clock.now()))
        after = replace(after, version=before.version + 1 if before else 0)
        snapshot = _SNAPSHOTS.dump_json(after).decode()
        await self._store.save(
            TournamentRow(after.id, after.venue.guild_id, after.version, snapshot, after.ended_at), jobs
        )
        for job, at in jobs:
            self._tables.deadlines.jobs.expect(job, at)
        return after


def _read(snapshot: str | None) -> Tournament:
    if snapshot is None:
        raise Refusal(CommunityReason.NO_TOURNAMENT)
    return _SNAPSHOTS.validate_json(snapshot)


def _jobs(before: Tournament | None, after: Tournament, now: float) -> Iterator[tuple[Job, float]]:
    if before is None or (before.began_at, before.closed_at) != (after.began_at, after.closed_at):
        yield job_for(STEP, after), now
    if before is None:
        yield job_for(SHOW, after), now + _FIRST_SHOWING_SECONDS
    elif before.voided != after.voided or (
        not before.ended_at and _visible_part(before) != _visible_part(after)
    ):
        # After the end only a voided game counts: somebody's `/forgetme` must not give the podium to others.
        yield job_for(SHOW, after), now
    if before and after.threads_lacking > before.threads_lacking:
        yield job_for(ADD_THREADS, after), now


def _visible_part(tournament: Tournament) -> Tournament:
    return replace(
        tournament,
        threads=(),
        threads_opened=0,
        threads_wanted=0,
        threads_claimed_until=0,
        posts=None,
    )
