"""How a person wants to be told, and when they are away."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Update, select, update

from bot.store.jobs import Job, put_job
from bot.store.part import StorePart, insert_or_update, select_columns
from bot.store.records.periods import DAY_SECONDS
from bot.store.schema import absences, preferences

ABSENCE_JOB = "absence"
"""The job that brings a person's days away to their tables."""
YEAR_SECONDS = 365 * DAY_SECONDS


class Notify(StrEnum):
    MENTION = "mention"
    DM = "dm"
    OFF = "off"


class Preferences(NamedTuple):
    notify: Notify = Notify.MENTION
    timezone: str | None = None
    away_until: float = 0
    """0 unless they are away now."""


class Absence(NamedTuple):
    began: float
    ends: float


def end_absence(user_id: int, now: float) -> Update:
    return update(absences).where(absences.c.user_id == user_id, absences.c.ends > now).values(ends=now)


class PreferenceStore(StorePart):
    async def of(self, user_id: int, now: float) -> Preferences:
        query = select(preferences.c.notify, preferences.c.timezone).filter_by(user_id=user_id)
        for notify, timezone in await self._database.rows(query):
            return Preferences(Notify(notify), timezone, (await self.away([user_id], now)).get(user_id, 0))
        return Preferences()

    async def away(self, user_ids: Collection[int], now: float) -> dict[int, float]:
        """Until when, for each of these people who is away now."""
        query = select(absences.c.user_id, absences.c.ends).where(absences.c.ends > now)
        return dict(await self._database.rows_among(query, absences.c.user_id, user_ids))

    async def absences(self, user_id: int, now: float) -> list[Absence]:
        """Those of the last year, the oldest first."""
        query = select_columns(absences, Absence._fields).filter_by(user_id=user_id)
        return await self._rows_as(
            Absence, query.where(absences.c.ends > now - YEAR_SECONDS).order_by(absences.c.began)
        )

    async def put(
        self, user_id: int, chosen: Preferences, absence: Absence | None, jobs: Collection[Job], now: float
    ) -> None:
        """Store the choices, any new or changed absence and the jobs that apply them, all or nothing."""
        database, own = self._database, {"user_id": user_id}
        choices = {"notify": chosen.notify.value, "timezone": chosen.timezone}
        await database.write(
            insert_or_update(database, preferences, own | choices),
            *([insert_or_update(database, absences, own | absence._asdict())] if absence else []),
            *(put_job(database, job, now) for job in jobs),
        )
