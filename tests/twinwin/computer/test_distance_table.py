"""The stored table of distances."""

from bot.twinwin.computer.distances import table
from support.distance_table import build_table


def test_stored_table_is_the_one_that_the_moves_give():
    is_current = table() == build_table()  # Outside the assert, which would list megabytes of differences.
    assert is_current, "Write it anew: python -m support.distance_table"
