"""Tournaments in and out of the store. Each version is stored with the jobs and notices that it calls for."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from bot.community.reasons import CommunityReason
from bot.community.tournaments.notices import notices_after
from bot.community.tournaments.series import successor
from bot.community.tournaments.tournament import Tournament
from bot.engines.protocol import Refusal
from bot.store.games import Conflict
from bot.store.jobs import Job
from bot.store.servers.moderation import LogLine
from bot.store.servers.tournaments import TournamentRow, TournamentStore, TournamentWrite
from bot.tables.repository import notice_jobs
from bot.tables.requests import TableReason
from bot.tables.service import Tables
from bot.tables.utilities.locks import LocksById

# Kinds of jobs. The key and the data of each are the tournament's id.
STEP = "tournament-step"
SHOW = "tournament-show"
"""For a front end: the standings have changed."""
ADD_THREADS = "tournament-threads"
"""For a front end: there are fewer threads than wanted."""
AWARD = "tournament-award"
"""For a front end: a tournament with a prize has other winners than before."""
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
        snapshot = await self._store.load(tournament_id)
        if snapshot is None:
            raise Refusal(CommunityReason.NO_TOURNAMENT)
        return _SNAPSHOTS.validate_json(snapshot)

    async def unfinished(self, guild_id: int) -> list[Tournament]:
        """A server's coming and running events, the earliest first."""
        found = map(_SNAPSHOTS.validate_json, await self._store.unfinished(guild_id))
        return sorted(found, key=lambda each: (each.began_at or each.starts_at, each.id))

    async def finished(self, guild_id: int, most: int, skip: int = 0) -> list[Tournament]:
        """The latest first. Each is read by itself, since a large one takes milliseconds to parse."""
        return [await self.load(each) for each in await self._store.ids_finished(guild_id, most, skip)]

    async def change(
        self, tournament_id: int, change: Callable[[Tournament], Tournament], line: LogLine | None = None
    ) -> Tournament:
        """`line` goes into the moderation log with the change."""
        async with self.locks[tournament_id]:
            for _ in range(_SAVE_ATTEMPTS):
                before = await self.load(tournament_id)
                try:
                    after = change(before)
                    return await self.save(before, after, _needs_step(before, after), line)
                except Conflict:
                    continue
        raise Refusal(TableReason.BUSY)

    async def save(
        self, before: Tournament | None, after: Tournament, step: bool = False, line: LogLine | None = None
    ) -> Tournament:
        """Raises `Conflict` if `before` is no longer the latest, or a new one's slot is taken."""
        if after == before:
            return after
        now = self._tables.clock.now()
        after = replace(after, version=before.version + 1 if before else 0)
        rows, jobs = [_row(after)], [(job_for(STEP, after), now)] if step or not before else []
        if before is None:
            jobs.append((job_for(SHOW, after), now + _FIRST_SHOWING_SECONDS))
        else:
            jobs += [(job_for(kind, after), now) for kind in _jobs(before, after)]
            if after.ended_at and not before.ended_at and (following := successor(after, now)):
                rows.append(_row(following))
                # After the podium, so that the sign-up is the channel's latest message.
                jobs += [(job_for(kind, following), now + _FIRST_SHOWING_SECONDS) for kind in (STEP, SHOW)]
        notices = notices_after(before or after, after, now)
        jobs += notice_jobs(notices, now)
        has_new_podium = before is not None and _places(before) != _places(after)
        await self._store.save(
            TournamentWrite(rows, jobs, notices, _places(after) if has_new_podium else None, line)
        )
        for job, at in jobs:
            self._tables.deadlines.jobs.expect(job, at)
        return after


def _row(tournament: Tournament) -> TournamentRow:
    snapshot = _SNAPSHOTS.dump_json(tournament).decode()
    guild_id = tournament.venue.guild_id
    return TournamentRow(
        tournament.id, guild_id, tournament.slot, tournament.version, snapshot, tournament.ended_at
    )


def _places(tournament: Tournament) -> dict[int, int]:
    """The podium's ranks by user id, without anybody who has been forgotten."""
    return {each.user_id: rank for rank, each in tournament.podium if each.user_id > 0}


def _needs_step(before: Tournament, after: Tournament) -> bool:
    """A running arena has its steps anyway, and a crowd that joins must not cause one each."""

    def watched(each: Tournament) -> object:
        is_stepping = each.began_at and not each.days
        people = None if is_stepping else (each.entrants, each.matches, each.threads)
        return each.began_at, each.closed_at, each.round_began_at, people

    return watched(before) != watched(after)


def _jobs(before: Tournament, after: Tournament) -> Iterator[str]:
    if after.role_id and _has_other_winners(before, after):
        yield AWARD
    if _visible_part(before) != _visible_part(after):
        yield SHOW
    if after.threads_lacking > before.threads_lacking:
        yield ADD_THREADS


def _has_other_winners(before: Tournament, after: Tournament) -> bool:
    """A winner who has been forgotten is the same person, under a negative id."""
    old, new = ({each.user_id for each in event.winners} for event in (before, after))
    return len(old) != len(new) or any(user_id > 0 for user_id in new - old)


def _visible_part(tournament: Tournament) -> Tournament:
    return replace(
        tournament,
        version=0,
        round_began_at=0,
        threads=(),
        threads_opened=0,
        threads_wanted=0,
        threads_claimed_until=0,
        posts=None,
    )
