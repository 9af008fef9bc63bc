"""When an event starts, as people type it. The first call loads the parser, so make each on a thread."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.words.catalogue import LANGUAGES, catalogue

_PASTED = re.compile(r"\W*<t:(\d{1,11})(?::\w)?>\W*")
# The parser would take the 20 in "Freitag 20 Uhr" and "vendredi 20h" for a day, or for 20 hours from now.
_HOUR = re.compile(r"(?<![\d:.])(?<!\bin )(?<!\bdans )(\d{1,2})(?:[.:](\d\d))? ?(?:h|uhr|heures?)\b(?! ?\d)")
_DOTTED_DATE = re.compile(r"\d\.\d{1,2}\.")
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_MID_MONTH = datetime(2026, 6, 15, 12, 0, 0, 1)


def read_start(typed: str, zone: str, language: str, now: float) -> float:
    """The time that the text means in that zone. Refuses a text that means none, or could mean two."""
    text = unicodedata.normalize("NFKC", typed).lower()
    if pasted := _PASTED.fullmatch(text):
        return float(pasted[1])
    # The parser knows German's "am Montag" only as English's "9 am".
    words, next_words = text.strip().removeprefix("am ").split(), _words("input-next")
    text = " ".join(word for word in words if word not in next_words | _words("input-articles"))
    text = _HOUR.sub(lambda hour: f"{hour[1]}:{hour[2] or '00'}", text)
    local_now = datetime.fromtimestamp(now, ZoneInfo(zone))
    if hour := _hour_alone(text, language):
        reading = _next_at(hour, local_now)
    else:
        reading = _on_its_day(text, language, local_now, may_be_today=next_words.isdisjoint(words))
    earlier, later = (reading.replace(fold=each) for each in (0, 1))
    if earlier.timestamp() != later.timestamp():
        raise Refusal(CommunityReason.START_AT_CLOCK_CHANGE, zone=zone)
    return earlier.timestamp()


def _words(message_id: str) -> set[str]:
    return {word for language in LANGUAGES for word in catalogue(language)(message_id).split()}


def _hour_alone(text: str, language: str) -> time | None:
    """For a text with no day. The parser would choose a wrong one at a month's end, or with a zone."""
    past, future = _parsed(text, language, _MID_MONTH, prefer="past"), _parsed(text, language, _MID_MONTH)
    return future.timetz() if past and future and future - past == _DAY else None


def _next_at(hour: time, now: datetime) -> datetime:
    days = (now.date() + each * _DAY for each in range(-1, 3))  # The hour's zone may have another date.
    times = (datetime.combine(day, hour, hour.tzinfo or now.tzinfo) for day in days)
    return next(each for each in times if each >= now)


def _on_its_day(text: str, language: str, now: datetime, may_be_today: bool) -> datetime:
    base = now.replace(tzinfo=None)
    reading = _only_reading(text, language, base)
    # On a Friday the parser takes "Friday" for next week's, also when the hour is still to come.
    is_weekday = _parsed(text, language, base - _DAY) == reading - _WEEK
    reading = reading.replace(tzinfo=reading.tzinfo or now.tzinfo)
    return reading - _WEEK if may_be_today and is_weekday and reading - _WEEK > now else reading


def _only_reading(text: str, language: str, base: datetime) -> datetime:
    day_first = _parsed(text, language, base)
    month_first = None if _DOTTED_DATE.search(text) else _parsed(text, language, base, "MDY")
    readings = sorted({each for each in (day_first, month_first) if each})
    if not readings:
        raise Refusal(CommunityReason.START_UNREADABLE)
    first, last = readings[0], readings[-1]
    if first != last and (first.day, first.month) == (last.month, last.day):
        one, other = (f"{each:%Y-%m-%d %H:%M}" for each in (first, last))
        raise Refusal(CommunityReason.START_AMBIGUOUS, one=one, other=other)
    return min(readings, key=lambda each: abs(each.replace(tzinfo=None) - base))


def _parsed(
    text: str,
    language: str,
    base: datetime,
    order: Literal["DMY", "MDY"] = "DMY",
    prefer: Literal["past", "future"] = "future",
) -> datetime | None:
    """`None` also for a day without an hour."""
    from dateparser.date import DateDataParser  # It takes 25 MB, which most processes never need.

    parser = DateDataParser(
        languages=list(dict.fromkeys([language, *LANGUAGES])),
        use_given_order=True,
        settings={
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": prefer,
            "RETURN_TIME_AS_PERIOD": True,
            "DATE_ORDER": order,
        },
    )
    found = parser.get_date_data(text)
    return found.date_obj if found.period == "time" else None
