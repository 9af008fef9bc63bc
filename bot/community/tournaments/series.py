"""Events that repeat."""

from dataclasses import replace
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from bot.community.tournaments.tournament import Repeat, Series, Tournament
from bot.tables.utilities.ids import new_id

MOST_UNATTENDED = 3
_PERIODS = {Repeat.WEEKLY: relativedelta(weeks=1), Repeat.MONTHLY: relativedelta(months=1)}


def next_start(series: Series, after: float) -> float:
    """Counted from the first, so that a short month or a skipped hour moves only its own event."""
    first = datetime.fromtimestamp(series.first_at, ZoneInfo(series.zone))
    starts = ((first + _PERIODS[series.repeat] * times).timestamp() for times in count(1))
    return next(at for at in starts if at > after)


def is_last(ended: Tournament) -> bool:
    """Whether its series stops for want of players."""
    return ended.series is not None and not ended.entrants and ended.series.unattended + 1 >= MOST_UNATTENDED


def successor(ended: Tournament, now: float) -> Tournament | None:
    """The sign-up of the next event, which takes this one's place in its server."""
    if ended.series is None or is_last(ended):
        return None
    return Tournament(
        new_id(now),
        ended.game,
        ended.venue,
        ended.minutes,
        next_start(ended.series, max(now, ended.starts_at)),
        format=ended.format,
        name=ended.name,
        slot=ended.slot,
        series=replace(ended.series, unattended=0 if ended.entrants else ended.series.unattended + 1),
        role_id=ended.role_id,
        ping_id=ended.ping_id,
        organiser_id=ended.organiser_id,
        rounds_asked=ended.rounds_asked,
        days=ended.days,
    )
