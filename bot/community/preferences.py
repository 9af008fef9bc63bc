"""A person's choices for all servers: how they are told, their time zone, and their days away."""

import asyncio
import math
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.community.reasons import CommunityReason
from bot.community.time_zones import read_zone
from bot.engines.protocol import Refusal
from bot.store.jobs import Job, job_about
from bot.store.people.notices import NOTICES_JOB
from bot.store.people.preferences import ABSENCE_JOB, Absence, Notify, Preferences
from bot.store.records.periods import DAY_SECONDS
from bot.store.store import Store
from bot.tables.deciding.annotations import NoteAbsence
from bot.tables.service import Tables
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.utilities.locks import LocksById

DAYS_AT_A_TIME, DAYS_A_YEAR = 14, 30
_WAKING_HOURS = range(8, 22)
_GRACE_SECONDS = 3600
"""Less than this of a further day is not counted, so that saying the same again costs nothing."""


def is_night(preferences: Preferences, now: float) -> bool:
    zone = preferences.timezone
    return zone is not None and datetime.fromtimestamp(now, ZoneInfo(zone)).hour not in _WAKING_HOURS


class PreferenceService:
    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store.preferences
        self._locks = LocksById()
        tables.handle_jobs(ABSENCE_JOB, self._tell_tables)

    async def of(self, user_id: int) -> Preferences:
        return await self._store.of(user_id, self._tables.clock.now())

    async def days_left(self, user_id: int) -> int:
        """How many more days the person may be away this year."""
        return DAYS_A_YEAR - _days_in(await self._store.absences(user_id, self._tables.clock.now()))

    async def change(
        self,
        user_id: int,
        notify: Notify | None = None,
        away_days: int | None = None,
        timezone: str | None = None,
    ) -> None:
        """Changes what is given. If any of it is refused, nothing changes."""
        async with self._locks[user_id]:
            now, chosen = self._tables.clock.now(), await self.of(user_id)
            if notify:
                chosen = chosen._replace(notify=notify)
            if timezone is not None:
                chosen = chosen._replace(timezone=await asyncio.to_thread(read_zone, timezone))
            absence = None
            if away_days is not None:
                absence = _absence(await self._store.absences(user_id, now), away_days, now)
            kinds = [NOTICES_JOB, *([ABSENCE_JOB] if absence else [])]
            jobs = [job_about(kind, user_id) for kind in kinds]
            await self._store.put(user_id, chosen, absence, jobs, now)
        for job in jobs:
            self._tables.deadlines.jobs.expect(job, now)

    async def _tell_tables(self, job: Job) -> float | None:
        """It runs again at the person's return, so that their tables stop saying that they are away."""
        user_id = int(job.key)
        until = (await self._store.away([user_id], self._tables.clock.now())).get(user_id)
        for table in await self._tables.played_by(user_id, or_invited=True):
            has_clock = self._tables.is_unhurried(table) and not table.in_lobby
            if has_clock and not table.private and dict(table.away).get(user_id) != until:
                await self._tables.act_unasked(table.id, NoteAbsence())
        return None if until is None else until + EARLY_ALARM_SECONDS


def _absence(earlier: Sequence[Absence], days: int, now: float) -> Absence | None:
    """The absence that ends in so many days. It continues one that is going on."""
    current = next((each for each in earlier if each.ends > now), None)
    wanted = Absence(current.began if current else now, now + days * DAY_SECONDS)
    if days < 0 or _days_in([wanted]) > DAYS_AT_A_TIME:
        raise Refusal(CommunityReason.AWAY_TOO_LONG, most=DAYS_AT_A_TIME)
    if not days:
        return wanted if current else None
    others = [each for each in earlier if each != current]
    if _days_in([*others, wanted]) > DAYS_A_YEAR:
        so_far = [Absence(current.began, now)] if current and now - current.began > _GRACE_SECONDS else []
        left = max(0, DAYS_A_YEAR - _days_in([*others, *so_far]))
        raise Refusal(CommunityReason.AWAY_TOO_OFTEN, most=DAYS_A_YEAR, left=left)
    return wanted


def _days_in(absences: Sequence[Absence]) -> int:
    """Every day that was begun counts."""
    return sum(max(1, math.ceil((ends - began - _GRACE_SECONDS) / DAY_SECONDS)) for began, ends in absences)
