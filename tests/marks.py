"""Marks that several folders use."""

import pytest

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
"""For a test in which the kind of database plays no part."""
