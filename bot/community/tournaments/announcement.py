"""What an organiser asks for, and the limits on it."""

import asyncio
from dataclasses import dataclass

from bot.community.reasons import CommunityReason
from bot.community.tournaments.start_times import read_start
from bot.community.tournaments.tournament import REMINDER_SECONDS, Format, Repeat, Series, Tournament
from bot.engines.protocol import Refusal
from bot.store.records.periods import DAY_SECONDS
from bot.tables.requests import Press
from bot.tables.table import Venue
from bot.tables.utilities.ids import new_id

LONGEST_MINUTES = 180
LONGEST_SIGN_UP_MINUTES = 24 * 60
MOST_DAYS_AHEAD = 90
MOST_ROUNDS = 12
LONGEST_ROUND_DAYS = 14
LONGEST_NAME = 50
_USUAL_MINUTES = 30
_USUAL_SIGN_UP_MINUTES = 10


@dataclass(frozen=True, slots=True)
class Announcement:
    """The options of `/tournament start`, each `None` if it was not given. The caller vouches for roles."""

    game: str
    minutes: int | None = None
    starts_in: int | None = None
    format: Format = Format.ARENA
    name: str = ""
    at: str | None = None
    repeat: Repeat | None = None
    rounds: int | None = None
    days: int | None = None
    role_id: int | None = None
    ping_id: int | None = None


async def new_tournament(
    asked: Announcement, press: Press, venue: Venue, zone: str, now: float
) -> Tournament:
    """Refuses options that are out of range or do not go together."""
    _require_fitting(asked)
    starts_at = now + 60 * (_USUAL_SIGN_UP_MINUTES if asked.starts_in is None else asked.starts_in)
    if asked.at is not None:
        starts_at = await asyncio.to_thread(read_start, asked.at, zone, press.language, now)
        if starts_at <= now:
            raise Refusal(CommunityReason.START_IS_PAST, time=f"<t:{max(0, round(starts_at))}:f>", zone=zone)
        if starts_at > now + MOST_DAYS_AHEAD * DAY_SECONDS:
            raise Refusal(
                CommunityReason.START_TOO_FAR, time=f"<t:{round(starts_at)}:f>", days=MOST_DAYS_AHEAD
            )
    return Tournament(
        new_id(now),
        asked.game,
        venue,
        asked.minutes or _USUAL_MINUTES,
        starts_at,
        # Not left to the first step, whose update could overtake the caller's post.
        began_at=now if starts_at <= now and asked.format is Format.ARENA else None,
        format=asked.format,
        name=" ".join("".join(filter(str.isprintable, asked.name)).split())[:LONGEST_NAME],
        series=Series(asked.repeat, starts_at, zone) if asked.repeat else None,
        role_id=asked.role_id,
        ping_id=asked.ping_id,
        organiser_id=press.user_id if asked.role_id or asked.ping_id else None,
        reminded_at=now if starts_at - now <= REMINDER_SECONDS else None,  # Nobody can have forgotten it.
        rounds_asked=asked.rounds,
        days=asked.days or 0,
    )


def _require_fitting(asked: Announcement) -> None:
    in_rounds = (Format.SWISS, Format.KNOCKOUT)
    for option, value, least, most, formats in [
        ("minutes", asked.minutes, 1, LONGEST_MINUTES, (Format.ARENA,)),
        ("starts_in", asked.starts_in, 0, LONGEST_SIGN_UP_MINUTES, tuple(Format)),
        ("rounds", asked.rounds, 1, MOST_ROUNDS, (Format.SWISS,)),
        ("days", asked.days, 1, LONGEST_ROUND_DAYS, in_rounds),
    ]:
        if value is not None and asked.format not in formats:
            raise Refusal(CommunityReason.NOT_FOR_FORMAT, option=option)
        if value is not None and not least <= value <= most:
            raise Refusal(CommunityReason.OUT_OF_RANGE, option=option, least=least, most=most)
    if asked.at is not None and asked.starts_in is not None:
        raise Refusal(CommunityReason.TWO_STARTS)
