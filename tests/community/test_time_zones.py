import pytest

from bot.community.time_zones import read_zone, zones_like
from support.room import refused


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        (" europe / BERLIN ", "Europe/Berlin"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt −05:00", "Etc/GMT+5"),
        ("Etc/GMT+5", "Etc/GMT+5"),
    ],
)
def test_a_zone_is_read_as_people_type_it(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    "typed", [" ", "Europe", "Mars/Olympus", "../../etc/passwd", "UTC+25", "localtime", "\0"]
)
def test_anything_else_is_refused(typed):
    with refused("unknown-time-zone"):
        read_zone(typed)


def test_suggestions_put_cities_that_begin_so_first():
    assert zones_like("par")[:2] == ["America/Paramaribo", "Europe/Paris"]
