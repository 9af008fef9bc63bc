"""When an event starts, and when it comes again."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.community.tournaments.series import next_start
from bot.community.tournaments.start_times import read_start
from bot.community.tournaments.tournament import Repeat, Series
from bot.store.records.periods import DAY_SECONDS
from support.community.room import CommunityRoom
from support.room import GUILD, refused

BERLIN = "Europe/Berlin"


def at(text, zone=BERLIN):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


FRIDAY_NOON = at("2027-01-01 12:00")


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("20:00", "en", "2027-01-01 20:00"),
        ("9:00", "en", "2027-01-02 09:00"),
        (" ８ PM\u00a0", "en", "2027-01-01 20:00"),
        ("Friday 8pm", "en", "2027-01-01 20:00"),
        ("Friday 9am", "en", "2027-01-08 09:00"),
        ("next Friday at 8pm", "en", "2027-01-08 20:00"),
        ("Monday, 20:00", "en", "2027-01-04 20:00"),
        ("2027-01-08 20:00", "en", "2027-01-08 20:00"),
        ("2027-02-03 20:00", "fr", "2027-02-03 20:00"),
        ("8 Jan 20:00", "en", "2027-01-08 20:00"),
        ("13/1 8pm", "en", "2027-01-13 20:00"),
        ("1/13 8pm", "en", "2027-01-13 20:00"),
        ("2/2/2027 20:00", "en", "2027-02-02 20:00"),
        ("tomorrow 20:00", "de", "2027-01-02 20:00"),
        ("in 2 hours", "en", "2027-01-01 14:00"),
        ("20:00 UTC", "en", "2027-01-01 21:00"),
        ("3.2. 20:00", "de", "2027-02-03 20:00"),
        ("Samstag 20 Uhr", "de", "2027-01-02 20:00"),
        ("nächsten Freitag um 20:30", "de", "2027-01-08 20:30"),
        ("morgen 20.30 Uhr", "de", "2027-01-02 20:30"),
        ("am Montag um 20 Uhr", "de", "2027-01-04 20:00"),
        ("on Sunday at 9 am", "en", "2027-01-03 09:00"),
        ("le 8 janvier à 20h", "fr", "2027-01-08 20:00"),
        ("20h", "fr", "2027-01-01 20:00"),
        ("demain à 20h30", "fr", "2027-01-02 20:30"),
        ("vendredi prochain 20 h", "fr", "2027-01-08 20:00"),
        ("dans 2 heures", "fr", "2027-01-01 14:00"),
        ("mañana a las 20:00", "es", "2027-01-02 20:00"),
        ("el martes 20:00", "es", "2027-01-05 20:00"),
        (f"<t:{at('2027-01-08 20:00'):.0f}:F>", "en", "2027-01-08 20:00"),
        (f"`<t:{at('2027-01-08 20:00'):.0f}>`", "en", "2027-01-08 20:00"),
    ],
)
def test_a_time_reads_as_people_type_it(typed, language, meant):
    assert read_start(typed, BERLIN, language, FRIDAY_NOON) == at(meant)


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("2027-01-31 21:00", "20:00", "2027-02-01 20:00"),
        ("2027-12-31 21:00", "8pm", "2028-01-01 20:00"),
        ("2027-12-31 21:00", "tomorrow 8pm", "2028-01-01 20:00"),
        ("2027-01-31 21:00", "Monday 20:00", "2027-02-01 20:00"),
        ("2027-01-28 21:00", "Wednesday 20:00", "2027-02-03 20:00"),
        ("2027-12-30 21:00", "Sunday 20:00", "2028-01-02 20:00"),
        ("2027-02-01 12:00", "Monday 20:00", "2027-02-01 20:00"),
        ("2027-12-30 21:00", "8 Jan 20:00", "2028-01-08 20:00"),
        ("2027-01-05 19:30", "20:00 CET", "2027-01-05 20:00"),
        ("2027-01-05 19:30", "19:00 UTC", "2027-01-05 20:00"),
        ("2027-01-05 00:10", "23:30 UTC", "2027-01-05 00:30"),
        ("2027-01-05 19:30", "Tuesday 19:00 UTC", "2027-01-05 20:00"),
        ("2027-01-05 19:30", "today 9:00", "2027-01-05 09:00"),
    ],
)
def test_a_time_finds_its_day_at_a_months_end_and_with_a_zone(now, typed, meant):
    assert read_start(typed, BERLIN, "en", at(now)) == at(meant)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *(
            (each, "start-unreadable")
            for each in (
                "Friday",
                "Friday at 8",
                "20",
                "soon",
                "31 Feb 20:00",
                "25:00",
                " ",
                "9" * 100,
                "in 99999999999 hours",
                "<t:>",
            )
        ),
        ("02/03/2027 20:00", "start-ambiguous"),
        ("2/3 8pm", "start-ambiguous"),
        ("2027-03-28 02:30", "start-at-clock-change"),
        ("2027-10-31 02:30", "start-at-clock-change"),
    ],
)
def test_a_time_that_means_nothing_or_two_things_is_refused(typed, reason):
    with refused(reason):
        read_start(typed, BERLIN, "en", FRIDAY_NOON)


@pytest.mark.parametrize(
    ("repeat", "first", "after", "following"),
    [
        (Repeat.WEEKLY, "2027-03-19 20:00", "2027-03-26 20:30", "2027-04-02 20:00"),
        (Repeat.WEEKLY, "2027-10-29 20:00", "2027-10-29 20:00", "2027-11-05 20:00"),
        (Repeat.MONTHLY, "2027-01-31 20:00", "2027-01-31 21:00", "2027-02-28 20:00"),
        (Repeat.MONTHLY, "2027-01-31 20:00", "2027-02-28 21:00", "2027-03-31 20:00"),
    ],
)
def test_a_series_keeps_its_local_hour_and_its_day(repeat, first, after, following):
    assert next_start(Series(repeat, at(first), BERLIN), at(after)) == at(following)


async def test_a_series_goes_by_the_servers_zone_and_stops_after_three_events_that_nobody_entered(database):
    async with CommunityRoom(database, sweep=DAY_SECONDS) as hall:
        await hall.store.servers.change(GUILD, timezone="Asia/Tokyo")
        await hall.announce(at="2026-01-02 20:00", repeat=Repeat.WEEKLY, minutes=1, name="Club night")
        starts = []
        while coming := await hall.tournaments.unfinished(GUILD):
            (event,) = coming
            starts.append((event.name, event.starts_at))
            if len(starts) == 3:
                await hall.tournaments.join(hall.press(1), event.id)
            await hall.wait(event.starts_at + 70 - hall.clock.now())
    first = at("2026-01-02 20:00", "Asia/Tokyo")
    assert starts == [("Club night", first + week * 7 * DAY_SECONDS) for week in range(6)]


async def test_stopping_a_running_event_keeps_its_series_and_calling_off_a_sign_up_ends_it(hall):
    event = await hall.announce(starts_in=0, repeat=Repeat.MONTHLY)
    for remaining in (1, 0):
        await hall.tournaments.stop(hall.moderator(), event.id)
        await hall.wait(0)
        coming = await hall.tournaments.unfinished(GUILD)
        assert len(coming) == remaining
        event = next(iter(coming), None)
