"""Days, weeks and seasons, in UTC."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

DAY_SECONDS = 24 * 3600
WEEK_DAYS = 7


def day_of(moment: float) -> int:
    """Days since 1970."""
    return int(moment // DAY_SECONDS)


def next_monday(day: int) -> int:
    return day + WEEK_DAYS - (date(1970, 1, 1) + timedelta(day)).weekday()


def date_of(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(day)).isoformat()


class Season(NamedTuple):
    """A calendar month, in which everybody has a second rating that starts afresh."""

    year: int
    month: int

    def __str__(self) -> str:
        return f"{self.year}-{self.month:02}"

    @property
    def begins(self) -> float:
        return datetime(self.year, self.month, 1, tzinfo=UTC).timestamp()

    @property
    def ends(self) -> float:
        return Season(self.year + self.month // 12, self.month % 12 + 1).begins


def season_of(moment: float) -> Season:
    when = datetime.fromtimestamp(moment, UTC)
    return Season(when.year, when.month)


class RatingList(NamedTuple):
    """A game's ratings, for all time or for one season. `str` gives the name that is stored."""

    game: str
    season: Season | None = None

    def __str__(self) -> str:
        return f"{self.game}/{self.season}" if self.season else self.game


def read_list(name: str) -> RatingList:
    game, _, season = name.partition("/")
    return RatingList(game, Season(*map(int, season.split("-"))) if season else None)
