import time
from random import Random

import pytest

from bot.tables.timing.clock import SystemClock
from bot.ui.transport.discord_clock import DiscordClock, answer_time_bounds
from support.clock import NEW_YEAR, FakeClock


def after_traffic(error, seed, slowest=0.6):
    """A clock that has seen answers and interactions which took 20 ms or more, and Discord's true time."""
    random, host = Random(seed), FakeClock(NEW_YEAR + error)
    clock = DiscordClock(host)
    for step in range(200):
        there, back = random.uniform(0.02, slowest), random.uniform(0.02, slowest)
        host.time += there + back
        stamped = host.time - error - back
        if step == 0 or random.random() < 0.5:  # The log-in comes first.
            clock.observe(stamped, stamped + there + back)
        else:
            clock.observe(stamped - random.choice([0, 0, 60]))  # A resumed gateway replays old events.
    return clock, host.time - error


@pytest.mark.parametrize("error", [2, -2, 3600, -3600])
def test_a_wrong_host_gets_discords_time_and_one_warning(error, caplog):
    clock, true_time = after_traffic(error, seed=error)

    assert clock.now() == pytest.approx(true_time, abs=0.05)
    assert f"{abs(error):.1f} s {'ahead of' if error > 0 else 'behind'}" in clock.warning
    assert len(caplog.records) == 1


def test_a_right_host_is_never_corrected_however_slow_the_network(caplog):
    for seed in range(20):
        clock, true_time = after_traffic(0, seed, slowest=5)
        assert clock.now() == true_time
    assert caplog.records == []


def test_a_host_under_a_second_off_is_corrected_without_a_warning(caplog):
    clock, true_time = after_traffic(0.9, seed=1)
    assert clock.now() == pytest.approx(true_time, abs=0.05)
    assert (clock.warning, caplog.records) == (None, [])


def test_setting_the_hosts_clock_does_not_move_the_games_clocks(monkeypatch):
    clock, true_time = DiscordClock(SystemClock()), time.time
    monkeypatch.setattr(time, "time", lambda: true_time() + 3600)
    assert clock.now() == pytest.approx(true_time(), abs=60)
    assert "ahead of" in clock.warning


DATE = {"Date": "Thu, 01 Jan 2026 00:00:00 GMT"}


@pytest.mark.parametrize(
    ("headers", "bounds"),
    [
        (DATE, (0, 1)),
        (
            DATE | {"X-RateLimit-Reset": f"{NEW_YEAR + 5.25:.3f}", "X-RateLimit-Reset-After": "5.000"},
            (0.248, 0.252),
        ),
        (DATE | {"X-RateLimit-Reset": f"{NEW_YEAR + 7:.0f}", "X-RateLimit-Reset-After": "5"}, (0, 1)),
        ({}, None),
        ({"Date": "yesterday"}, None),
        ({"X-RateLimit-Reset": "a.b", "X-RateLimit-Reset-After": "1.0"}, None),
    ],
)
def test_headers_give_the_narrowest_bounds_that_they_support(headers, bounds):
    found = answer_time_bounds(headers)
    assert (found and tuple(round(each - NEW_YEAR, 3) for each in found)) == bounds
